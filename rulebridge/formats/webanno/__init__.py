"""WebAnno TSV 3, as INCEpTION exports it and GUM is published."""

from rulebridge.formats.format import CONFIDENCE, Format
from rulebridge.formats.webanno import reader, writer

FORMAT = Format(
    "webanno",
    (".tsv",),
    reader.read,
    reader.recognises,
    writer.write,
    cannot_hold=(CONFIDENCE,),
    holds_one_document=True,
)
