"""Finding the input files below the paths that a user names, and giving their documents distinct ids."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import STANDARD_INPUT, file_errors, stem, suffix, well_formed
from rulebridge.formats.reading import Reading
from rulebridge.formats.registry import SUFFIXES, is_input
from rulebridge.formats.run_folder import NAMES, is_run_folder, untouched

NOT_A_TEXT = re.compile(r"readme|licen[cs]e|copying|changelog|requirements|~\$.*", re.IGNORECASE)


def input_files(inputs: Iterable[Path]) -> list[Path]:
    """The named files, and the files of a known format in the named folders. A file that is named twice counts once."""
    files: dict[str, Path] = {}
    for path in inputs:
        with file_errors(path):
            if path != STANDARD_INPUT and not path.exists():
                raise RulebridgeError("no such file or folder", Place(path))
        if not (found := list(filter(_is_input, _files_in(path))) if path.is_dir() else [path]):
            raise RulebridgeError(
                f"this folder holds no input: no file that ends in {', '.join(SUFFIXES)}", Place(path)
            )
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def stray_files(inputs: Iterable[Path]) -> list[Path]:
    """The files in the folders that `input_files` passes over, but for the XML that MMAX2 projects consist of."""
    files = (file for path in inputs if path.is_dir() for file in _files_in(path))
    return [file for file in files if not _is_input(file) and suffix(file) not in (".xml", ".dtd", ".xsl")]


def _files_in(folder: Path) -> list[Path]:
    """All but hidden files and what earlier runs wrote."""
    files = list(_walk(folder))
    written = {folder / name for name in NAMES} | untouched(folder, files) if is_run_folder(folder) else set()
    return [file for file in files if file not in written]


def _walk(folder: Path) -> Iterator[Path]:
    """A link to a folder is not followed, but given as a file, so that it is listed as passed over."""
    with file_errors(folder):
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    for path in paths:
        if path.is_symlink() or not path.is_dir():
            yield path
        elif not is_run_folder(path):
            yield from _walk(path)


def _is_input(file: Path) -> bool:
    is_file = file.is_file() or not file.exists()  # a broken link, which must be reported
    if not is_file or (suffix(file) == ".txt" and NOT_A_TEXT.fullmatch(stem(file))):
        return False
    return is_input(file)


class UniqueIds:
    """The first document of a name keeps it; later ones become `NAME (FILE)`, then `NAME (FILE, 2)`."""

    def __init__(self) -> None:
        self.taken: set[str] = set()
        self.repeats: Counter[tuple[str, Path | None]] = Counter()

    def name(self, wanted: str, file: Path | None) -> str:
        name = wanted
        while name in self.taken:
            self.repeats[wanted, file] += 1
            count = self.repeats[wanted, file]
            name = well_formed(f"{wanted} ({file}, {count})" if count > 1 else f"{wanted} ({file})")
        self.taken.add(name)
        return name

    def __call__(self, reading: Reading) -> Reading:
        name = self.name(reading.document.id, reading.file)
        return reading if name == reading.document.id else replace(reading, document=replace(reading.document, id=name))
