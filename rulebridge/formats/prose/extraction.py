"""Taking the running text out of a tree of elements, as HTML, TEI and word processors' files all are."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rulebridge.core.document import Document
from rulebridge.formats.reading import Reading
from rulebridge.formats.xml_files import local_name

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

PARAGRAPH_END = "\n\n"
GLUE = "\0"  # stands where a word goes on after a line break
SPACES = re.compile(r"[ \t\r\n]+")


@dataclass(frozen=True)
class Elements:
    """What a format's elements mean for the text. They are named without their namespaces."""

    blocks: Collection[str]  # each is a paragraph, or holds some
    replaced: Mapping[str, str]  # by this text, which is "" for what is not part of the running text
    special: Callable[["Element"], str | None] = lambda element: None  # the same, where the name alone does not tell


def text_of(root: "Element", elements: Elements) -> str:
    from lxml import etree

    pieces, walk = [], etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        name = local_name(element)
        if event == "end":
            tail = "" if element is root else element.tail or ""
            pieces += [PARAGRAPH_END * (name in elements.blocks), SPACES.sub(" ", tail)]
            continue
        special = None if element is root else elements.special(element)
        if (replacement := elements.replaced.get(name) if special is None else special) is not None:
            walk.skip_subtree()
        pieces += [PARAGRAPH_END * (name in elements.blocks)]
        pieces += [SPACES.sub(" ", element.text or "") if replacement is None else replacement]
    *broken, last = "".join(pieces).split(GLUE)
    return "".join([*(part.strip().rstrip("-¬") for part in broken), last.lstrip()])


def extracted(name: str, paragraphs: str | Iterable[str]) -> Iterator[Reading]:
    """The document, if it has any text, with single spaces between words and one blank line between paragraphs."""
    text = paragraphs if isinstance(paragraphs, str) else PARAGRAPH_END.join(paragraphs)
    lines = (re.sub(r"[ \t]+", " ", line).strip() for line in text.split("\n"))
    if text := re.sub(r"\n{3,}", PARAGRAPH_END, "\n".join(lines)).strip():
        yield Reading(Document(name, text), is_extracted=True)
