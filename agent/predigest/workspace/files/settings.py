"""Reading `predigest.toml`, and saying in one line what is wrong with it."""

import difflib
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, get_args, get_origin

from pydantic import ValidationError

from predigest.models.errors import PredigestError, SourceError
from predigest.models.settings import Settings, Table
from predigest.text.markdown.inline import narrow
from predigest.workspace.files.decoding import read_text

SETTINGS_FILE = "predigest.toml"
FORMAT = 1

_SECRET_KEY = re.compile(r"(?:.*_)?(?:api_?key|key|token|secret|password)")
_VARIABLE = re.compile(r"[A-Za-z_][A-Za-z0-9_]{0,63}")
_LOOKS_RANDOM = re.compile(r"(?=.*[a-z])(?=.*[0-9]).{24}")
_NO_SECRETS = "keys come from the environment only; remove it, and name its variable in model.api_key_env"
_LOWER_CASE_VALUES = ("language", "mode", "provider")
_STRING_OR_SYNTAX = re.compile(
    r"""(?P<kept>"[^"\n]*"|'[^'\n]*'|#.*)|[“”＂](?P<curly_quoted>[^“”＂"\n]*)[“”＂]|(?P<syntax>[^"'#“”＂]+)"""
)


def read_settings(root: Path) -> Settings:
    """The defaults, where there is no file. Raises PredigestError."""
    path = next((path for path in sorted(root.iterdir(), reverse=True) if path.name.lower() == SETTINGS_FILE), None)
    if path is None:
        return Settings()
    try:
        table = _parse(read_text(path))
        _check_format(table)
        return Settings.model_validate(_spelled(table, Settings, ""))
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        cause = first["msg"].removeprefix("Input ").replace("a valid tuple", "a list").partition(" or instance")[0]
        raise PredigestError(f"{path.name}: {place} {cause.replace('a valid dictionary', 'a table')}") from error
    except (SourceError, tomllib.TOMLDecodeError) as error:
        raise PredigestError(f"{path.name}: {error}") from error
    except RecursionError as error:
        raise PredigestError(f"{path.name}: nested too deep") from error


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name."""
    choices = {choice.lower(): choice for choice in known}
    near = difflib.get_close_matches(word.lower(), choices, n=1, cutoff=0.7)
    return f"did you mean {choices[near[0]]}?" if near else f"choose from {', '.join(choices.values())}"


def _parse(text: str) -> dict[str, Any]:
    """A Chinese keyboard types ＝, ， and curly quotes; outside a string they can mean only one thing."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(_STRING_OR_SYNTAX.sub(_in_ascii, text))


def _in_ascii(match: re.Match[str]) -> str:
    kept, curly_quoted, syntax = match.groups()
    return kept or (narrow(syntax).replace("\xa0", " ") if syntax else f'"{curly_quoted}"')


def _check_format(table: dict[str, Any]) -> None:
    for key, value in table.items():
        if key.lower() == "format" and isinstance(value, int) and value > FORMAT:
            raise SourceError(f"format {value} is newer than this predigest reads ({FORMAT}); upgrade predigest")


def _spelled(table: dict[str, Any], shape: type[Table], prefix: str) -> dict[str, Any]:
    """The table with its keys as `shape` spells them."""
    spelled: dict[str, Any] = {}
    for written, value in table.items():
        key = narrow(written).lower().replace("-", "_")
        if key not in shape.model_fields:
            if _SECRET_KEY.fullmatch(key) and isinstance(value, str):
                raise SourceError(f"{prefix}{key}: {_NO_SECRETS}")
            raise SourceError(f"unknown setting {prefix + written!r}; {_way_out(key, shape)}")
        if key in spelled:
            raise SourceError(f"{prefix}{key} is set twice")
        spelled[key] = _value(key, value, shape.model_fields[key].annotation, f"{prefix}{key}")
    return spelled


def _value(key: str, value: Any, annotation: Any, place: str) -> Any:
    """The value as its setting takes it. pydantic would take `true` for the number 1."""
    if isinstance(value, dict) and (shape := _table_in(annotation)):
        if get_origin(annotation) is not dict:
            return _spelled(value, shape, f"{place}.")
        return {name: _value(name, inner, shape, f"{place}.{name}") for name, inner in value.items()}
    if isinstance(value, bool) and annotation is not bool:
        raise SourceError(f"{place} cannot be true or false")
    return _string(key, value, annotation, place) if isinstance(value, str) else value


def _string(key: str, value: str, annotation: Any, place: str) -> str | list[str]:
    """One string may stand for a list of one."""
    if key.endswith("_env") and (not _VARIABLE.fullmatch(value) or _LOOKS_RANDOM.match(value)):
        raise SourceError(f"{place} takes the name of an environment variable, never the secret itself")
    if get_origin(annotation) is tuple:
        return [value]
    return value.lower() if key in _LOWER_CASE_VALUES else value


def _table_in(annotation: Any) -> type[Table] | None:
    kinds = (annotation, *get_args(annotation))
    return next((kind for kind in kinds if isinstance(kind, type) and issubclass(kind, Table)), None)


def _way_out(key: str, shape: type[Table]) -> str:
    """A key that is right but stands under the wrong table is the commonest slip in TOML."""
    if key in Settings.model_fields:
        return "it belongs at the top, before any [table]"
    for name, field in Settings.model_fields.items():
        if (table := _table_in(field.annotation)) and key in table.model_fields:
            return f"it belongs under [{name}{'.NAME' if get_origin(field.annotation) is dict else ''}]"
    return suggestion(key, shape.model_fields)
