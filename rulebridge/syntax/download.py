"""Downloading a spaCy model from conda-forge, which packages them all, with a checksum for each."""

import asyncio
import json
import os
import zlib
from hashlib import sha256
from multiprocessing.pool import ThreadPool
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import file_errors, files_below

CHANNEL = "RULEBRIDGE_CONDA_CHANNEL"  # an environment variable, for the address of a mirror
CHECKSUMS = "checksums.json"
MAX_SILENCE = 30  # seconds without a byte of the model
MAX_INDEX_TIME = 120  # seconds for the channel's index


def download_model(name: str, version: str, folder: Path) -> None:
    """Put the model in `folder`. What was there is replaced only once the new copy is whole."""
    with file_errors(folder), TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as scratch:
        try:
            with ThreadPool(1) as thread:  # a notebook already runs an event loop in the main thread
                unpacked = thread.apply(asyncio.run, [_download(name, version, Path(scratch))])
        except Exception as error:  # rattler's errors share no base class
            reason = "the server stopped answering" if isinstance(error, TimeoutError) else error
            raise RulebridgeError(
                f"could not download spaCy's model {name} {version} ({reason}); try again, or install it with "
                f"'python -m spacy download {name}-{version} --direct'"
            ) from error
        (unpacked / CHECKSUMS).write_text(json.dumps(_checksums(unpacked)), encoding="utf-8")
        if folder.exists():
            folder.rename(Path(scratch, "old"))
        unpacked.rename(folder)


def is_intact(folder: Path) -> bool:
    """Whether the files are as they were downloaded. spaCy loads some damaged ones, and then parses wrongly."""
    try:
        return bool(json.loads((folder / CHECKSUMS).read_bytes()).items() <= _checksums(folder).items())
    except FileNotFoundError:  # an earlier release, or the user, put the model here
        return True
    except (OSError, ValueError):
        return False


def _checksums(folder: Path) -> dict[str, int]:
    files = (file for file in files_below(folder) if file.name != CHECKSUMS)
    return {file.relative_to(folder).as_posix(): zlib.crc32(file.read_bytes()) for file in files}


async def _download(name: str, version: str, scratch: Path) -> Path:
    from rattler import Client, Gateway, package_streaming

    channel, wanted = os.environ.get(CHANNEL) or "conda-forge", f"spacy-model-{name} =={version}"
    async with asyncio.timeout(MAX_INDEX_TIME):
        found = await Gateway(cache_dir=scratch / "index").query([channel], ["noarch"], [wanted], recursive=False)
    if not (packages := [package for platform in found for package in platform]):
        raise LookupError(f"{channel} has no model of that name and version")
    package = packages[-1]
    archive = scratch / Path(package.file_name).name

    loop = asyncio.get_running_loop()
    with archive.open("wb") as file:

        def write(data: bytes) -> None:
            file.write(data)
            loop.call_soon_threadsafe(deadline.reschedule, loop.time() + MAX_SILENCE)

        async with asyncio.timeout(MAX_SILENCE) as deadline:
            await package_streaming.download_to_writer(Client(), package.url, SimpleNamespace(write=write))

    if sha256(archive.read_bytes()).digest() != package.sha256:
        raise ValueError("the download does not match its checksum")
    package_streaming.extract(archive, scratch / "package")
    return (scratch / "package" / "site-packages" / name / f"{name}-{version}").resolve(strict=True)
