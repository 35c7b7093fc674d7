"""CoNLL-2012 (OntoNotes, LitBank, TüBa-D/Z): the word is in the fourth column and its chains are in the last."""

import re
from collections import defaultdict
from collections.abc import Iterator

from rulebridge.formats.format import Format, Source
from rulebridge.formats.markup import Markup
from rulebridge.formats.reading import Reading, tokenised_document

FORM, MIN_COLUMNS = 3, 5
BEGIN = re.compile(r"#\s?begin document\s+\(?(.+?)\)?(?:;\s?(?:part (\d+)\)?)?)?$")
BRACKET = re.compile(r"\(([^()|]+)(\))?|(?<![^()|])([^()|]+)\)")
END_OF_DOCUMENT = re.compile(rb"\n# ?end document.*\n")

Line = tuple[int, str]  # with its number


def recognises(source: Source) -> object:
    return re.match(r"\s*#\s?begin document", source.opening)


def documents(source: Source) -> Iterator[tuple[str, list[Line]]]:
    """Each document's name, and its lines without the comments."""
    name, lines, number = "", list[Line](), 0
    for number, line in source.lines():
        if not (line := line.strip(" ")).startswith("#"):
            if line.strip() and not name:
                raise source.error("a word outside '#begin document NAME; part N'", number)
            lines.append((number, line))
        elif (begin := BEGIN.match(line.strip())) or re.match(r"#\s?end", line):
            if any(line.strip() for _, line in lines):
                yield name, lines
            name, lines = "_".join(filter(None, begin.groups())) if begin else "", []
    if name:
        raise source.error("the file ends before '#end document'; was it cut short?", number)


def read(source: Source) -> Iterator[Reading]:
    for name, lines in documents(source):
        markup, forms, sentences, sentence = Markup(source.path), list[str](), list[int](), 0
        opened: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for number, line in lines:
            if not line.strip():
                sentence += 1
                continue
            row = line.split("\t") if line.count("\t") >= MIN_COLUMNS - 1 else line.split()
            if len(row) < MIN_COLUMNS or not row[FORM].strip():
                message = f"expected a word in column {FORM + 1} and at least {MIN_COLUMNS} columns"
                raise source.error(message, number)
            _add_brackets(markup, opened, row[-1].strip(), len(forms), number)
            forms.append(row[FORM].strip())
            sentences.append(sentence)
        for chain, starts in opened.items():
            for _, number in starts:
                markup.damage.note(number, f"a mention of {chain} never closes")
        yield markup.reading(tokenised_document(name, forms, sentences))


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
