"""Reads a file of questions, each marked with the pages that answer it."""

from collections.abc import Sequence
from pathlib import Path, PurePath
from typing import Annotated

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, StringConstraints, TypeAdapter, ValidationError

from engine.errors import InputError, NotFoundError, nearest

_Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
_MOST_FAULTS = 10


class Question(BaseModel):
    model_config = ConfigDict(frozen=True)

    question: _Words
    document: _Words = Field(validation_alias=AliasChoices("document", "pdf"))
    """The document's name in the library, or its file's name."""
    pages: frozenset[Annotated[int, Field(ge=1, strict=True)]] | None = None
    """The pages that answer it: None if nobody has marked them, and empty if the document has no answer."""


def read_questions(file: Path) -> list[Question]:
    try:
        return TypeAdapter(list[Question]).validate_json(file.read_bytes().removeprefix(b"\xef\xbb\xbf"))
    except OSError as error:
        raise InputError(f"{file}: it cannot be read: {error.strerror}.") from None
    except ValidationError as error:
        faults = [f"{file}{_place(fault['loc'])}: {fault['msg']}." for fault in error.errors()[:_MOST_FAULTS]]
        advice = 'Give a JSON list of {"question": "…", "document": "…", "pages": [3]}.'
        raise InputError("\n".join([*faults, advice])) from None


def document_called(called: str, names: Sequence[str]) -> str:
    """Finds the library's name for the document that a question names.

    A file's name will do, without its folder, where only one document has it.
    """
    forms = (called, called.removesuffix(PurePath(called).suffix))
    for form in forms:
        if form in names:
            return form
    fitting = [name for name in names if any(name.endswith(f"/{form}") for form in forms)]
    if len(fitting) > 1:
        raise InputError(f'"{called}" fits {" and ".join(fitting)}. Give one of those as "document".')
    if not fitting:
        raise NotFoundError(f'No document is called "{called}". Ingest it first.{nearest(forms[1], names)}')
    return fitting[0]


def _place(location: Sequence[int | str]) -> str:
    if not location:
        return ""
    return f", entry {int(location[0]) + 1}" + "".join(f', "{field}"' for field in location[1:2])
