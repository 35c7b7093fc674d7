"""Related phrases, as TNE labels them, as exercises in finding an antecedent: "the roof" of what?"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import torch

from rulebridge.core.document import Span
from rulebridge.core.errors import Place, RulebridgeError
from rulebridge.core.gold import RelatedPhrases
from rulebridge.formats import input_files, read_file
from rulebridge.models.neural.adapters import Questions
from rulebridge.models.neural.encoder import Encoder
from rulebridge.models.neural.states import States
from rulebridge.training.trainers.neural.fitting import QuestionExamples

TEXTS_A_PART = 200
REACH = 60  # phrases before the anaphor that are its candidates
PREPOSITION = 7  # characters; a phrase this close behind is the anaphor's own complement

Text = tuple[str, list[Span], dict[Span, set[Span]]]  # with its phrases, and the answers for some of them


def phrase_exercises(corpus: Path, encoder: Encoder) -> list[QuestionExamples]:
    texts, parts = _texts(corpus), []
    while some := list(islice(texts, TEXTS_A_PART)):
        parts.append(_part(some, encoder))
    if not parts:
        raise RulebridgeError("no phrase here is linked to an earlier one; this needs TNE's JSON lines", Place(corpus))
    return parts


def _texts(corpus: Path) -> Iterator[Text]:
    for file in input_files([corpus]):
        for reading in read_file(file, "en"):
            related = reading.gold.related_phrases if reading.gold else []
            if answers := _answers(related):
                phrases = {phrase for link in related for phrase in (link.phrase, link.complement)}
                if not all(0 <= start < end <= len(reading.document.text) for start, end in phrases):
                    raise RulebridgeError(f"a phrase of '{reading.document.id}' lies outside its text", Place(file))
                yield reading.document.text, sorted(phrases), answers


def _answers(related: Sequence[RelatedPhrases]) -> dict[Span, set[Span]]:
    """For each phrase that is like a bridging anaphor, its earlier complements: those with "of", if it has any."""
    links, seen, answers = defaultdict(set), set(), {}
    for link in related:
        links[link.phrase].add((link.preposition, link.complement))
    for (start, end), own in sorted(links.items()):
        earlier = [(preposition, other) for preposition, other in own if other[1] <= start]
        is_complete = any(0 <= other[0] - end <= PREPOSITION for _, other in own)
        if earlier and not is_complete and own not in seen:  # the mentions of one entity have the same links
            with_of = {other for preposition, other in earlier if "of" in preposition.split()}
            answers[start, end] = with_of or {other for _, other in earlier}
        seen.add(frozenset(own))
    return answers


def _part(texts: Sequence[Text], encoder: Encoder) -> QuestionExamples:
    rows, pairs = list[tuple[int, int, int, int]](), list[tuple[int, int, bool]]()
    for number, (text, phrases, answers) in enumerate(texts):
        for place, phrase in enumerate(phrases):
            for back in range(min(place, REACH), 0, -1) if phrase in answers else ():
                if (other := phrases[place - back])[1] <= phrase[0]:
                    pairs.append((len(rows), len(rows) - back, other in answers[phrase]))
            last_word = max(text.rfind(" ", *phrase) + 1, phrase[0])  # the head, as TNE's phrases end with theirs
            rows.append((number, last_word, *phrase))
    table, (anaphor, candidate, is_right) = np.array(rows, np.intp), np.array(pairs, np.intp).reshape(-1, 3).T
    states = States(encoder, [text for text, _, _ in texts], table[:, 0], table[:, [1, 2]], table[:, [3, 3]])
    return QuestionExamples(Questions.of(states, anaphor, candidate), torch.from_numpy(is_right > 0))
