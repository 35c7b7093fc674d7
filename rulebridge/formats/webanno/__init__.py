"""WebAnno TSV 3, as INCEpTION exports it and GUM is published."""

from rulebridge.formats.format import Format
from rulebridge.formats.webanno import reader, writer

FORMAT = Format("webanno", (".tsv",), reader.read, reader.recognises, writer.write, holds_one_document=True)
