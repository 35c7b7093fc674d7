"""Files in a reused folder that would pass for results of the new run."""

import os
from collections.abc import Container, Iterable
from contextlib import suppress
from pathlib import Path

from rulebridge.core.files import files_below
from rulebridge.core.versions import stamps
from rulebridge.formats.exports import WRITERS
from rulebridge.formats.run_folder import NAMES, untouched


class Leftovers:
    """The earlier run's own files are `stale`, unless they were edited or are inputs now. The others are `kept`."""

    def __init__(self, folder: Path, new: Container[Path], inputs: Iterable[Path], is_complete: bool) -> None:
        """`new` is what this run writes, relative to the folder. If it could not read all its input, nothing is stale:
        an old export may be the last copy of a text.
        """
        outputs = [folder / name for name in NAMES if (folder / name).is_file()]
        outputs += [file for name in WRITERS for file in files_below(folder / name)]
        if old := [file for file in outputs if file.relative_to(folder) not in new]:
            read = set(map(os.path.realpath, inputs))
            old = [file for file in old if os.path.realpath(file) not in read]
        self.folder, self.stale = folder, stamps(untouched(folder, old) if old and is_complete else ())
        self.kept = [str(file) for file in old if file not in self.stale]

    def remove_stale(self) -> None:
        """With the folders that this leaves empty. A file that was saved in the meantime stays."""
        for file, _ in stamps(self.stale).items() & self.stale.items():
            with suppress(OSError):
                file.unlink()
                for parent in file.relative_to(self.folder).parents[:-1]:
                    (self.folder / parent).rmdir()
