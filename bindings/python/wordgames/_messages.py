"""Errors and notices as data."""

import json
from typing import Any, TypedDict


class _NamedOption(TypedDict):
    option: str


class Remedy(_NamedOption, total=False):
    """An `option` that changes the outcome.

    value: is known to help. Without one, the user must choose.
    purpose: what it is for, as in "to search longer".
    with_previous: it must be set together with the remedy before it.
    """

    value: str
    purpose: str
    with_previous: bool


class Message(str):
    """An error or a notice. It is its English sentence, but a program should read its `code`."""

    code: str
    """What happened, as a name that never changes, such as "word-too-long"."""
    summary: str
    """The sentence without its remedies."""
    values: dict[str, Any]
    """What it is about, by name: a "word", its "line" and so on."""
    remedies: list[Remedy]
    """The ways out, the likeliest first."""


class Rendered(bytes):
    """The bytes of a file, from `render`."""

    notices: list[Message]
    """What its pages had to give up."""


def message(text: str, **fields: object) -> Message:
    made = Message(text)
    vars(made).update(fields)
    return made


def messages(listed: str | bytes) -> list[Message]:
    """The messages of a JSON list from the library."""
    return [message(**fields) for fields in json.loads(listed)]
