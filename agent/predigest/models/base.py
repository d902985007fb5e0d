"""What every record shares."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, GetPydanticSchema
from pydantic_core import core_schema

from predigest.messages import LANGUAGES

Language = Annotated[str, GetPydanticSchema(lambda _type, _handler: core_schema.literal_schema(list(LANGUAGES)))]
"""The code of any language that has a catalogue of messages."""


class Record(BaseModel):
    """An immutable value. Validators are built on first use, so a command pays only for the records it touches."""

    model_config = ConfigDict(frozen=True, defer_build=True, use_attribute_docstrings=True)
