"""Errors for users. Each says where the problem is, what is wrong, and how to mend it.

>>> print(RulebridgeError("unknown feature 'haed'" + suggest("haed", ["head", "type"]), Place("my.yaml", 3)))
my.yaml:3: unknown feature 'haed'; did you mean 'head'?
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

MAX_CHOICES_LISTED = 12


class Place(NamedTuple):
    file: Path | str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else str(self.file)


class RulebridgeError(Exception):
    """Bad input, rules or usage."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(f"{place}: {message}" if place else message)


class Problems:
    """Gathers errors, so that a user sees all of them at once."""

    def __init__(self) -> None:
        self.messages: dict[str, None] = {}

    def add(self, error: RulebridgeError) -> None:
        self.messages.update(dict.fromkeys(str(error).splitlines()))

    @contextmanager
    def gathered(self) -> Iterator[None]:
        try:
            yield
        except RulebridgeError as error:
            self.add(error)

    def raise_any(self) -> None:
        if self.messages:
            raise RulebridgeError("\n".join(in_line_order(self.messages)))


def in_line_order(messages: Iterable[str]) -> list[str]:
    """File by file, in the order in which the files are first named, and in each file by line."""
    files: dict[str, int] = {}

    def position(message: str) -> tuple[int, int]:
        file, line = found.groups() if (found := re.match(r"(.*?):(\d+): ", message)) else (message, "0")
        return files.setdefault(file, len(files)), int(line)

    return sorted(messages, key=position)


def suggest(word: str, choices: Iterable[str]) -> str:
    """The end of a message about an unknown word: its likely spelling, else the choices if they are few."""
    known = sorted(set(choices))
    if close := get_close_matches(word.lower(), known, n=1):
        return f"; did you mean '{close[0]}'?"
    return f"; choose from {', '.join(known)}" if 0 < len(known) <= MAX_CHOICES_LISTED else ""
