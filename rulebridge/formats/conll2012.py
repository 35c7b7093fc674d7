"""CoNLL-2012 and its relatives (OntoNotes, LitBank, SemEval-2010, PCC): a word a line, with chains in the last column.

They differ in what stands before the word: OntoNotes has the document, its part and the word's number, and others have
only that number, or nothing. So the word is taken from the column after the last column of numbers.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from rulebridge.formats.format import Format, Source
from rulebridge.formats.markup import Markup
from rulebridge.formats.reading import Reading, tokenised_document

BEFORE_WORD = 3  # columns, at most
SPEAKER, ONTONOTES_COLUMNS = 9, 12
BEGIN = re.compile(r"#\s*begin[ _]?(?:of )?document\b(.*)", re.IGNORECASE)
NUMBER = re.compile(r"\d+([-_.]\d+)?")
PART = re.compile(r"[\s;,]*\bpart[ _]?(\d+)\)?\s*$")
CHAINS = re.compile(r"[\d()|]*[()][\d()|]*")  # to tell them from another column, where a line ends in a tab
BRACKET = re.compile(r"\(([^()|]+)(\))?|(?<![^()|])([^()|]+)\)")
END_OF_DOCUMENT = re.compile(rb"(?i)\n# ?end document.*\n")

Line = tuple[int, str]  # with its number


def recognises(source: Source) -> object:
    comments = takewhile(lambda line: line[:1] in "#", map(str.strip, source.opening.split("\n")))
    return any(map(BEGIN.match, comments))


def documents(source: Source) -> Iterator[tuple[str, list[Line]]]:
    """Each document's name, and its lines without the comments."""
    name, lines, number, count = "", list[Line](), 0, source.start.document
    for number, line in source.lines():
        if not (line := line.strip(" ")).startswith("#"):
            if line.strip() and not name:
                raise source.error("a word outside '#begin document NAME'", number)
            lines.append((number, line))
        elif (begin := BEGIN.match(line)) or re.match(r"(?i)#\s*end", line):
            if any(line.strip() for _, line in lines):
                yield name, lines
                count += 1
            name, lines = _name(begin[1], source.default_id(count)) if begin else "", []
    if name:
        raise source.error("the file ends before '#end document'; was it cut short?", number)


def _name(header: str, default: str) -> str:
    """From `(nw/wsj_1004); part 000`, `cottage` or, where a corpus leaves the name blank, `(__); __`."""
    part = PART.search(header)
    name = header[: part.start() if part else None].partition(";")[0].strip().removeprefix("(").removesuffix(")")
    return (name if name.strip("_ ") else default) + (f"_{part[1]}" if part else "")


def read(source: Source) -> Iterator[Reading]:
    for name, lines in documents(source):
        rows, sentences, sentence = dict[int, list[str]](), list[int](), 0
        for number, line in lines:
            if line.strip():
                rows[number] = _cells(line)
                sentences.append(sentence)
            else:
                sentence += 1
        column, markup = _word_column(list(rows.values())), Markup(source.path)
        opened: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for word, (number, row) in enumerate(rows.items()):
            if len(row) < column + 2 or not row[column]:
                raise source.error(f"expected a word in column {column + 1}, and chains in a last column", number)
            _add_brackets(
                markup,
                opened,
                row[-1] or row[-2] * bool(len(row) > column + 2 and CHAINS.fullmatch(row[-2])),
                word,
                number,
            )
        for chain, starts in opened.items():
            for _, number in starts:
                markup.damage.note(number, f"a mention of {chain} never closes")
        speakers = (
            row[SPEAKER] if column == BEFORE_WORD and len(row) >= ONTONOTES_COLUMNS else "" for row in rows.values()
        )
        yield markup.reading(tokenised_document(name, [row[column] for row in rows.values()], sentences, speakers))


def _cells(line: str) -> list[str]:
    """With tabs between its cells, a word may hold a space."""
    return [cell.strip() for cell in line.split("\t")] if "\t" in line.strip() else line.split()


def _word_column(rows: list[list[str]]) -> int:
    """Most rows decide, so that a faulty one is named as such."""
    for column in reversed(range(BEFORE_WORD)):
        if 2 * sum(len(row) > column + 2 and bool(NUMBER.fullmatch(row[column])) for row in rows) > len(rows):
            is_word = 2 * sum(len(row) > column + 1 and row[column + 1] not in ("_", "-") for row in rows) > len(rows)
            if is_word:
                return column + 1
    return 0


def _add_brackets(markup: Markup, opened: dict[str, list[tuple[int, int]]], cell: str, word: int, line: int) -> None:
    for opening, is_single, closing in BRACKET.findall(cell):
        if opening:
            opened[opening].append((word, line))
        if closing and not opened[closing]:
            markup.damage.note(line, f"a mention of {closing} closes but never opened")
        elif closing or is_single:
            span = opened[opening or closing].pop()[0], word + 1
            markup.add(span)
            markup.add_to_chain(span, opening or closing, line)


FORMAT = Format("conll2012", (".conll",), read, recognises, between_documents=END_OF_DOCUMENT)
