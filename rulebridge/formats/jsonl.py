"""JSON lines: a text a line, as `{"id": "house", "text": "We bought a house."}`.

TNE's `nps` (character spans) and `links` (`[np, preposition, np]`) are kept as gold, for counting and training.
"""

import json
import re
from collections.abc import Iterator
from typing import Any

from rulebridge.core.document import Document
from rulebridge.core.files import stem, well_formed
from rulebridge.core.gold import Gold, RelatedPhrases
from rulebridge.formats.format import Format, Source
from rulebridge.formats.reading import Reading


def recognises(source: Source) -> object:
    return re.match(r'\s*\{.*"text"\s*:', source.opening)


def read(source: Source) -> Iterator[Reading]:
    for number, line in source.lines():
        if line.strip():
            try:
                record = json.loads(line)
                name = f"{stem(source.path)}-{number}" if record.get("id") in (None, "") else str(record["id"])
                document = Document(well_formed(name), well_formed(record["text"]))
                if document.text.strip():
                    yield Reading(document, _gold(record) if "nps" in record else None)
            except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
                raise source.error('expected a line such as {"id": "a", "text": "..."}', number) from None


def _gold(record: dict[str, Any]) -> Gold:
    phrases = [(int(start), int(end)) for start, end in record["nps"]]
    links = record.get("links", ())
    return Gold(
        related_phrases=[RelatedPhrases(phrases[a], str(preposition), phrases[b]) for a, preposition, b in links]
    )


FORMAT = Format("jsonl", (".jsonl",), read, recognises, is_annotated=False, between_documents=re.compile(rb"\n"))
