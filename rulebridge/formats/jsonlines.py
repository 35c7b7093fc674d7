"""The tokenised JSON lines of neural coreference and bridging systems. A span is its first and its last word.

    {"doc_key": "house", "sentences": [["A", "house", "."], ["The", "roof", "."]],
     "clusters": [[[0, 1]], [[3, 4]]], "bridging_pairs": [[[3, 4], [0, 1]]]}

A bridging pair has the anaphor first. Files that were cut into BERT's word pieces have a `subtoken_map` to the words.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulebridge.core.document import Span
from rulebridge.core.files import well_formed
from rulebridge.core.gold import Gold
from rulebridge.formats.format import Format, Source
from rulebridge.formats.jsonl import EVERY_LINE, Record, read_records, record_id
from rulebridge.formats.markup import Markup
from rulebridge.formats.reading import Reading, tokenised_document

EXAMPLE = '{"doc_key": "a", "sentences": [["A", "house"]], "clusters": [], "bridging_pairs": []}'
SPECIAL_PIECES = ("[CLS]", "[SEP]")


def recognises(source: Source) -> object:
    """A record that also has a `text` is plain JSON lines, unless it is annotated."""
    first = source.opening.lstrip().partition("\n")[0]
    is_ours = re.search(r'"(doc_key|clusters|bridging_pairs)"\s*:', first) or '"text"' not in first
    return first.startswith("{") and is_ours and re.search(r'"(sentences|clusters)"\s*:\s*\[\s*\[', first)


def read(source: Source) -> Iterator[Reading]:
    return read_records(source, _reading, EXAMPLE)


def _reading(record: Record, source: Source, line: int) -> Reading:
    name, markup = record_id(record.get("doc_key", record.get("id")), source, line), Markup(source.path)
    if not all(isinstance(sentence, list) for sentence in record["sentences"]):
        raise TypeError("a sentence is a list of tokens")
    tokens = [well_formed(token) for sentence in record["sentences"] for token in sentence]
    sentences = record.get("sentence_map") or [n for n, sentence in enumerate(record["sentences"]) for _ in sentence]
    speakers = [str(speaker) for sentence in record.get("speakers") or () for speaker in sentence] or [""] * len(tokens)
    words: dict[int, list[Any]] = {}  # each one's number, form, sentence and speaker
    word_of: dict[int, int] = {}  # for each token
    pieces = record.get("subtoken_map") or range(len(tokens))
    for token, (piece, word, *rest) in enumerate(zip(tokens, pieces, sentences, speakers, strict=True)):
        if piece not in SPECIAL_PIECES or "subtoken_map" not in record:
            entry = words.setdefault(word, [len(words), "", *rest])
            entry[1] += piece.removeprefix("##") if entry[1] else piece.strip() or "_"
            word_of[token] = entry[0]
    if not words:
        raise source.error(f"the record '{name}' has no words", line)

    def marked(first: int, last: int, *labels: object) -> Span | None:
        if first in word_of and last in word_of and first <= last:
            markup.add(span := (word_of[first], word_of[last] + 1))
            return span
        markup.damage.note(line, f"the span [{first}, {last}] of '{name}' leads to no words")
        return None

    for number, cluster in enumerate(record.get("clusters") or ()):
        for span in filter(None, (marked(*mention) for mention in cluster)):
            markup.add_to_chain(span, number, line)
    for first, second, *_ in record.get("bridging_pairs") or ():
        if (anaphor := marked(*first)) and (antecedent := marked(*second)):
            markup.link(anaphor, antecedent, "", line)
    _, forms, numbers, names = map(list, zip(*words.values(), strict=True))
    reading = markup.reading(tokenised_document(name, forms, numbers, names), has_chains="clusters" in record)
    if "bridging_pairs" in record:
        reading.gold = replace(reading.gold or Gold(), is_finished=True)
    return reading


FORMAT = Format("jsonlines", (".jsonlines",), read, recognises, is_annotated=False, between_documents=EVERY_LINE)
