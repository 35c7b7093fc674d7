"""Runs the Python files that a user names with `--features`. Nothing else loads code, and no rule file can."""

import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from types import ModuleType

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.files import read_text

PACKAGE = "rulebridge_user"  # the files run as its modules, so that a file named random.py hides no library
_digests: dict[Path, str] = {}


def load(paths: Iterable[str | Path]) -> None:
    """Run each file once, and again if its text has changed."""
    for path in map(Path, paths):
        if path.suffix.lower() != ".py":
            raise RulebridgeError("--features takes a Python file, whose name ends in .py", Place(path))
        source = read_text(path)
        if _digests.get(path.resolve()) != (digest := sha256(source.encode()).hexdigest()):
            module = sys.modules[f"{PACKAGE}.{path.stem}"] = ModuleType(f"{PACKAGE}.{path.stem}")
            module.__file__ = str(path.resolve())
            with reporting(Place(path)):
                exec(compile(source, path, "exec"), vars(module))
            _digests[path.resolve()] = digest


def loaded() -> dict[Path, str]:
    """The files that have been run, each with a digest of its text at that time. Caches and workers need them."""
    return dict(_digests)


@contextmanager
def reporting(place: Place) -> Iterator[None]:
    """Report an exception in the user's code at the last line of that file which was running."""
    try:
        yield
    except SyntaxError as error:
        raise RulebridgeError(f"not valid Python: {error.msg}", Place(place.file, error.lineno)) from None
    except Exception as error:
        lines = [
            frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(place.file)
        ]
        message = str(error) if isinstance(error, RulebridgeError) else f"{type(error).__name__}: {error}"
        raise RulebridgeError(message, Place(place.file, lines[-1] if lines else place.line)) from error
