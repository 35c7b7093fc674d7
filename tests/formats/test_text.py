"""Texts as people save and type them."""

import json
import unicodedata

import pytest

from rulebridge import Resolver, RulebridgeError
from rulebridge.formats import read_file
from rulebridge.syntax.debris import CleanText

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
        ("%PDF-1.7", "PDF"),
        (r"{\rtf1", "RTF"),
        (r"\documentclass{article}", "LaTeX"),
        ("<?xml", "XML"),
        ('[{"text":', "JSON"),
    ],
)
def test_other_kinds_of_document_are_not_read_as_text(write, resolver, start, what):
    with pytest.raises(RulebridgeError, match=what):
        resolver.resolve_file(write("a.txt", f"{start}\n{TEXT}"))


CLEAN = "Wir kauften ein altes Haus am See. Die schwere Haustür klemmt. Wir tranken Kaffee im Café. Das Dach ist neu."
DEBRIS = {
    "hyphens": CLEAN.replace("altes", "al-\ntes").replace("Haustür", "Haus-  \r\n  tür"),
    "soft hyphens": CLEAN.replace("Haustür", "Haus\xad\ntür").replace("schwere", "schwe¬\nre"),
    "hyphens on one line": CLEAN.replace("schwere", "schwe- re"),
    "a hyphen at a page's end": CLEAN.replace("schwere", "schwe-\n\n\fre"),
    "brackets": CLEAN.replace("See.", "See.[1][Anm. 2]").replace("schwere", "schwere [3, 4]").replace("tür", "tür[a]"),
    "superscripts": CLEAN.replace("See.", "See.¹²").replace("Haustür", "Haustür³").replace("klemmt.", "klemmt.4"),
    "emphasis": CLEAN.replace("schwere", "_schwere_").replace("Das Dach", "**Das Dach**"),
    "decomposed": unicodedata.normalize("NFD", CLEAN),
}


@pytest.mark.parametrize("way", DEBRIS)
def test_debris_changes_neither_links_nor_their_words(resolver, way):
    def words(links):
        return [[unicodedata.normalize("NFC", end.text) for end in (x.anaphor, *x.candidates)] for x in links]

    links, clean = resolver.resolve(DEBRIS[way]), resolver.resolve(CLEAN)
    assert words(links) == words(clean) and len(clean) == 2
    assert DEBRIS[way][links[1].anaphor.start_char : links[1].anaphor.end_char] == "Das Dach"


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("Ein-\nund Ausgang", "Ein-\nund Ausgang"),
        ("Nord-\nAmerika, 20-\njährig", "Nord-Amerika, 20-jährig"),
        ("well-\nknown", "well-known"),
        ("to re-\nsign, to re-sign", "to re-sign, to re-sign"),
        ("Dachrinnen-\nhalter", "Dachrinnenhalter"),
        ("90 m² [sic] a_b_c 2*3*4 x[1]y 3.5 Meter", "90 m² [sic] a_b_c 2*3*4 x[1]y 3.5 Meter"),
    ],
)
def test_what_belongs_to_the_text_stays(text, clean):
    assert CleanText(text, {"well", "known", "resign"}.__contains__, ["und"]).text == clean


def test_one_bad_byte_is_named_with_its_line(write, resolver):
    with pytest.raises(RulebridgeError, match=r"a\.txt:3: the byte 0xE9 after 'Das Caf'"):
        resolver.resolve_file(write("a.txt", TEXT.encode().replace("Das ä".encode(), b"Das Caf\xe9 a")))


@pytest.mark.parametrize(
    "text",
    [
        "def area(r):\n    size = 3.14 * r ** 2\n    return round(size)\n",
        "2024-01-05 10:00:01 the server is starting up\n" * 5,
        "12.5 7.25 300\n" * 9,
        "house\tNOUN\tsing\tcommon\n" * 9,
        "aGVsbG8gd29ybGQ1" * 40,
    ],
)
def test_what_is_not_prose_is_refused(write, text):
    with pytest.raises(RulebridgeError, match="neither prose nor"):
        list(read_file(write("a.txt", text), "en"))
