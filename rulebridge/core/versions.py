"""Digests that identify code and files. Cache keys are made of them, so that no outdated result is ever used.

>>> digest(["ab", "c"]) == digest(["a", "bc"])
False
"""

import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import file_digest, sha256
from importlib.metadata import PackageNotFoundError, entry_points, version
from importlib.util import find_spec
from pathlib import Path

from rulebridge.core import user_code

LIBRARIES = ("numpy", "scipy", "spacy", "thinc", "lightgbm", "onnxruntime", "tokenizers", "regex")
Stamps = dict[Path, tuple[int, ...]]


def digest(parts: Iterable[str | bytes]) -> str:
    total = sha256()
    for part in parts:
        total.update(sha256(part.encode(errors="surrogatepass") if isinstance(part, str) else part).digest())
    return total.hexdigest()[:40]


def stamps(paths: Iterable[Path]) -> Stamps:
    """For each file that exists, its times, size and inode: a cheap way to notice that it was saved."""
    found: Stamps = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            found[path] = status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return found


def files_version(paths: Iterable[Path]) -> str:
    """A digest of the files' names and contents. It does not depend on their folder."""
    return digest(f"{path.name} {_content(path.absolute(), stamp)}" for path, stamp in stamps(paths).items())


@lru_cache(maxsize=4096)
def _content(path: Path, stamp: tuple[int, ...]) -> str:
    with suppress(OSError), path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
    return ""


def rulebridge_version() -> str:
    return library_version("rulebridge") or "unknown"


def code_version() -> str:
    """A digest of the source of rulebridge, its plug-ins and the user's features, and of the libraries' versions."""
    return digest([_installed_version(), *user_code.loaded().values()])


@cache
def _installed_version() -> str:
    plug_ins = [*entry_points(group="rulebridge.features"), *entry_points(group="rulebridge.models")]
    packages = {"rulebridge", *(each.module.partition(".")[0] for each in plug_ins)}
    sources = (file for name in sorted(packages) for file in _sources(name))
    return digest([files_version(sources), *libraries(*LIBRARIES), str(sys.version_info[:2])])


def _sources(package: str) -> list[Path]:
    if not (spec := find_spec(package)):
        return []
    files = [file for folder in spec.submodule_search_locations or () for file in Path(folder).rglob("*.py")]
    return sorted(files) or [Path(spec.origin or "")]


def libraries(*names: str) -> list[str]:
    """The name and version of each of these libraries that is installed."""
    return [f"{name} {found}" for name in names if (found := library_version(name))]


@cache
def library_version(name: str) -> str | None:
    with suppress(PackageNotFoundError):
        return version(name)
    return None
