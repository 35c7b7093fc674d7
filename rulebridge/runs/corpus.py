"""Reading many files as one stream of documents."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from rulebridge.core.errors import RulebridgeError
from rulebridge.formats import Reading, UniqueIds, read_file, stray_files
from rulebridge.formats.format import OnError

Reader = Callable[[], Iterable[Reading | RulebridgeError]]  # of a file, or of a chunk of one


def read_all(read: Callable[[OnError], Iterable[Reading]]) -> list[Reading | RulebridgeError]:
    """A file's documents, followed by an error for each of its records that cannot be read."""
    errors: list[RulebridgeError] = []
    return [*read(errors.append), *errors]


@dataclass
class Notes:
    """What was noticed while reading: damaged annotation, unreadable files, and the layers that the input has."""

    damage: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    remarks: dict[str, None] = field(default_factory=dict)  # each once, in order
    given: set[str] = field(default_factory=set)  # the layers of analysis that the input came with
    lacking: set[str] = field(default_factory=set)  # those that some of it came without

    def readings(self, read: Reader) -> list[Reading]:
        """Call a reader. What it cannot read is noted, so that the other files and records are still done."""
        try:
            found = list(read())
        except RulebridgeError as error:
            found = [error]
        self.unread += [str(each) for each in found if isinstance(each, RulebridgeError)]
        readings = [each for each in found if isinstance(each, Reading)]
        for reading in readings:
            document = reading.document
            layers = {"syntax": document.has_syntax, "mentions": document.mentions, "chains": document.has_chains}
            self.given.update(name for name, is_given in layers.items() if is_given)
            self.lacking.update(name for name, is_given in layers.items() if not is_given)
            self.damage += reading.damage
            self.remarks |= dict.fromkeys(reading.notes)
        return readings

    def add(self, other: "Notes") -> None:
        self.damage += other.damage
        self.unread += other.unread
        self.remarks |= other.remarks
        self.given |= other.given
        self.lacking |= other.lacking

    def troubles(self, inputs: Iterable[Path], unwritten: list[str]) -> dict[str, list[str]]:
        skipped = list(map(str, stray_files(inputs)))
        lists = {"damage": self.damage, "unread": self.unread, "remarks": list(self.remarks)}
        return lists | {"skipped": skipped, "unwritten": unwritten}

    def refuse_empty(self) -> None:
        if not self.given and not self.lacking:
            raise RulebridgeError("\n".join(self.unread) or "the input is empty: it holds no words")


class Corpus:
    """The documents of many files, with distinct ids."""

    def __init__(self, files: Sequence[Path], language: str | None) -> None:
        self.files, self.language = files, language
        self.notes, self.share_read = Notes(), 0.0

    def __iter__(self) -> Iterator[Reading]:
        unique = UniqueIds()
        for done, file in enumerate(self.files):
            readings = self.notes.readings(partial(read_all, partial(read_file, file, self.language)))
            for number, reading in enumerate(readings, 1):
                self.share_read = (done + number / len(readings)) / len(self.files)
                yield unique(reading)
        self.notes.refuse_empty()
