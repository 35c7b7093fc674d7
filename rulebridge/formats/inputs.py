"""Finding the input files below the paths that a user names, and giving their documents distinct ids."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path, PurePath

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import STANDARD_INPUT, file_errors, opened, stem, suffix, well_formed
from rulebridge.formats.reading import Reading
from rulebridge.formats.registry import SUFFIXES, is_input
from rulebridge.formats.run_folder import RunFolder

PROSE = (".txt", ".md", ".markdown", ".html", ".htm", ".xhtml", ".docx", ".odt", ".pdf")
NOT_A_TEXT = re.compile(r"readme|licen[cs]e|copying|changelog|requirements|~\$.*", re.IGNORECASE)
MAX_RECORD = 2**20  # bytes of a JSON line that are read to see what it is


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
    """The files in the folders that `input_files` passes over, except those that are read along with an input."""
    files = [file for path in inputs if path.is_dir() for file in _files_in(path)]
    projects = {file.parent for file in files if suffix(file) == ".mmax"}

    def is_companion(file: Path) -> bool:
        """The XML that an MMAX2 project consists of, or the text of a brat annotation."""
        if suffix(file) in (".xml", ".dtd", ".xsl"):
            return not projects.isdisjoint(file.parents)
        return suffix(file) == ".txt" and file.with_suffix(".ann").is_file()

    return [file for file in files if not _is_input(file) and not is_companion(file)]


def _files_in(folder: Path) -> list[Path]:
    """All the files below a folder, except hidden ones and the results of earlier runs.

    A link to a folder is not followed, but given as a file, so that it is listed as passed over.
    """
    with file_errors(folder):
        paths = sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    files = [file for path in paths for file in ([path] if path.is_symlink() or not path.is_dir() else _files_in(path))]
    run = RunFolder(folder)
    return [file for file in files if not run.is_result(file)] if run.written else files


def _is_input(file: Path) -> bool:
    is_file = file.is_file() or not file.exists()  # a broken link, which must be reported
    if not is_file or (suffix(file) in PROSE and NOT_A_TEXT.fullmatch(stem(file))):
        return False
    return is_input(file) and not _is_about_documents(file)


def _is_about_documents(file: Path) -> bool:
    """Saved judgements and copied links are JSON lines too. Under any name, they refer to a `doc` and hold no text."""
    if suffix(file) == ".jsonl":
        with suppress(RulebridgeError, ValueError, AttributeError, RecursionError), opened(file) as lines:
            if not (first := lines.readline(MAX_RECORD)):
                return stem(file).startswith("judgements")  # all marks were undone
            keys = json.loads(first).keys()
            return "doc" in keys and "text" not in keys
    return False


def output_stems(inputs: Sequence[Path]) -> dict[Path, str]:
    """Each input's path below their common folder, without its suffix unless that alone tells it from another."""
    absolute = [Path(os.path.abspath(file)) for file in inputs]  # noqa: PTH100, since links are not to be followed
    paths = dict(zip(inputs, below_common_folder(absolute), strict=True))
    stems = {file: str(path.parent / stem(file)) for file, path in paths.items()}
    uses = Counter(name.lower() for name in stems.values())
    return {file: name if uses[name.lower()] == 1 else str(paths[file]) for file, name in stems.items()}


def below_common_folder(files: Sequence[PurePath]) -> list[PurePath]:
    """Absolute paths without the folders that all share. Paths on different drives keep the drive as a folder.

    >>> from pathlib import PureWindowsPath
    >>> def shortened(*paths):
    ...     return [path.as_posix() for path in below_common_folder(list(map(PureWindowsPath, paths)))]
    >>> shortened("C:/Texts/a.txt", "c:/texts/old/b.txt")
    ['a.txt', 'old/b.txt']
    >>> shortened("C:/texts/a.txt", "D:/a.txt", "//server/share/a.txt")
    ['C/texts/a.txt', 'D/a.txt', 'server-share/a.txt']
    """
    for common in files[0].parents if files else ():
        if all(file.is_relative_to(common) for file in files):
            return [file.relative_to(common) for file in files]
    return ["-".join(re.findall(r"\w+", file.drive)) / file.relative_to(file.anchor) for file in files]


class UniqueIds:
    """The first document of a name keeps it; later ones become `NAME (FILE)`, then `NAME (FILE, 2)`."""

    def __init__(self) -> None:
        self.taken: set[str] = set()
        self.repeats: Counter[tuple[str, str]] = Counter()

    def name(self, wanted: str, file: str) -> str:
        name = wanted
        while name in self.taken:
            self.repeats[wanted, file] += 1
            count = self.repeats[wanted, file]
            name = well_formed(f"{wanted} ({file}, {count})" if count > 1 else f"{wanted} ({file})")
        self.taken.add(name)
        return name

    def __call__(self, reading: Reading) -> Reading:
        name = self.name(reading.document.id, str(reading.file))
        return reading if name == reading.document.id else replace(reading, document=replace(reading.document, id=name))
