"""Giving documents what rules work on: syntax, mentions, entity types and coreference chains.

What the input has is kept. spaCy adds the syntax, and an `Analyser` the rest.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

import numpy as np

from rulebridge.core.document import Document, Mention, in_order
from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.progress import tracked
from rulebridge.core.versions import stamps
from rulebridge.features.words import WordTable
from rulebridge.lexicon import Lexicon
from rulebridge.models.card import is_model_folder
from rulebridge.models.model import Model, load_model
from rulebridge.syntax import Coref, each_with_syntax, with_syntax

FOLDER = "analyser"  # of a language's own analyser, beside its word lists
INSIDE_A_PHRASE = ("det", "amod", "nummod", "compound", "flat", "fixed", "nmod", "acl", "goeswith")


class Analyser(Model, ABC):
    """A model that finds mentions, entity types and coreference. A rule set names one with `analyser: NAME`."""

    @abstractmethod
    def complete(self, documents: Iterable[Document]) -> Iterable[Document]:
        """These documents, in order, with what they lack. They come one by one, as the parser finishes them.

        A document lacks mentions if `mentions` is None or `has_singletons` is False, and chains if `has_chains` is
        False. One that gets its chains here has `has_chains` and `has_found_chains` set.
        """


def analyse(
    documents: Sequence[Document], lexicon: Lexicon, coref: Coref | None = None, analyser: Analyser | None = None
) -> list[Document]:
    """Without `coref`, given chains are kept and missing ones found. Without `analyser`, the language's own is used."""
    for document in documents:
        if coref == "given" and not document.has_chains:
            raise RulebridgeError(f"the document '{document.id}' has no coreference; use --coref auto or none")
    if coref in ("auto", "none"):  # an analyser looks for chains only where `has_chains` is False
        documents = [replace(document, has_chains=coref == "none") for document in documents]
    complete, completed = iter(with_syntax(list(filter(_is_complete, documents)), lexicon)), list[Document]()
    if incomplete := [document for document in documents if not _is_complete(document)]:
        analyser = analyser or analyser_of(lexicon)
        # A single document comes as a list, whose length tells the analyser that threads would not pay.
        parsed = (each_with_syntax if len(incomplete) > 1 else with_syntax)(incomplete, lexicon)
        found = analyser.complete(parsed) if analyser else map(_with_noun_phrases, parsed)
        completed = list(tracked(found, "Finding mentions", len(incomplete)))[::-1]
    analysed = [next(complete) if _is_complete(document) else completed.pop() for document in documents]
    return list(map(_without_chains, analysed)) if coref == "none" else analysed


def analyser_of(lexicon: Lexicon) -> Analyser | None:
    """A language's analyser is looked up like a word list, so the user's own comes before the shipped one."""
    for folder in (folder / FOLDER for folder in lexicon.folders):
        if is_model_folder(folder):
            return _load_analyser(folder.absolute(), lexicon.language, *stamps(sorted(folder.iterdir())).values())
    return None


@lru_cache(maxsize=4)
def _load_analyser(folder: Path, language: str, *file_stamps: object) -> Analyser:
    """The stamps are part of the cache's key, so that an analyser that was trained again is loaded again."""
    if not isinstance(model := load_model(folder, language), Analyser):
        raise RulebridgeError(f"a model of kind '{model.card.spec.kind}' does not find mentions", Place(folder))
    return model


def with_singletons(document: Document, found: Sequence[Mention]) -> Document:
    """Add the found mentions that the given ones leave out. Some corpora mark only those in chains."""
    return replace(document, mentions=with_found(document.mentions or [], found), has_singletons=True)


def with_found(given: Sequence[Mention], found: Sequence[Mention]) -> list[Mention]:
    """The given mentions and, as further entities, the found ones whose head is none of theirs."""
    heads, first = {mention.head for mention in given}, max((mention.entity for mention in given), default=0) + 1
    more = [mention._replace(entity=first + mention.entity) for mention in found if mention.head not in heads]
    return in_order([*given, *more])


def _is_complete(document: Document) -> bool:
    return document.mentions is not None and document.has_singletons and document.has_chains


def _with_noun_phrases(document: Document) -> Document:
    """For a language that has no analyser: the noun phrases of the parse are its mentions, and no chains are found."""
    if document.mentions is None or not document.has_singletons:
        document = with_singletons(document, _noun_phrases(WordTable([document])))
    return document if document.has_chains else _without_chains(document)


def _noun_phrases(words: WordTable) -> list[Mention]:
    """Each noun or pronoun, with its determiners and modifiers but without its preposition."""
    (first, last), start, end = words.subtree, words.index.copy(), words.index + 1
    inside = words.is_a(*INSIDE_A_PHRASE)
    np.minimum.at(start, words.head[inside], first[inside])
    np.maximum.at(end, words.head[inside], last[inside])
    heads = np.flatnonzero(words.pos.among("NOUN", "PROPN", "PRON") & ~words.is_a("compound", "flat", "fixed", "expl"))
    return [Mention(int(start[head]), int(end[head]), head, entity) for entity, head in enumerate(heads.tolist())]


def _without_chains(document: Document) -> Document:
    apart = document.mentions and [mention._replace(entity=n) for n, mention in enumerate(document.mentions)]
    return replace(document, mentions=apart, has_chains=False)
