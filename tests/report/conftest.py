import json
from queue import Queue
from threading import Thread

import pytest
from bs4 import BeautifulSoup
from uvicorn import Server

from rulebridge.cli import app

# Anna bought a house. A storm came. The roof leaked. Only "The roof" is an anaphor, of "a house".
STORY = """
# newdoc id = {name}
# global.Entity = eid-etype-head
1 {buyer} {buyer} PROPN _ _ 2 nsubj _ Entity=({id}1-person-1)
2 bought buy VERB _ _ 0 root _ _
3 a a DET _ PronType=Art 4 det _ Entity=({id}2-place-2
4 house house NOUN _ _ 2 obj _ Entity={id}2)

1 A a DET _ PronType=Art 2 det _ Entity=({id}3-event-2
2 storm storm NOUN _ _ 3 nsubj _ Entity={id}3)
3 came come VERB _ _ 0 root _ _

1 The the DET _ PronType=Art 2 det _ {bridge}Entity=({id}4-object-2
2 roof roof NOUN _ _ 3 nsubj _ Entity={id}4)
3 leaked leak VERB _ _ 0 root _ _

"""


@pytest.fixture
def story(write):
    def write_story(*names, gold=True, buyer="Anna"):
        documents = [
            STORY.format(name=name, id=f"d{at}e", buyer=buyer, bridge=f"Bridge=d{at}e2<d{at}e4|" * gold)
            for at, name in enumerate(names or ["story"])
        ]
        lines = "".join(document.lstrip() for document in documents).split("\n")
        return write("story.conllu", "\n".join(line if line[:1] == "#" else line.replace(" ", "\t") for line in lines))

    return write_story


@pytest.fixture
def rule_set(write):
    """`rule_set(first={"prefer": [...]}, ...)`: rules for "the roof", unless they say otherwise."""

    def write_rules(only=(), **rules):
        def rule(name, anaphor=("head is roof",), **antecedent):
            return {"rule": name, "anaphor": anaphor, "antecedent": antecedent or "none"}

        precedence = [rule(name, **parts) for name, parts in rules.items()]
        return write("mine.yaml", json.dumps({"language": "en", "anaphor": only, "precedence": precedence}))

    return write_rules


class Written:
    """A report as it is before any script runs."""

    def __init__(self, html):
        self.soup = BeautifulSoup(html, "html.parser")
        for extra in self.soup.select(".no-export"):
            extra.extract()
        self.documents = json.loads(self.soup.select_one("#document-data").string)

    def text(self, selector):
        return " ".join(self.soup.select_one(selector).get_text(" ").split())

    def rows(self, table):
        rows = (row for row in self.soup.select(f"{table} tr") if row.parent.name != "thead")
        return [
            [" ".join(cell.get_text(" ").split()) for cell in row.select(":is(th, td):not([hidden])")] for row in rows
        ]


@pytest.fixture
def read_page():
    return Written


@pytest.fixture
def report(run):
    """A run, with its `.page`."""

    def run_and_read(*arguments, **options):
        result = run(*arguments, **options)
        result.page = Written((result.folder / "report.html").read_text("utf-8"))
        return result

    return run_and_read


HOUSE = """We bought a house. We saw a lake.
The roof leaked. The door stuck. The window was broken.

The cellar was wet. The stairs creaked. The chimney had fallen. The owner laughed."""
PARTS = """
rule: part
anaphor:
  - head in my_parts
antecedent:
  where:
    - head in [house, lake, cottage]
  prefer:
    - farthest
"""


@pytest.fixture
def house(write):
    """Arguments for a run on a plain text, in which a rule links six parts to "a house"."""
    write("texts/house.txt", HOUSE)
    write("lexicons/en/my_parts.txt", "roof\ndoor\nwindow\ncellar\nstair\nchimney\n")
    return "texts", "--lang", "en", "--rules", write("rules/en/part.yaml", PARTS)


@pytest.fixture
def served(house, monkeypatch):
    """`rulebridge serve` on that text, in a thread. Gives the address that it prints."""
    servers, lines = [], Queue()
    start = Server.run
    monkeypatch.setattr(Server, "run", lambda server, *more: servers.append(server) or start(server, *more))
    monkeypatch.setattr("rulebridge.cli.serve.print", lambda text, **_: lines.put(text), raising=False)
    arguments = ["serve", *map(str, house), "--port", "0"]
    thread = Thread(target=app, args=[arguments], kwargs={"standalone_mode": False}, daemon=True)
    thread.start()
    yield lines.get(timeout=120).removeprefix("Open ")
    servers[0].should_exit = True
    thread.join(10)
