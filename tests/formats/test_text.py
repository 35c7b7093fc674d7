"""Texts as people save and type them."""

import json
import unicodedata

import pytest

from rulebridge import Resolver, RulebridgeError

TEXT = 'Wir kauften ein großes Haus in Köln. Die Tür ist "kaputt".\n\nDas ärgert uns.'
WAYS = {
    "as it is": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "curly quotes": lambda text: text.replace('"', "„", 1).replace('"', "“"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "hard-wrapped": lambda text: text.replace(" ", "\n  "),
    "soft hyphens": lambda text: text.replace("kauften", "kauf\xadten"),
    "capitals": str.upper,
    "lower case": str.lower,
    "after an emoji": lambda text: f"  🏠\n\n{text}",
}


@pytest.fixture(scope="module")
def resolver():
    return Resolver("building-part", oracle=5)


@pytest.mark.parametrize("way", WAYS)
def test_offsets_point_into_the_users_text(write, resolver, way):
    text = WAYS[way](TEXT)
    [link] = resolver.resolve_file(write("a.txt", text.encode()))
    assert unicodedata.normalize("NFC", link.anaphor.text).lower().split() == ["die", "tür"]
    assert any("haus" in candidate.text.lower() for candidate in link.candidates)
    assert all(text[span.start_char : span.end_char] == span.text for span in (link.anaphor, *link.candidates))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings(write, resolver, encoding):
    assert resolver.resolve_file(write("a.txt", TEXT.encode(encoding))) == resolver.resolve(TEXT, "a")


@pytest.mark.parametrize("text", ["The roof leaks.", "The old door squeaks!", "THE ROOF LEAKS BADLY."])
def test_a_short_sentence_is_not_taken_for_a_noun_phrase(resolver, text):
    [link] = resolver.resolve(f"{'WE BOUGHT A HOUSE.' if text.isupper() else 'We bought a house.'} {text}")
    assert link.anaphor.text.lower() in ("the roof", "the old door")


def test_json_lines_with_and_without_ids_and_half_an_emoji(write, run):
    lines = [{"id": 7, "text": TEXT}, {"text": f"{TEXT} \ud83c"}, {"id": 7, "text": TEXT}]
    result = run(write("a.jsonl", "\n".join(map(json.dumps, lines))), "--rules", "building-part")
    assert [link["doc"] for link in result.links] == ["7", "a-2", "7 (a.jsonl)"]


@pytest.mark.parametrize(
    ("start", "what"),
    [
        ("%PDF-1.7", "a PDF"),
        (r"{\rtf1", "RTF"),
        ("<!DOCTYPE html>", "web page"),
        ("<?xml", "XML"),
        ('[{"text":', "JSON"),
    ],
)
def test_other_kinds_of_document_are_not_read_as_text(write, resolver, start, what):
    with pytest.raises(RulebridgeError, match=what):
        resolver.resolve_file(write("a.txt", f"{start}\n{TEXT}"))
