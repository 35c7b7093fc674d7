"""All file formats, and telling which one a file is in."""

from contextlib import suppress
from pathlib import Path

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import opened, suffix
from rulebridge.formats import conll2012, conllu, csv_table, dirndl, docbin, jsonl, judgements, mmax, text, ua, webanno
from rulebridge.formats.format import OPENING, Format, Source

DOCBIN = Format(
    "docbin",
    (".spacy",),
    lambda source: docbin.read(source.data, source.path, source.language),
    lambda source: docbin.recognises(source.data, source.path),
)
# The first that recognises a file reads it, so a format stands before those that it is a special case of.
FORMATS = {
    format.name: format
    for format in (
        DOCBIN,
        webanno.FORMAT,
        mmax.FORMAT,
        dirndl.FORMAT,
        conll2012.FORMAT,
        ua.FORMAT,
        conllu.FORMAT,
        judgements.FORMAT,
        jsonl.FORMAT,
        csv_table.FORMAT,
        text.FORMAT,
    )
}
BY_SUFFIX = {ending.lower(): format for format in FORMATS.values() for ending in format.suffixes}
SUFFIXES = sorted(BY_SUFFIX.keys() - {".csv"})


def format_of(source: Source) -> Format:
    """The content decides, then the suffix: a `.conllu` file that is not recognised is damaged, not plain text."""
    recognised = (format for format in FORMATS.values() if format.recognises(source))
    return next(recognised, BY_SUFFIX.get(suffix(source.path), text.FORMAT))


def is_input(file: Path) -> bool:
    """Whether a file that is found in a folder should be read."""
    if suffix(file) == ".tsv":  # any table may end so
        with suppress(RulebridgeError), opened(file) as table:
            return bool(webanno.FORMAT.recognises(Source(file, table.read(OPENING))))
    return suffix(file) in SUFFIXES or suffix(file).endswith("_conll")  # OntoNotes: .v4_gold_conll
