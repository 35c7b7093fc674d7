"""Detecting the language of a text.

>>> language_of("Anna hat ein Auto. Der Motor streikt.")
'de'

Passages from all over the text vote, so an abstract or a quotation in another language does not decide. Most passages
are plain from their common words. The rest go to py3langid, which is loaded only if they could change the result.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from functools import cache
from typing import Any

from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.language import Language, language_name, languages

PASSAGE, MAX_PASSAGES = 300, 15  # characters in a passage; passages that vote
MIN_LETTERS = 5
MIN_COMMON, MIN_COMMON_SHARE = 3, 0.12  # different common words in a passage, and their share of its words
HEAD_START = 1.5  # how far, in scaled log probability, another language must lead before a short text is refused
WORD = re.compile(r"[^\W\d_]+")


def language_of(text: str, place: Place | None = None, name: str = "", known: Sequence[Language] = ()) -> str:
    """The code of one of the `known` languages. `name` is the text's own, where it is one of several in a file."""
    known = known or languages()
    code = _most_voted(_passages(text), known)
    if code not in (codes := [language.code for language in known]):
        which = f"the text '{name}'" if name else "this text"
        names, options = " nor ".join(each.name for each in known), " or ".join(f"--lang {each}" for each in codes)
        found = f"it seems to be {language_name(code)}" if code else "it has too few words to tell"
        raise RulebridgeError(f"{which} is neither {names}: {found}; if that is wrong, give {options}", place)
    return code


def _passages(text: str) -> list[str]:
    """Evenly spaced stretches of the text."""
    count = min(len(text) // PASSAGE | 1, MAX_PASSAGES)  # an odd number, so that two languages cannot tie
    step = len(text) // count
    return [text[number * step : number * step + min(step, 2 * PASSAGE)] for number in range(count)]


def _most_voted(passages: list[str], known: Sequence[Language]) -> str:
    votes, unclear = Counter[str](), []
    for passage in passages:
        words = WORD.findall(unicodedata.normalize("NFKC", passage).replace("\xad", ""))
        if code := _by_common_words(words, known):
            votes[code] += 1
            if 2 * votes[code] > len(passages):
                return code
        elif sum(map(len, words)) >= MIN_LETTERS:
            unclear.append(" ".join(words))
    first, second, *_ = [*sorted(votes.values(), reverse=True), 0, 0]
    if first <= second + len(unclear):
        votes.update(_by_model(passage, known) for passage in unclear)
    return max(votes, key=votes.__getitem__, default="")


def _by_common_words(words: list[str], known: Sequence[Language]) -> str | None:
    counts = Counter(map(str.lower, words))
    hits = {language.code: [counts[word] for word in language.common_words if word in counts] for language in known}
    best = max(hits, key=lambda code: sum(hits[code]))
    is_frequent = len(hits[best]) >= MIN_COMMON and sum(hits[best]) >= MIN_COMMON_SHARE * len(words)
    return best if is_frequent else None


def _by_model(text: str, known: Sequence[Language]) -> str:
    """A short text resembles many languages by chance, so the known ones get a head start."""
    codes, head_start = {language.code for language in known}, HEAD_START * len(text) ** 0.5
    scores: dict[str, float] = dict(_identifier().rank(text))
    usual = (code for code in scores if len(code) == 2 or code in codes)  # not dialects and creoles, as of English
    return max(usual, key=lambda code: scores[code] + head_start * (code in codes))


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE)
