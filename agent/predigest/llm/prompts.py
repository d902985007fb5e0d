"""Prompt templates. Notes enter only as variables, so their text is never a template."""

import functools
import hashlib
from importlib.resources import files
from typing import TYPE_CHECKING

from predigest.messages import DEFAULT_LANGUAGE, say

if TYPE_CHECKING:
    import jinja2


@functools.cache
def _templates() -> dict[str, str]:
    found = sorted(files("predigest.prompts").iterdir(), key=lambda file: file.name)
    return {file.name: file.read_text(encoding="utf-8") for file in found if file.name.endswith(".j2")}


@functools.cache
def _environment() -> "jinja2.Environment":
    import jinja2

    loader = jinja2.DictLoader(_templates())
    environment = jinja2.Environment(
        loader=loader, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.globals.update(language_name=functools.partial(say, "language.name"), DEFAULT_LANGUAGE=DEFAULT_LANGUAGE)
    return environment


def render(name: str, /, **variables: object) -> str:
    return _environment().get_template(f"{name}.j2").render(variables).strip()


def prompts_digest() -> str:
    """A digest of all prompts, so that what failed under the old wording is tried again."""
    return hashlib.sha256("".join(_templates().values()).encode()).hexdigest()[:12]
