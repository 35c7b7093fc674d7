"""Mending lemmas, so that a word has the same one in all its forms and from every parser.

>>> german = Lexicon("de")
>>> singular("Kellerwände", "Kellerwänd", german), plain_spelling("Lehrer*innen", german.settings)
('Kellerwand', 'Lehrerinnen')
"""

import re
from collections.abc import Callable
from functools import cache, lru_cache, partial

from rulebridge.core.document import ROOT, Words
from rulebridge.core.language import Language
from rulebridge.lexicon import Lexicon, fold

UMLAUTS = str.maketrans("äöüÄÖÜ", "aouAOU")
LAST_UMLAUT = re.compile("[äöüÄÖÜ](?=u?[^aeiouäöü]*(?:e[lnr]?)?$)")
MIN_LEAD = 2  # a lemma gives way only to one that is this many times as frequent
MIN_LEAD_IF_SAME = 12  # many nouns do not change in the plural, and Schäfer are not Schafe


def mended_lemmas(words: Words, lexicon: Lexicon) -> list[str]:
    language, lemmas = lexicon.settings, list(words.lemma)
    if language.joins_verb_particles and "compound:prt" in words.relation:
        particles = (word for word, relation in enumerate(words.relation) if relation == "compound:prt")
        for verb, particle in {words.head[word]: words.form[word].lower() for word in particles}.items():
            if verb != ROOT and words.pos[verb] in ("VERB", "AUX") and not lemmas[verb].startswith(particle):
                lemmas[verb] = particle + lemmas[verb].lower()
    if language.plural_endings or language.inclusive_endings:
        noun_lemma = _cached_noun_lemma(lexicon)
        for word in [word for word, pos in enumerate(words.pos) if pos == "NOUN"]:
            lemmas[word] = noun_lemma(words.form[word], lemmas[word], "Number=Plur" in words.morph[word])
    return lemmas


@lru_cache(maxsize=2)
def _cached_noun_lemma(lexicon: Lexicon) -> Callable[[str, str, bool], str]:
    return lru_cache(maxsize=100_000)(partial(_noun_lemma, lexicon))


def _noun_lemma(lexicon: Lexicon, form: str, lemma: str, is_plural: bool) -> str:
    if (plain := plain_spelling(form, lexicon.settings)) != form:
        form, lemma, is_plural = plain, plain, True
    return singular(form, lemma, lexicon) if is_plural and lexicon.settings.plural_endings else lemma


def singular(plural: str, lemma: str, lexicon: Lexicon) -> str:
    """A lemmatiser often fails on a plural compound. If its lemma is not a listed noun, try the possible singulars."""
    listed, counts = lexicon.get("noun_classes").labels, lexicon.counts
    stems = dict.fromkeys([plural, *map(plural.removesuffix, lexicon.settings.plural_endings)])
    without_umlaut = [LAST_UMLAUT.sub(lambda vowel: vowel[0].translate(UMLAUTS), stem) for stem in stems]
    # Each candidate is cut before each of its listed heads. The earliest cut wins, then the lemma, then frequency.
    candidates = sorted(
        (len(fold(noun)) - len(head), noun != lemma, -counts.frequency_of(head), head, noun)
        for noun in (lemma, *stems, *without_umlaut)
        for head in lexicon.heads(fold(noun))
        if head in listed
    )
    lead = MIN_LEAD_IF_SAME if lemma == plural else MIN_LEAD
    for cut, *_, head, noun in candidates:
        seen = max(map(counts.frequency_of, (fold(lemma), fold(lemma)[cut:])))
        if noun == lemma or counts.frequency_of(head) >= lead * seen:
            return noun
    return lemma


def plain_spelling(form: str, language: Language) -> str:
    """A gender-inclusive word without its mark, which spaCy's models have not seen in training."""
    found = inclusive_words(language.inclusive_endings).fullmatch(form)
    return found["stem"] + found["ending"].lower() if found else form


@cache
def inclusive_words(endings: tuple[str, ...]) -> re.Pattern[str]:
    """Matches Lehrer:innen, Lehrer*in, Lehrer_in, Lehrer/-innen, Lehrer(innen), LehrerInnen and jede:r."""
    if not endings:
        return re.compile("(?!)")
    lower, capitalised = "|".join(map(re.escape, endings)), "|".join(map(re.escape, map(str.capitalize, endings)))
    return re.compile(
        rf"""(?<![\w-])
        (?P<stem> (?:[^\W\d_]++-)*+ (?P<noun>[A-ZÄÖÜ])? [^\W\d_A-ZÄÖÜ]{{3,}}+ )
        (?: [:*_·]                                                            # a mark that any word can take
          | (?(noun) (?: /-? | (?P<bracket>\(-?) | (?=[A-Z][a-z]) ) | (?!) )  # or one that only nouns take
        )
        (?P<ending> {lower}|{capitalised} ) (?(bracket)\)) (?!\w)""",
        re.VERBOSE,
    )
