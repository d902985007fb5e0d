"""How endpoints differ. Supporting another one is a new row here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import urlsplit

Mode = Literal["json_schema", "json", "tools", "text"]
Cause = Literal[
    "key",
    "model",
    "quota",
    "dead",
    "throttle",
    "outage",
    "timeout",
    "overflow",
    "moderation",
    "cap-name",
    "format",
    "rejected",
]


@dataclass(frozen=True)
class Provider:
    base_url: str | None = None
    hosts: tuple[str, ...] = ()
    key_variable: str | None = None
    """Read only for a base URL on one of `hosts`."""
    modes: tuple[Mode, ...] = ("json_schema", "json", "text")
    cap_name: str = "max_tokens"
    extra_body: Mapping[str, Any] = field(default_factory=dict)
    context_tokens: int = 16_384
    output_tokens: int = 4_096
    cuts_silently: bool = False
    codes: Mapping[str, Cause] = field(default_factory=dict)
    """Its own error codes, and common ones by which it means something else."""


_NO_THINKING = {"chat_template_kwargs": {"enable_thinking": False}}

PROVIDERS = {
    "openai": Provider(
        base_url="https://api.openai.com/v1",
        hosts=("api.openai.com",),
        key_variable="OPENAI_API_KEY",
        cap_name="max_completion_tokens",
        extra_body={"store": False},
        context_tokens=65_536,
        output_tokens=16_384,
    ),
    "deepseek": Provider(
        base_url="https://api.deepseek.com/v1",
        hosts=("api.deepseek.com",),
        key_variable="DEEPSEEK_API_KEY",
        modes=("json", "text"),
        extra_body={"thinking": {"type": "disabled"}},
        context_tokens=65_536,
        output_tokens=8_192,
    ),
    "qwen": Provider(
        base_url="https://dashscope.aliyuncs.com/compatible-mode/v1",
        hosts=("dashscope.aliyuncs.com", "dashscope-intl.aliyuncs.com", "dashscope-us.aliyuncs.com"),
        key_variable="DASHSCOPE_API_KEY",
        extra_body={"enable_thinking": False},
        context_tokens=32_768,
        output_tokens=8_192,
        codes={"insufficient_quota": "throttle", "arrearage": "quota"},
    ),
    "glm": Provider(
        base_url="https://open.bigmodel.cn/api/paas/v4",
        hosts=("open.bigmodel.cn", "api.z.ai"),
        key_variable="ZAI_API_KEY",
        modes=("json", "text"),
        context_tokens=65_536,
        output_tokens=16_384,
        codes={"1113": "quota", "1301": "moderation", "1302": "throttle"},
    ),
    "kimi": Provider(
        base_url="https://api.moonshot.cn/v1",
        hosts=("api.moonshot.cn", "api.moonshot.ai"),
        key_variable="MOONSHOT_API_KEY",
        modes=("json", "text"),
        context_tokens=65_536,
        output_tokens=16_384,
        codes={"exceeded_current_quota_error": "quota"},
    ),
    "minimax": Provider(
        base_url="https://api.minimax.io/v1",
        hosts=("api.minimax.io", "api.minimaxi.com"),
        key_variable="MINIMAX_API_KEY",
        modes=("text",),
        context_tokens=65_536,
        output_tokens=16_384,
        codes={"1002": "throttle", "1004": "key", "1008": "quota", "1026": "moderation", "1027": "moderation"},
    ),
    "ollama": Provider(
        base_url="http://localhost:11434/v1",
        extra_body={"temperature": 0.2},
        context_tokens=4_096,
        cuts_silently=True,
    ),
    "vllm": Provider(base_url="http://localhost:8000/v1", extra_body=_NO_THINKING),
    "llama.cpp": Provider(base_url="http://localhost:8080/v1", extra_body=_NO_THINKING),
    "unknown": Provider(),
}

_TELLING_PORTS = {11434: "ollama"}


def provider_at(base_url: str) -> str:
    url = urlsplit(base_url)
    by_host = (name for name, provider in PROVIDERS.items() if url.hostname in provider.hosts)
    return next(by_host, _TELLING_PORTS.get(url.port or 0, "unknown"))
