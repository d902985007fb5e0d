"""What every record shares."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

Language = Literal["en", "zh"]


class Record(BaseModel):
    """An immutable value. Validators are built on first use, so a command pays only for the records it touches."""

    model_config = ConfigDict(frozen=True, defer_build=True, use_attribute_docstrings=True)
