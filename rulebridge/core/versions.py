"""Digests of what a result depends on, so that a stored result is never taken for a current one."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import file_digest, sha256
from importlib.metadata import PackageNotFoundError, entry_points, version
from importlib.util import find_spec
from pathlib import Path

LIBRARIES = ("numpy", "scipy", "spacy", "thinc", "lightgbm", "pycld2", "regex", "en_core_web_md", "de_core_news_md")
Stamps = dict[Path, tuple[int, ...]]


def digest(parts: Iterable[str | bytes]) -> str:
    whole = sha256()
    for part in parts:
        whole.update(sha256(part.encode(errors="surrogatepass") if isinstance(part, str) else part).digest())
    return whole.hexdigest()[:40]


def stamps(paths: Iterable[Path]) -> Stamps:
    """What changes whenever a file is saved. A missing file has no stamp."""
    found: Stamps = {}
    for path in paths:
        with suppress(OSError):
            status = path.stat()
            found[path] = status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return found


def files_version(paths: Iterable[Path]) -> str:
    """Of their names and contents, wherever they lie."""
    return digest(f"{path.name} {_content(path.absolute(), stamp)}" for path, stamp in stamps(paths).items())


@lru_cache(maxsize=4096)
def _content(path: Path, stamp: tuple[int, ...]) -> str:
    with suppress(OSError), path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
    return ""


@cache
def code_version() -> str:
    """Of rulebridge's source, the plug-ins, and the libraries that compute."""
    packages = {"rulebridge", *(each.module.partition(".")[0] for each in entry_points(group="rulebridge.features"))}
    sources = (file for name in sorted(packages) for file in _sources(name))
    return digest([files_version(sources), *libraries(*LIBRARIES), str(sys.version_info[:2])])


def _sources(package: str) -> list[Path]:
    if not (spec := find_spec(package)):
        return []
    files = [file for folder in spec.submodule_search_locations or () for file in Path(folder).rglob("*.py")]
    return sorted(files) or [Path(spec.origin or "")]


@cache
def libraries(*names: str) -> list[str]:
    """The versions of those that are installed."""
    found = []
    for name in names:
        with suppress(PackageNotFoundError):
            found.append(f"{name} {version(name)}")
    return found
