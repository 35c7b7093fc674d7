"""PDF. A page holds only letters at positions, so paragraphs are pieced together from the boxes that pdfminer finds."""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from io import BytesIO
from statistics import median
from typing import Any, NamedTuple

from rulebridge.formats.format import Format, Source
from rulebridge.formats.prose.extraction import extracted
from rulebridge.formats.reading import Reading

MARGIN = 0.1  # of the page's height, at its top and its bottom
SMALL = 0.85  # of the usual size of letters; footnotes and their marks are smaller
FULL_LINE = 30  # characters; a shorter line that ends no sentence is a heading
SENTENCE_END = re.compile(r"[.!?:…][\"'”“’»«)\]]*\Z")
LIGATURE = re.compile("[ﬀ-ﬆ]")


class Block(NamedTuple):
    """Lines that follow each other on a page."""

    lines: list[str]
    size: float  # of its letters
    is_in_margin: bool

    @property
    def pattern(self) -> str:
        """What a running head has in common with those on other pages."""
        return re.sub(r"\d+", "0", " ".join(self.lines))


def read(source: Source) -> Iterator[Reading]:
    try:
        from pdfminer.high_level import extract_pages
        from pdfminer.layout import LAParams
    except ImportError:
        raise source.error("reading PDF needs an extra; run: pip install 'rulebridge[pdf]'") from None
    logging.getLogger("pdfminer").setLevel(logging.ERROR)  # it warns of every odd font
    try:
        pages = extract_pages(BytesIO(source.data), laparams=LAParams(all_texts=True))
        blocks = [block for page in pages for block in _blocks(page, page.height)]
    except Exception:  # pdfminer meets a damaged file with errors of all kinds
        raise source.error("this PDF is damaged, or locked with a password") from None
    text = "".join(line for block in blocks for line in block.lines)
    if not text or 20 * text.count("(cid:") > len(text):  # how pdfminer shows a letter that the font does not name
        raise source.error("this PDF holds no readable text; if it is a scan, run text recognition (OCR) on it")
    return extracted(source.default_id(), _paragraphs(_without_furniture(blocks)))


def _blocks(container: Any, height: float) -> Iterator[Block]:
    from pdfminer.layout import LTFigure, LTTextBoxHorizontal

    for box in container:
        if isinstance(box, LTFigure):
            yield from _blocks(box, height)
        elif isinstance(box, LTTextBoxHorizontal):
            is_in_margin = box.y1 < MARGIN * height or box.y0 > (1 - MARGIN) * height
            block: Block | None = None
            before: Any = box
            for line in (line for line in box if line.get_text().strip()):
                text, size = _text_and_size(line)
                # Within a box, a paragraph shows by its indent or by the short line before it.
                is_set_off = line.x0 > before.x0 + size / 2 or before.x1 < box.x1 - max(6 * size, box.width / 4)
                if block and abs(size - block.size) < 1 and not (is_set_off and SENTENCE_END.search(block.lines[-1])):
                    block.lines.append(text)
                else:
                    yield from [block] if block else ()
                    block = Block([text], size, is_in_margin)
                before = line
            yield from [block] if block else ()


def _text_and_size(line: Any) -> tuple[str, float]:
    """Small digits are footnote marks, and are left out."""
    size = median(letter.size for letter in line if hasattr(letter, "size"))
    kept = (letter for letter in line if not letter.get_text().isdigit() or letter.size > SMALL * size)
    text = "".join(letter.get_text() for letter in kept).strip()
    return LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text), size


def _without_furniture(blocks: list[Block]) -> list[Block]:
    """Page numbers and running heads go. Small print, such as footnotes, moves to the end, so it splits no sentence."""
    repeats = Counter(block.pattern for block in blocks if block.is_in_margin)

    def is_furniture(block: Block) -> bool:
        is_number = re.fullmatch(r"\W*(\w+\.? )?0( ?\S+ ?0)?\W*", block.pattern)  # "7", "- 7 -", "Page 7 of 9"
        return block.is_in_margin and bool(is_number or (repeats[block.pattern] > 1 and len(block.lines) < 3))

    usual = median(block.size for block in blocks for _ in block.lines)
    return sorted((block for block in blocks if not is_furniture(block)), key=lambda block: block.size < SMALL * usual)


def _paragraphs(blocks: list[Block]) -> Iterator[str]:
    """A block goes on with the paragraph before it if that broke off in a sentence, as at the end of a column."""
    lines, size = list[str](), 0.0
    for block in blocks:
        is_open = lines and not SENTENCE_END.search(lines[-1]) and abs(block.size - size) < 1
        if not (is_open and (len(lines[-1]) > FULL_LINE or block.lines[0][:1].islower())):
            yield _joined(lines)
            lines = []
        lines += block.lines
        size = block.size
    yield _joined(lines)


def _joined(lines: list[str]) -> str:
    """A line break stays only after a hyphen, where the parser decides whether that belongs to the word."""
    return "".join(line + ("\n" if line.endswith(("-", "‐", "\xad", "¬")) else " ") for line in lines)


FORMAT = Format("pdf", (".pdf",), read, lambda source: source.data.startswith(b"%PDF-"), is_annotated=False)
