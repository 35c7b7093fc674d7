"""One sentence has one analysis, whatever parser or format it came from.

Treebanks and parsers differ in their labels and lemmas. Rules see Universal Dependencies, with passives marked and with
the lemmas that `lemmas.py` gives.
"""

from collections import Counter
from dataclasses import replace

from rulebridge.core.document import ROOT, Document, Words
from rulebridge.formats.labels import has_own_labels, to_universal
from rulebridge.lexicon import Lexicon
from rulebridge.syntax.lemmas import mended_lemmas


def with_uniform_syntax(document: Document, lexicon: Lexicon) -> Document:
    """The given document is left as it is, so that it can still be written back."""
    language, words = lexicon.settings, document.words
    if has_own_labels(words, language):
        to_universal(words := replace(words, head=list(words.head), relation=list(words.relation)), language)
        document = with_words(document, words)
    relations = _with_passives(words, language.passive_auxiliaries) if language.passive_auxiliaries else words.relation
    return replace(document, words=replace(words, relation=relations, lemma=mended_lemmas(words, lexicon)))


def with_words(document: Document, words: Words) -> Document:
    """A document with a new parse, from which its given mentions take their heads."""
    mentions = document.mentions and [m._replace(head=words.head_of(m.start, m.end)) for m in document.mentions]
    return replace(document, words=words, has_syntax=True, mentions=mentions)


def _with_passives(words: Words, auxiliaries: tuple[str, ...]) -> list[str]:
    """TIGER does not mark passives. "wird verkauft" is one; "wird verkaufen" and "wird verkauft haben" are futures."""
    relations = list(words.relation)
    helpers = [word for word, relation in enumerate(relations) if relation in {"aux", "aux:pass"}]
    of_passives = [word for word in helpers if words.lemma[word].lower() in auxiliaries and words.head[word] != ROOT]
    if not of_passives:
        return relations
    counts, passives = Counter([words.head[word] for word in helpers]), set()
    for word in of_passives:
        verb = words.head[word]
        is_future = "VerbForm=Fin" in words.morph[word] and counts[verb] > 1
        if words.pos[verb] == "VERB" and "VerbForm=Part" in words.morph[verb] and not is_future:
            relations[word] = "aux:pass"
            passives.add(verb)
    for word, head in enumerate(words.head) if passives else ():
        if head in passives and relations[word] in ("nsubj", "csubj"):
            relations[word] += ":pass"
    return relations
