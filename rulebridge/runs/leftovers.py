"""Files in a reused folder that would pass for results of the new run."""

import os
from collections.abc import Container, Iterable
from contextlib import suppress
from pathlib import Path

from rulebridge.core.files import files_below
from rulebridge.core.versions import stamps
from rulebridge.formats.exports import WRITERS
from rulebridge.formats.run_folder import RESULTS, RunFolder


class Leftovers:
    """The earlier run's own files are `stale`, unless they were edited or are inputs now. The others are `kept`."""

    def __init__(self, earlier: RunFolder, new: Container[Path], inputs: Iterable[Path], is_complete: bool) -> None:
        """`new` is what this run writes. If it could not read all its input, nothing is stale: an old export may be
        the last copy of a text.
        """
        self.folder = folder = earlier.path
        outputs = [folder / name for name in RESULTS if (folder / name).is_file()]
        outputs += [file for name in WRITERS for file in files_below(folder / name)]
        if old := [file for file in outputs if file not in new]:
            read = set(map(os.path.realpath, inputs))
            old = [file for file in old if os.path.realpath(file) not in read]
        untouched = list(filter(earlier.is_untouched, old))
        self.stale = stamps(untouched if is_complete else ())
        self.kept = [str(file) for file in old if file not in self.stale]
        names = (file.relative_to(folder).as_posix() for file in untouched if file not in self.stale)
        self.still_own = {name: earlier.written[name] for name in names}  # so that a later run may replace them

    def remove_stale(self) -> None:
        """Folders that become empty go too. A file that was saved in the meantime stays."""
        for file, _ in stamps(self.stale).items() & self.stale.items():
            with suppress(OSError):
                file.unlink()
                for parent in file.relative_to(self.folder).parents[:-1]:
                    (self.folder / parent).rmdir()
