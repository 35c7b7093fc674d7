"""DIRNDL: 17 columns with STTS tags, TIGER dependencies, RefLex information status and coreference."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rulebridge.core.document import Document, Mention, Span, Words, in_order
from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.gold import Gold, GoldLink, articles_and_prepositions
from rulebridge.core.language import Language, find_language
from rulebridge.formats.conll2012 import END_OF_DOCUMENT, documents
from rulebridge.formats.format import Format, Source
from rulebridge.formats.heads import as_numbers, word_positions
from rulebridge.formats.labels import label_map, to_universal
from rulebridge.formats.reading import Damage, Reading, set_text

LANGUAGE = "de"
COLUMNS = 17
SENTENCE, NUMBER, FORM, LEMMA, TAG, MORPH, NAME, HEAD, RELATION = range(2, 11)
REFERENTIAL, CHAIN = 15, 16


class _LabelledSpan(NamedTuple):
    span: Span
    label: str
    pointer: str  # sentence-first-last, for a bridging anaphor
    line: int


def recognises(source: Source) -> object:
    """CoNLL-2012 may have as many columns, but no number where DIRNDL has its head."""
    return re.match(r"\s*#begin document.*\n\s*([^\t\n]*\t){9}\d+(\t[^\t\n]*){7}", source.opening)


def read(source: Source) -> Iterator[Reading]:
    german = find_language(LANGUAGE)
    for name, lines in documents(source):
        reader = _DocumentReader(name, source.path, german)
        for number, line in lines:
            if line := line.strip():
                reader.add(line.split("\t"), number)
        yield reader.reading()


class _DocumentReader:
    def __init__(self, name: str, path: Path, german: Language) -> None:
        self.name, self.path, self.german = name, path, german
        self.rows: list[list[str]] = []
        self.lines: list[int] = []
        self.damage = Damage(path)

    def add(self, row: list[str], line: int) -> None:
        if len(row) != COLUMNS:
            message = f"expected {COLUMNS} columns with tabs between them, found {len(row)}"
            raise RulebridgeError(message, Place(self.path, line))
        self.rows.append(row)
        self.lines.append(line)

    def reading(self) -> Reading:
        text, words = self.words()
        gold = Gold(skippable=articles_and_prepositions(words))
        chains: dict[str, list[Span]] = defaultdict(list)
        for bracket in self.brackets(CHAIN):
            chains[bracket.label].append(bracket.span)
        referential = self.brackets(REFERENTIAL)
        gold.status = {b.span: b.label for b in referential if b.label.startswith("R-")}
        self.add_links(gold, [b for b in referential if b.label == "R-BRIDGING"], list(chains.values()))

        entities = {gold.core(span): entity for entity, chain in enumerate(chains.values()) for span in chain}
        mentions = [
            Mention(*span, words.head_of(*span), entities.get(gold.core(span), len(chains) + number))
            for number, span in enumerate(sorted(gold.status))
        ]
        document = Document(
            self.name, text, LANGUAGE, words, True, in_order(mentions), has_chains=True, has_given_mentions=True
        )
        return Reading(document, gold, list(self.damage))

    def words(self) -> tuple[str, Words]:
        words, german = Words(), self.german
        sentence = np.cumsum([False, *(row[SENTENCE] != before[SENTENCE] for before, row in pairwise(self.rows))])
        heads = word_positions(as_numbers([row[HEAD] for row in self.rows]), sentence, self.path, self.lines)
        words.sentence, words.head = sentence.tolist(), heads.tolist()
        name, name_types = "", label_map(german, "name_types")
        for row in self.rows:
            pos, morph = _universal_tag(row[TAG], row[MORPH], german)
            name = row[NAME].strip("(*)").lower() or name
            words.form.append(row[FORM])
            words.lemma.append(row[FORM] if row[LEMMA] in ("--", "_") else row[LEMMA])
            words.pos.append(pos)
            words.tag.append(row[TAG])
            words.morph.append(morph)
            words.relation.append(row[RELATION])
            words.name_type.append(name_types.get(name, ""))
            name = "" if row[NAME].endswith(")") else name
        to_universal(words, german)
        return set_text(words), words

    def brackets(self, column: int) -> list[_LabelledSpan]:
        """The spans in a column of `(LABEL$id` ... `LABEL$id)` items."""
        opened: dict[tuple[str, ...], list[int]] = defaultdict(list)
        found, faults = [], []
        for word, row in enumerate(self.rows):
            for item in row[column].split("|") if row[column] != "-" else ():
                label, *rest = item.strip("()").split("$")
                starts = opened[label, *rest[:1]]
                if item.startswith("("):
                    starts.append(word)
                if item.endswith(")") and starts:
                    found.append(_LabelledSpan((starts.pop(), word + 1), label, "".join(rest[1:2]), self.lines[word]))
                elif item.endswith(")"):
                    faults.append((word, f"the bracket {label} closes but never opened"))
        faults += [(word, f"the bracket {key[0]} never closes") for key, starts in opened.items() for word in starts]
        for word, fault in sorted(faults):
            self.damage.note(self.lines[word], fault)
        return found

    def add_links(self, gold: Gold, anaphors: list[_LabelledSpan], chains: list[list[Span]]) -> None:
        position = {(row[SENTENCE], row[NUMBER]): word for word, row in enumerate(self.rows)} if anaphors else {}
        for anaphor in anaphors:
            sentence, first, last, *_ = *anaphor.pointer.split("-"), "", ""
            if (sentence, first) not in position or position.get((sentence, last), -1) < position[sentence, first]:
                self.damage.note(anaphor.line, f"the pointer '{anaphor.pointer}' leads to no words")
                continue
            target = position[sentence, first], position[sentence, last] + 1
            same = [span for chain in chains if gold.core(target) in map(gold.core, chain) for span in chain]
            earlier = (span for span in same if span[0] <= anaphor.span[0])
            gold.links[anaphor.span] = GoldLink({target, *earlier}, targets={target: ""})


@cache
def _universal_tag(tag: str, morphology: str, german: Language) -> tuple[str, str]:
    pos, *implied = label_map(german, "stts").get(tag.lower(), "PUNCT").split()
    features = filter(None, map(label_map(german, "morphology").get, morphology.split("|")))
    return pos, "|".join([*features, *implied])


FORMAT = Format("dirndl", (".conll",), read, recognises, between_documents=END_OF_DOCUMENT)
