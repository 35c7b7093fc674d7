"""Universal Anaphora's exploded CoNLL-U (ARRAU, CODI-CRAC), with a column for each layer of annotation."""

from rulebridge.formats.format import CONFIDENCE, Format
from rulebridge.formats.ua import reader, writer

FORMAT = Format("ua", (".CONLLUA",), reader.read, reader.recognises, writer.write, cannot_hold=(CONFIDENCE,))
