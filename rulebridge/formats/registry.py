"""All file formats, and telling which one a file is in."""

from contextlib import suppress
from pathlib import Path

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import opened, suffix
from rulebridge.formats import (
    brat,
    conll2012,
    conllu,
    csv_table,
    dirndl,
    docbin,
    jsonl,
    jsonlines,
    judgements,
    mmax,
    ua,
    webanno,
)
from rulebridge.formats.format import OPENING, Format, Source
from rulebridge.formats.prose import html, office, pdf, subtitles, tei, text

# The first that recognises a file reads it, so a format stands before those that it is a special case of.
FORMATS = {
    format.name: format
    for format in (
        docbin.FORMAT,
        office.FORMAT,
        pdf.FORMAT,
        html.MARKDOWN,
        webanno.FORMAT,
        mmax.FORMAT,
        tei.FORMAT,
        html.HTML,
        subtitles.FORMAT,
        dirndl.FORMAT,
        conll2012.FORMAT,
        ua.FORMAT,
        conllu.FORMAT,
        jsonlines.FORMAT,
        judgements.FORMAT,
        jsonl.FORMAT,
        brat.FORMAT,
        csv_table.FORMAT,
        text.FORMAT,
    )
}
BY_SUFFIX = {ending.lower(): format for format in FORMATS.values() for ending in format.suffixes}
SUFFIXES = sorted(BY_SUFFIX)
AMBIGUOUS = (".csv", ".tsv", ".xml")  # all kinds of data end so


def format_of(source: Source) -> Format:
    """The content decides, then the suffix: a `.conllu` file that is not recognised is damaged, not plain text."""
    recognised = (format for format in FORMATS.values() if format.recognises(source))
    return next(recognised, BY_SUFFIX.get(suffix(source.path), text.FORMAT))


def is_input(file: Path) -> bool:
    """Whether a file that is found in a folder should be read."""
    if suffix(file) in AMBIGUOUS:
        with suppress(RulebridgeError), opened(file) as data:
            source = Source(file, data.read(OPENING))
            return any(format.recognises(source) for format in FORMATS.values() if suffix(file) in format.suffixes)
    if suffix(file) == ".txt" and file.with_suffix(".ann").is_file():  # brat's reader opens it
        return False
    return suffix(file) in SUFFIXES or suffix(file).endswith("_conll")  # OntoNotes: .v4_gold_conll
