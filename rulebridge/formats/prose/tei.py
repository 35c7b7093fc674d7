"""TEI: the body of each text, as its editors would have it read, without notes and page furniture."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from rulebridge.formats.format import Format, Source
from rulebridge.formats.prose.extraction import GLUE, Elements, extracted, text_of
from rulebridge.formats.reading import Reading
from rulebridge.formats.xml_files import local_name, parse_xml

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

BLOCKS = "ab body byline cell closer dateline div head item lg opener p salute signed sp trailer u"
NO_TEXT = "back del desc facsimile figure formula front fw note rdg sourceDoc speaker standOff surplus teiHeader"
UNEDITED = ("abbr", "orig", "sic")  # in a <choice>, each has an edited twin
XML_ID = "{http://www.w3.org/XML/1998/namespace}id"


def _special(element: "Element") -> str | None:
    name, parent = local_name(element), element.getparent()
    if name in ("lb", "pb", "cb"):
        before = element.getprevious()
        is_bare = (
            before is not None and local_name(before) in ("lb", "pb", "cb", "fw") and not (before.tail or "").strip()
        )
        return GLUE if element.get("break") == "no" else "" if is_bare else "\n"
    if name in UNEDITED and parent is not None and local_name(parent) == "choice":
        return "" if any(local_name(twin) not in UNEDITED for twin in parent) else None
    return None


ELEMENTS = Elements(set(BLOCKS.split()), dict.fromkeys(NO_TEXT.split(), ""), _special)


def recognises(source: Source) -> object:
    return source.opening.lstrip().startswith("<") and re.search(r"<(\w+:)?(TEI(\.2)?|teiCorpus)[\s>]", source.opening)


def read(source: Source) -> Iterator[Reading]:
    """A corpus file has a document for each of its texts."""
    if not recognises(source):
        raise source.error("this is XML, but not TEI; for MMAX2, give the .mmax file or its folder")
    root = parse_xml(source.data, source.path)
    for part in root.iter("{*}l", "{*}s"):  # a line of verse or a sentence may end without any white space
        part.tail = f" {part.tail or ''}"
    for before, word in ((word.getprevious(), word) for word in root.iter("{*}w")):
        if before is not None and not before.tail and word.get("join") != "left" and before.get("join") != "right":
            before.tail = " "
    texts = [part for part in root.iter("{*}TEI", "{*}TEI.2") if part.find("{*}text") is not None]
    for number, text in enumerate(texts, 1):
        name = text.get(XML_ID) if len(texts) > 1 else None
        yield from extracted(name or source.default_id(number), text_of(text, ELEMENTS))


FORMAT = Format("tei", (".xml", ".tei"), read, recognises, is_annotated=False)
