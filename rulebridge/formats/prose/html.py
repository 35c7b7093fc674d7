"""HTML and Markdown: the text that a reader sees, without menus, code and footnote marks."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from rulebridge.core.files import suffix
from rulebridge.formats.format import Format, Source
from rulebridge.formats.prose.extraction import Elements, extracted, text_of
from rulebridge.formats.reading import Reading
from rulebridge.formats.xml_files import PROLOG

if TYPE_CHECKING:
    from lxml.etree import _Element as Element

BLOCKS = """address article blockquote caption center dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 header hr
li main ol p pre section summary table td th tr ul"""
NO_TEXT = "aside button del dialog footer head iframe math nav noscript rt script select style svg template textarea"
# The roles, classes and ids that pages give to what surrounds their text.
FURNITURE = re.compile(
    r"nav(bar|box|igation)?|menu|sidebar|banner|breadcrumbs?|footer|contentinfo|complementary|toc|sr-only|visually-hidden"
    r"|cookie-?(banner|consent|notice)|(doc-)?noteref|footnote-(ref|back)\w*|mw-(editsection|jump-link)|references?"
)
FRONT_MATTER = re.compile(r"(?s)\A(---|\+\+\+)[ \t]*\n[\w-]+ ?[:=].*?\n(\1|\.\.\.)[ \t]*\n")
MARKDOWN_FOOTNOTE = re.compile(r"(?m)^\[\^[^\]\s]+\]:|\[\^[^\]\s]+\]")
MARKDOWN_SUFFIXES = (".md", ".markdown", ".rmd", ".qmd")


def _special(element: "Element") -> str | None:
    get, tag = element.get, element.tag
    is_hidden = get("hidden") is not None or re.search(r"display:\s*none", get("style", ""))
    names = f"{get('role', '')} {get('class', '')} {get('id', '')}".lower().split()
    is_furniture = tag not in ("body", "main", "article") and any(map(FURNITURE.fullmatch, names))
    is_masthead = tag == "header" and next(element.iterancestors("article", "main", "section"), None) is None
    is_footnote_mark = tag == "sup" and not re.search(r"[^\W\d]", "".join(map(str, element.itertext())))
    if is_hidden or is_furniture or is_masthead or is_footnote_mark:
        return ""
    if tag == "pre":  # its line breaks count; but it is no prose if it is code
        return "" if element.find("code") is not None else "".join(map(str, element.itertext()))
    return None


ELEMENTS = Elements(set(BLOCKS.split()), dict.fromkeys(NO_TEXT.split(), "") | {"br": "\n"}, _special)


def recognises_html(source: Source) -> object:
    return re.match(f"(?i){PROLOG}<(!doctype html|html|head|body|meta|p|div|h1)[\\s>]", source.opening)


def read_html(source: Source) -> Iterator[Reading]:
    return _read(source.text, source)


def read_markdown(source: Source) -> Iterator[Reading]:
    from markdown_it import MarkdownIt

    text = MARKDOWN_FOOTNOTE.sub("", FRONT_MATTER.sub("", source.text))
    return _read(MarkdownIt().enable(["table", "strikethrough"]).render(text), source)


def _read(html: str, source: Source) -> Iterator[Reading]:
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    page = etree.fromstring(f"{html}<p>".encode(), parser)  # the parser gives nothing for a page without elements
    for error in parser.error_log.filter_from_fatals():
        raise source.error(f"this page cannot be read to its end: {error.message}", error.line)
    marked = (part for part in page.iter() if part.tag == "main" or part.get("role") == "main")
    main = next((part for part in marked if part.get("hidden") is None), page)
    return extracted(source.default_id(), text_of(main, ELEMENTS))


HTML = Format("html", (".html", ".htm", ".xhtml"), read_html, recognises_html, is_annotated=False)
MARKDOWN = Format(
    "markdown",
    MARKDOWN_SUFFIXES,
    read_markdown,
    lambda source: suffix(source.path) in MARKDOWN_SUFFIXES,
    is_annotated=False,
)
