"""Putting output files in their places without losing anything.

Output is first written to a scratch folder. It replaces the files at its destination only when all of it is complete,
and only those files that rulebridge itself wrote and that nobody has edited since.
"""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import file_errors, replacing
from rulebridge.formats import FORMATS
from rulebridge.formats.exports import TABLE
from rulebridge.formats.inputs import output_stems

MAX_LISTED = 10  # files in one refusal


@dataclass(frozen=True)
class Publisher:
    inputs: Sequence[Path]  # never replaced, not even with `force`
    is_own: Callable[[Path], bool]  # whether a file is still as rulebridge wrote it
    force: bool = False

    def check(self, targets: Iterable[Path]) -> None:
        """Refuse if one of these files cannot or must not be written. Commands call this before they do any work."""
        targets = list(targets)
        for folder in dict.fromkeys(target.parent for target in targets):
            _check_folder(folder)
        existing = list(filter(os.path.lexists, targets))
        inputs = {_identity(path) for path in self.inputs if existing and path.exists()}
        for target in existing:
            if target.is_dir() or (target.exists() and _identity(target) in inputs):
                what = "a folder" if target.is_dir() else "an input"
                raise RulebridgeError(f"the output would overwrite {what}; choose another --out", Place(target))
        if not self.force and (foreign := [target for target in existing if not self.is_own(target)]):
            lines = [f"{file}: this command did not write this file, or it was edited since" for file in foreign]
            more = [f"... and {len(lines) - MAX_LISTED} more"] if len(lines) > MAX_LISTED else []
            advice = "Nothing was written. Choose another --out, or give --force to replace what is there."
            raise RulebridgeError("\n".join([*lines[:MAX_LISTED], *more, advice]))

    def publish(self, targets: Mapping[Path, Path]) -> None:
        """Copy each file to its target. No target is replaced until all the copies are complete."""
        self.check(targets.values())  # again, since a file may have been saved during the work
        with ExitStack() as stack:
            for file, target in targets.items():
                copyfile(file, stack.enter_context(replacing(target)))


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with file_errors("the temporary folder"):
        scratch = TemporaryDirectory(prefix="rulebridge-")
    with scratch:
        yield Path(scratch.name)


def possible_exports(name: str, inputs: Sequence[Path], folder: Path) -> Iterator[Path]:
    """The files that an export in this format may write into its folder, as far as they are known before the work."""
    if name == "csv":
        yield folder / TABLE
    elif format := FORMATS.get(name):
        for stem in output_stems(inputs).values():
            yield folder / f"{stem}{format.suffixes[0]}"
            if format.holds_one_document:  # a file of several documents becomes a folder of numbered files
                yield from sorted((folder / stem).glob(f"[0-9]*-*{format.suffixes[0]}"))


def _check_folder(folder: Path) -> None:
    nearest = next(filter(os.path.exists, (folder, *folder.parents)), folder)
    if not nearest.is_dir():
        raise RulebridgeError("this is a file, and the output needs a folder; choose another --out", Place(nearest))
    if not os.access(nearest, os.W_OK):
        raise RulebridgeError("you may not write into this folder; choose another --out", Place(nearest))


def _identity(path: Path) -> tuple[int, int]:
    return path.stat().st_dev, path.stat().st_ino
