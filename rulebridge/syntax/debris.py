r"""What print and the web leave in plain text: words split at the end of a line, footnote marks, stars for emphasis.

The parser is given the text without them, and its tokens are then traced back to the user's own text:

>>> clean = CleanText("The kitch-\nen[2] is *small*.", is_word=lambda word: word == "kitchen")
>>> clean.text, clean.original((4, 11))
('The kitchen is small.', (4, 13))
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Iterator

from rulebridge.core.document import BLANK_LINE, Span

SUPERSCRIPT = "[⁰¹²³⁴-⁹]"
NUMBERS = r"\d{1,3}(?:[,;–-][ ]?\d{1,3})*"
IN_BRACKETS = (
    rf"\[(?:(?:[^\W\d]{{1,9}}\.?[ ])?{NUMBERS}|\^\w+|[a-z]|[*†‡]+|[\w ]{{1,30}}[ ]needed)\]"  # [2-4], [note 1]
)
FOOTNOTE_MARK = re.compile(
    rf"""(?<=\S)[ ]?(?:{IN_BRACKETS})++(?![^\W\dA-Z])
    | (?:(?<=[^\W\d]{{3}})|(?<=[.,;:!?)"”“»«’])){SUPERSCRIPT}+(?:[,–]{SUPERSCRIPT}+)*\)?(?!\w)  # but not m²
    | (?<=[a-zäöüß]{{4}}[.,;!?])\d{{1,3}}(?=\s+[^\W\d]|\s*\Z)  # a superscript that was copied as a digit
    | (?<=[\w.,;!?])[†‡]+(?!\w)""",
    re.VERBOSE,
)
EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2})[^\W_][^*_]{0,200}?(?<=\S)(\1)(?![\w*])")
# Copying from a PDF may turn the line break into a space.
SPLIT_WORD = re.compile(r"(?P<hyphen>[-‐\xad¬⸗])(?<=\w.)(?P<gap>\s+)(?=(?P<second>[^\W\d_]+))")
LAST_WORD = re.compile(r"\b\w+\Z")
COMPOUND = re.compile(r"\b(\w++)-(?=(\w+))")
LONGEST_WORD = 60
OPTIONAL_HYPHENS = "\xad¬"  # these are never part of a word's spelling


class CleanText:
    """`is_word` says whether a spelling exists. A hyphen stays before `conjunctions`, as in "pre- and post-war"."""

    def __init__(self, text: str, is_word: Callable[[str], bool], conjunctions: Collection[str] = ()) -> None:
        debris = [found.span() for found in FOOTNOTE_MARK.finditer(text)]
        debris += [found.span(side) for found in EMPHASIS.finditer(text) for side in (1, 2)]
        debris += _line_end_hyphens(text, is_word, conjunctions)
        pieces, position = [], 0
        self._cuts: list[int] = []  # where in the clean text something was taken out
        self._removed = [0]  # how much was, up to each cut
        for start, end in sorted(debris):
            if start >= position:
                pieces.append(text[position:start])
                self._cuts.append(start - self._removed[-1])
                self._removed.append(self._removed[-1] + end - start)
                position = end
        self.text = "".join([*pieces, text[position:]])

    def original(self, span: Span) -> Span:
        """Where a span of the clean text is in the original. Debris at its edges stays outside."""
        start, end = span
        return start + self._removed[bisect_right(self._cuts, start)], end + self._removed[bisect_left(self._cuts, end)]


def _line_end_hyphens(text: str, is_word: Callable[[str], bool], conjunctions: Collection[str]) -> Iterator[Span]:
    """What to take out to join a split word. "kitch-en" loses its hyphen; "well-known" keeps it."""
    splits = list(SPLIT_WORD.finditer(text))
    compounds = set(COMPOUND.findall(text.lower())) if splits else set()
    for split in splits:
        before = LAST_WORD.search(text[max(split.start() - LONGEST_WORD, 0) : split.start()])
        first, second, gap = before[0] if before else "", split["second"], split["gap"]
        is_cased_as_one = first.isalpha() and (second.islower() or (first + second).isupper())
        is_one_word = is_cased_as_one and is_word(first + second)
        is_at_line_end = ("\n" in gap or "\r" in gap) and not BLANK_LINE.search(gap)
        if split["hyphen"] in OPTIONAL_HYPHENS:
            yield split.span()
        elif (second in conjunctions or not is_at_line_end) and not (is_one_word and len(first) > 1):
            continue
        elif (first.lower(), second.lower()) in compounds or not is_cased_as_one:
            yield split.span("gap")
        elif is_one_word:
            yield split.span()
        else:
            is_compound = is_word(f"{first}-{second}") or (first.islower() and is_word(first) and is_word(second))
            yield split.span("gap" if is_compound else 0)
