"""Simple coreference: repeated heads, and pronouns to the closest mention that agrees."""

import re

from rulebridge.document import Mention, Words
from rulebridge.lexicon import Lexicon, fold

PRONOUN_REACH = 30  # mentions


def find_chains(words: Words, mentions: list[Mention], lexicon: Lexicon) -> list[Mention]:
    latest: dict[tuple[str, str], Mention] = {}
    chained: list[Mention] = []
    for number, mention in enumerate(mentions):
        key = fold(words.lemma[mention.head]), _value(words, mention, "Number")
        if "PronType=Prs" in words.morph[mention.head] and _value(words, mention, "Person") in ("3", ""):
            earlier = (m for m in reversed(chained[-PRONOUN_REACH:]) if _agrees(words, mention, m))
            antecedent = next(earlier, None)
        else:
            antecedent = latest.get(key) if _may_repeat(words, mention, lexicon) else None
        is_apart = antecedent is not None and antecedent.head != mention.head
        chained.append(mention._replace(entity=antecedent.entity if antecedent and is_apart else number))
        latest[key] = chained[-1]
    return chained


def _value(words: Words, mention: Mention, feature: str) -> str:
    found = re.search(rf"\b{feature}=(\w+)", words.morph[mention.head])
    return found[1] if found else ""


def _agrees(words: Words, pronoun: Mention, candidate: Mention) -> bool:
    pairs = ((_value(words, pronoun, name), _value(words, candidate, name)) for name in ("Number", "Gender"))
    is_third_person = _value(words, candidate, "Person") in ("3", "")
    return candidate.end <= pronoun.start and is_third_person and all(a == b for a, b in pairs if a and b)


def _may_repeat(words: Words, mention: Mention, lexicon: Lexicon) -> bool:
    """An indefinite or comparative phrase brings in something new, whatever its head."""
    before = [fold(form) for form in words.form[mention.start : mention.head]]
    determiners, comparatives = lexicon["determiners"].labels, lexicon["comparative_markers"].labels
    return not any(determiners.get(word) == "indefinite" or word in comparatives for word in before)
