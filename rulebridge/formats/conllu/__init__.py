"""CoNLL-U: a word a line, in ten columns. CorefUD adds mentions, chains and bridging links to the last column."""

import re

from rulebridge.formats.conllu import reader, writer
from rulebridge.formats.format import CONFIDENCE, Format

FORMAT = Format(
    "conllu",
    (".conllu",),
    reader.read,
    reader.recognises,
    writer.write,
    cannot_hold=(CONFIDENCE,),
    between_documents=re.compile(rb"\n(?=# ?newdoc\W)"),
    between_passages=re.compile(rb"\n\r?\n"),
)
