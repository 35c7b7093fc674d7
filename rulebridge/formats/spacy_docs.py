"""Turning a spaCy `Doc` into `Words`."""

from itertools import accumulate
from typing import TYPE_CHECKING

from rulebridge.core.document import ROOT, Words
from rulebridge.core.language import Language
from rulebridge.formats.labels import label_map, to_universal

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token


def words_of(doc: "Doc", language: Language) -> Words:
    """The words of a parsed Doc, without its white-space tokens."""
    words = as_labelled(doc, language)
    to_universal(words, language)
    return words


def as_labelled(doc: "Doc", language: Language) -> Words:
    tokens = [token for token in doc if not token.is_space]
    position = {token.i: word for word, token in enumerate(tokens)}
    sentence_of = list(accumulate(token.is_sent_start is True for token in doc))
    numbers = {sentence: number for number, sentence in enumerate(dict.fromkeys(sentence_of[t.i] for t in tokens))}
    name_types = label_map(language, "name_types")
    return Words(
        form=[token.text for token in tokens],
        lemma=[token.lemma_ if token.lemma_.strip("-") else token.text for token in tokens],
        pos=[token.pos_ for token in tokens],
        morph=[str(token.morph) for token in tokens],
        head=[_head(token, position) for token in tokens],
        relation=[token.dep_ for token in tokens],
        name_type=[name_types.get(token.ent_type_.lower(), "") for token in tokens],
        sentence=[numbers[sentence_of[token.i]] for token in tokens],
        start_char=[token.idx for token in tokens],
        end_char=[token.idx + len(token) for token in tokens],
    )


def _head(token: "Token", position: dict[int, int]) -> int:
    """A word that depends on white space takes that token's head."""
    head = token.head if token.head.i in position else token.head.head
    return ROOT if head.i == token.i else position.get(head.i, ROOT)
