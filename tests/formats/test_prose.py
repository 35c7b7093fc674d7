"""Markdown, HTML, TEI, word processors' files, PDF, subtitles and tables give the text that a reader sees."""

import json
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest
from toy import pdf

from rulebridge import RulebridgeError
from rulebridge.formats import input_files, read_file

TEXT = "Our move\n\nWe bought a house & a café. The roof leaks.\n\nThe kitchen is small."


def zipped(**files):
    with ZipFile(data := BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


FILES = {
    "a.md": """
        ---
        title: Moving
        ---
        Our move
        ========
        We bought a **house** &amp; a `café`.[^1] ![photo](a.png)The [roof](https://example.com/a_(b))
        leaks.

        ```python
        print("the door")
        ```
        1. The kitchen is <b>small</b>.
    """,
    "a.html": """<!-- saved --><!DOCTYPE html><html><head><title>T</title><script>var a = "<p>";</script></head><body>
        <header>My blog</header><nav><p>Home</p></nav><div class="cookie-banner">We use cookies.</div>
        <h1>Our move</h1><p>We bought a <em>house</em> &amp; a caf&eacute;.<sup><a href="#n">[1]</a></sup>
        The roof leaks.<p hidden>The door<ul><li>The kit<wbr>chen is small.</ul><footer>Imprint</footer>""",
    "a.xml": """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><title>T</title></teiHeader><text><body>
        <head>Our move</head><p><s>We bought a <choice><sic>hose</sic><corr>house</corr></choice> &amp; a
        café.</s><s>The
        roof<note>A note.</note> leaks.</s></p><p>The kit-
        <lb break="no"/><fw>7</fw>chen <w>is</w><w>small</w><pc>.</pc></p></body></text></TEI>""",
    "a.docx": zipped(
        **{
            "word/document.xml": """<document xmlns="w"><body><p><pPr><tabs><tab/></tabs></pPr>
            <r><t>Our move</t></r></p>
            <p><r><t>We bought a ho</t></r> <r><t>use &amp; a </t></r><del><r><delText>bar</delText></r></del>
            <ins><r><t>café.</t></r></ins><r><footnoteReference/><tab/>
            <instrText>PAGE</instrText><t>The roof leaks.</t></r></p>
            <tbl><tr><tc><p><r><t>The kitchen is small.</t></r></p></tc></tr></tbl></body></document>"""
        }
    ),
    "a.odt": zipped(
        mimetype="application/vnd.oasis.opendocument.text",
        **{
            "content.xml": """<document><h>Our move</h><p>We bought a <span>house</span> &amp; a café.<note>
            <p>A note.</p></note><s/>The roof leaks.</p><list><p>The kitchen is small.</p></list></document>"""
        },
    ),
    "a.pdf": pdf(
        [(770, 10, "My diary"), (700, 16, "Our move"), (650, 10, "We bought a house & a café. The"), (30, 10, "1")],
        [(770, 10, "My diary"), (700, 10, "roof leaks."), (650, 10, "The kitchen is small."), (30, 10, "- 2 -")],
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_only_the_running_text_is_read_and_paragraphs_are_kept(write, name):
    if name == "a.pdf":
        pytest.importorskip("pdfminer")
    [reading] = read_file(write(name, FILES[name]), "en")
    assert reading.document.text == TEXT and reading.is_extracted


@pytest.mark.parametrize(
    "subtitles",
    [
        "1\r\n00:00:01,000 --> 00:00:02,000\r\n- <i>We bought</i>\r\na house.\r\n\r\n"
        "2\r\n00:00:02,500 --> 00:00:03,000\r\n[music]\r\nANN: The roof...\r\n"
        "3\r\n00:00:03,000 --> 00:00:04,000\r\n...leaks.\r\n\r\n4\r\n00:01:00,000 --> 00:01:02,000\r\nOh.",
        "WEBVTT\n\nNOTE the door\n\nfirst\n00:01.000 --> 00:02.000 align:start\n<v Ann>We bought a house.\n\n"
        "NOTE again\n\n00:02.000 --> 00:04.000\nWe bought a house.\nThe roof leaks.\n\n01:00.000 --> 01:02.000\nOh.\n",
    ],
)
def test_subtitles_become_running_text(write, subtitles):
    [reading] = read_file(write("a.txt", subtitles.encode()), "en")
    assert reading.document.text == "We bought a house. The roof leaks.\n\nOh."


@pytest.mark.parametrize(
    "table",
    [
        'id,text\na,"A house, ""old"".\n\nIts roof."\nb,\n',
        'My texts;;\n\nYear; Text ;ID\n1999;"A house, ""old"".\r\n\r\nIts roof.";a\n;;\n2000;;b',
        'Content\tdoc_id\n"A house, ""old"".\n\nIts roof."\ta\n\tb',
    ],
)
def test_a_table_gives_a_document_a_row(write, table):
    errors = []
    [reading] = read_file(write("a.csv", table.encode("utf-8-sig")), "en", errors.append)
    assert (reading.document.id, reading.document.text) == ("a", 'A house, "old".\n\nIts roof.')
    assert "the row 'b' has no text" in str(*errors)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "year,price\n1999,3", "calls one column 'text'"),
        ("a.csv", 'id,text\n1,"A house\n2,A roof', r"a\.csv:2: a quotation mark"),
        ("a.csv", "id,text\n1,A house, old", r"a\.csv:2: this row has more cells"),
        ("a.xml", "<TEI>\n<text></TEI>", r"a\.xml:2: this is not well-formed"),
        ("a.xml", "<books><book/></books>", "not TEI"),
        ("a.docx", zipped(**{"xl/workbook.xml": ""}), "neither a .docx nor"),
        ("a.docx", FILES["a.docx"][:99], "damaged"),
        ("a.pdf", pdf([]), r"OCR|\[pdf\]"),
        ("a.html", "<html><script>a</script></html>", "holds no words"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused(write, name, content, message):
    with pytest.raises(RulebridgeError, match=message):
        list(read_file(write(name, content), "en"))


def test_in_a_folder_only_tables_and_xml_that_hold_texts_are_input(write):
    for name, content in {"a.csv": "text\nA", "b.csv": "x\n1", "c.xml": FILES["a.xml"], "d.xml": "<d/>"}.items():
        write(name, content)
    assert input_files([Path()]) == [Path("a.csv"), Path("c.xml")]


def test_offsets_point_into_the_extracted_text_which_a_run_writes(write, run):
    links = run(write("a.md", FILES["a.md"]), "--rules", "building-part").links
    text = json.loads(Path("out/extracted.jsonl").read_text())["text"]
    assert [text[x["anaphor"]["start_char"] : x["anaphor"]["end_char"]] for x in links] == ["The roof", "The kitchen"]
