"""What the server of `rulebridge serve` allows and refuses. browser/test_served.py has the page."""

import json
import socket
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

from rulebridge.core.files import SHIPPED


@pytest.fixture
def ask(served):
    address = urlsplit(served)

    def request(path, body=None, token=address.query, **headers):
        connection = HTTPConnection(address.netloc, timeout=60)
        target = f"{path}{'&' if '?' in path else '?'}{token}"
        connection.request("POST" if body else "GET", target, body and json.dumps(body), headers)
        with connection.getresponse() as response:
            text = response.read().decode()
        connection.close()
        return response.status, json.loads(text) if text.startswith("{") else text

    return request


def save(ask, name, text):
    status, file = ask(f"/file?{urlencode({'name': name})}")
    return ask("/file", {"name": name, "text": text, "replaces": file["digest"] if status == 200 else ""})


def test_only_its_own_page_is_answered(ask, served):
    assert urlsplit(served).hostname == "127.0.0.1"
    for path, body in ("/", None), ("/state", None), ("/marks", {"lines": []}):
        assert ask(path, body, Origin=served.partition("/?")[0])[0] == 200
        for wrong in {"token": ""}, {"token": "token=%C3%A4"}, {"Host": "site.example"}, {"Origin": "null"}:
            assert ask(path, body, **wrong)[0] == 403


def test_only_the_users_rules_and_lists_are_written(ask, write, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside") / "other.yaml"
    outside.write_text("keep")
    Path("rules/en/linked.yaml").symlink_to(outside)
    names = "texts/house.txt", "rules/en/../../a.yaml", "rules/en/a.py", "rules/xx/a.yaml", "rules/en/linked.yaml"
    for name in *names, str(outside):
        assert ask(f"/file?{urlencode({'name': name})}")[0] == save(ask, name, "spoilt")[0] == 400
    assert outside.read_text() == "keep" and save(ask, "lexicons/en/new.txt", "word")[0] == 200

    shipped = SHIPPED / "lexicons" / "en" / "determiners.yaml"
    before = shipped.read_bytes()
    assert save(ask, str(shipped), "groups: {indefinite: [a]}")[1]["target"] == "lexicons/en/determiners.yaml"
    assert shipped.read_bytes() == before and Path("lexicons/en/determiners.yaml").is_file()


def test_saving_keeps_line_ends_and_never_overwrites_another_editor(ask, write):
    path = write("lexicons/en/my_parts.txt", b"roof\r\n")
    path.chmod(0o600)
    assert ask("/file", {"name": str(path), "text": "door\n", "replaces": "older"})[0] == 409
    assert save(ask, str(path), "door\nroof\n")[0] == 200
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"door\r\nroof\r\n", 0o600)


def test_bad_requests_get_a_message_and_write_nothing(ask):
    bad = {"/marks": {"lines": [{"doc": 1}]}, "/explain": {"text": 3}, "/find": {"other": ""}, "/file": ["list"]}
    assert [ask(path, body)[0] for path, body in bad.items()] == [400] * 4
    assert "at most 20,000 characters" in ask("/explain", {"text": "word " * 5000})[1]
    assert not Path("judgements.jsonl").exists()


def test_a_port_that_is_taken(cli, house):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("serve", *house, "--port", taken.getsockname()[1])
    assert result.status == 2 and "choose another --port" in result.err
