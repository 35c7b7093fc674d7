"""Getting a spaCy model, from a conda channel that the test serves on this machine."""

import json
import shutil
import tarfile
from dataclasses import replace
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest
import spacy
from jupyter_client.manager import run_kernel

from rulebridge import RulebridgeError
from rulebridge.core.language import Language, find_language
from rulebridge.syntax import download, spacy_models
from rulebridge.syntax.spacy_models import load_model, source_of

TOY = Language("xx", spacy_model="xx_toy", spacy_model_version="1.0.0")


class Handler(SimpleHTTPRequestHandler):
    def copyfile(self, source, target):
        if self.server.stalls_at and self.path.endswith(self.server.stalls_at):
            target.write(source.read(10))
            self.server.closing.wait(20)
        elif self.path.endswith(".tar.bz2"):
            self.server.downloads += 1
            for part in iter(partial(source.read, 1 + int(self.size / 6)), b""):
                target.write(part)
                self.server.closing.wait(self.server.pause)
        else:
            super().copyfile(source, target)

    @property
    def size(self):
        return self.server.archive.stat().st_size

    def log_message(self, *arguments):
        pass


@pytest.fixture
def channel(tmp_path, monkeypatch):
    """`channel(language, folder)` serves a model's folder. The cache starts empty."""
    noarch = tmp_path / "channel" / "noarch"
    noarch.mkdir(parents=True)
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=noarch.parent))
    server.stalls_at, server.pause, server.downloads, server.closing = "", 0, 0, Event()
    Thread(target=server.serve_forever, args=[0.01], daemon=True).start()

    def serve(language=TOY, model=None):
        if not model:
            spacy.blank("xx").to_disk(model := tmp_path / "model")
        name, version = language.spacy_model, language.spacy_model_version
        server.archive = noarch / f"spacy-model-{name}-{version}-0.tar.bz2"
        with tarfile.open(server.archive, "w:bz2", compresslevel=1) as archive:
            archive.add(model, f"site-packages/{name}/{name}-{version}")
        record = {"name": f"spacy-model-{name}", "version": version, "build": "0", "build_number": 0, "depends": []}
        record |= {"subdir": "noarch", "sha256": sha256(server.archive.read_bytes()).hexdigest()}
        (noarch / "repodata.json").write_text(json.dumps({"packages": {server.archive.name: record}}))
        monkeypatch.setenv("RULEBRIDGE_CACHE", str(tmp_path / "cache"))
        monkeypatch.setenv(download.CHANNEL, f"http://127.0.0.1:{server.server_port}")
        return server

    yield serve
    server.closing.set()
    server.shutdown()
    server.server_close()
    spacy_models._loaded.cache_clear()


def kept_models(tmp_path):
    return [path.name for path in (tmp_path / "cache" / "spacy").iterdir() if path.is_dir()]


def test_a_model_is_downloaded_once(channel, tmp_path):
    server = channel()
    assert source_of(TOY) == source_of(TOY) and load_model(TOY).lang == "xx"
    assert server.downloads == 1 and kept_models(tmp_path) == ["xx_toy-1.0.0"]


def test_a_wrong_checksum(channel, tmp_path):
    with channel().archive.open("ab") as file:
        file.write(b"\0")
    with pytest.raises(RulebridgeError, match=r"does not match its checksum.*spacy download xx_toy-1.0.0"):
        load_model(TOY)
    assert not kept_models(tmp_path)


@pytest.mark.parametrize("stalls_at", [".tar.bz2", "repodata.json"])
def test_a_stalled_download_ends(channel, monkeypatch, tmp_path, stalls_at):
    channel().stalls_at = stalls_at
    monkeypatch.setattr(download, "MAX_SILENCE" if stalls_at == ".tar.bz2" else "MAX_INDEX_TIME", 0.3)
    with pytest.raises(RulebridgeError, match="the server stopped answering"):
        load_model(TOY)
    assert not kept_models(tmp_path)


def test_a_slow_download_goes_on(channel, monkeypatch):
    channel().pause = 0.4
    monkeypatch.setattr(download, "MAX_SILENCE", 1.8)
    assert load_model(TOY).lang == "xx"


@pytest.mark.parametrize(
    ("damaged", "content", "has_checksums"),
    [("config.cfg", "[{", False), ("tokenizer", "", False), ("vocab/strings.json", "[]", True)],
)
def test_a_damaged_copy_is_replaced(channel, capsys, damaged, content, has_checksums):
    server = channel()
    (source_of(TOY) / damaged).write_text(content)
    if not has_checksums:
        (source_of(TOY) / download.CHECKSUMS).unlink()
    assert load_model(TOY).lang == "xx"
    assert server.downloads == 2 and "damaged" in capsys.readouterr().err


def test_a_damaged_copy_that_cannot_be_replaced(channel):
    server = channel()
    shutil.rmtree(source_of(TOY) / "vocab")
    (source_of(TOY) / "meta.json").unlink()
    server.archive.unlink()
    with pytest.raises(RulebridgeError, match="could not download"):
        load_model(TOY)


def test_an_installed_model_must_have_the_named_version(channel, monkeypatch):
    channel()
    monkeypatch.setattr(spacy_models, "libraries", lambda name: [f"{name} 2.0.0"])
    assert source_of(replace(TOY, spacy_model_version="2.0.0")) == "xx_toy"
    assert source_of(TOY).name == "xx_toy-1.0.0"
    with pytest.raises(RulebridgeError, match="has no model of that name and version"):
        source_of(replace(TOY, spacy_model_version="3.0.0"))


def test_first_use_in_a_notebook(channel, tmp_path):
    english = replace(find_language("en"), spacy_model="en_copy")  # under a name that cannot be installed
    server = channel(english, load_model(find_language("en")).path)
    (tmp_path / "lexicons" / "en").mkdir(parents=True)
    (tmp_path / "lexicons" / "en" / "language.yaml").write_text("spacy_model: en_copy")
    code = "import rulebridge; print(*rulebridge.Resolver('symbolic').resolve('We bought a house. The roof leaks.'))"
    shown = []
    with run_kernel(cwd=str(tmp_path)) as kernel:
        reply = kernel.execute_interactive(code, output_hook=lambda message: shown.append(message["content"]))
    assert reply["content"]["status"] == "ok", shown
    assert "The roof → a house" in str(shown) and server.downloads == 1
