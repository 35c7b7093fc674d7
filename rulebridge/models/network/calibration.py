"""Making the network's scores true probabilities, by Platt scaling on documents that it has not learned from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from rulebridge.core.document import Mention, Span
from rulebridge.models.network.examples import TrainingText, completed
from rulebridge.models.network.inputs import Array, MentionArrays, WordArrays
from rulebridge.models.network.prediction import Runtime, find_bridging

Scaling = Sequence[float]  # a factor and a shift, for the log odds
UNCHANGED = (1.0, 0.0)
CAUTION = 2.0  # keeps a scaling near UNCHANGED where there are few anaphors to go by
MIN_THRESHOLD = 0.1


def scaled(probability: Array, scaling: Scaling) -> Array:
    """
    >>> scaled(np.array([0, 0.1, 0.5]), (0.5, 0)).round(2).tolist()
    [0.0, 0.25, 0.5]
    """
    probability = np.asarray(probability, float)
    yes, no = np.exp(scaling[1]) * probability ** scaling[0], (1 - probability) ** scaling[0]
    return np.asarray(yes / (yes + no))


class Calibration(NamedTuple):
    anaphor: Scaling = UNCHANGED
    link: Scaling = UNCHANGED
    score: Scaling = UNCHANGED  # of the product of the other two
    threshold: float = 0.2  # the score from which a link is worth making


def calibrate(runtime: Runtime, held_out: Sequence[TrainingText]) -> dict[str, Calibration]:
    """For input with `given` mentions and chains, and for input whose chains are `found`."""
    labelled = [example for example in held_out if example.anaphors is not None]
    found = _fitted(runtime, labelled, False)
    annotated = [example for example in labelled if example.has_all_mentions and example.has_chains]
    return {"found": found, "given": _fitted(runtime, annotated, True) if annotated else found}


def _fitted(runtime: Runtime, examples: Sequence[TrainingText], are_given: bool) -> Calibration:
    if not (gold := sum(len(example.anaphors or ()) for example in examples)):
        return Calibration()
    cases = np.array([case for example in examples for case in _best_links(runtime, example, are_given)])
    anaphor, link, is_anaphor, is_right = cases.reshape(-1, 4).T
    of_anaphor, of_link = _scaling(anaphor, is_anaphor), _scaling(link[is_anaphor > 0], is_right[is_anaphor > 0])
    product = scaled(anaphor, of_anaphor) * scaled(link, of_link)
    f1 = 2 * np.cumsum(is_right[np.argsort(-product)]) / (np.arange(1, len(product) + 1) + gold)
    # A link raises F1 if its chance of being right is more than half of F1 (Lipton et al. 2014).
    threshold = max(round(float(f1.max(initial=0)) / 2, 3), MIN_THRESHOLD)
    return Calibration(of_anaphor, of_link, _scaling(product, is_right), threshold)


def _best_links(runtime: Runtime, example: TrainingText, are_given: bool) -> Iterator[tuple[float, float, bool, bool]]:
    """For each mention's likeliest link: the two probabilities, and whether anaphor and whole link are right."""
    [analysed] = completed(runtime, [example if are_given else TrainingText(example.tokens)], keep_states=True)
    seen, mentions = analysed.mentions, MentionArrays(WordArrays([example.tokens]), [analysed.mentions])
    scores = find_bridging(runtime, mentions, np.asarray(analysed.states), are_given)
    anaphors, entities, links = scores.by_entity(mentions.entity)
    best = {anaphors[pair]: pair for pair in np.argsort(links)}

    def key(span: Mention | Span) -> object:
        """Spans that were marked freely, and not chosen among mentions, are compared by their first word."""
        return span[:2] if example.has_all_mentions else span[0]

    right = {}
    for anaphor in example.anaphors or ():
        chains = {mention.entity for mention in example.mentions if mention[:2] in anaphor.antecedents}
        right[key(anaphor.span)] = {key(mention) for mention in example.mentions if mention.entity in chains}
    for row in sorted(best, key=lambda row: -scores.is_anaphor[row]):
        own = np.flatnonzero((scores.anaphor == row) & (mentions.entity[scores.candidate] == entities[best[row]]))
        chosen, answers = seen[scores.candidate[own[scores.link[own].argmax()]]], right.pop(key(seen[row]), None)
        yield scores.is_anaphor[row], links[best[row]], answers is not None, key(chosen) in (answers or ())


def _scaling(probability: Array, is_true: Array) -> Scaling:
    from scipy.optimize import minimize

    def cost(scaling: Array) -> float:
        predicted = scaled(probability.clip(1e-6, 1 - 1e-6), scaling.tolist())
        surprise = -np.log(np.where(is_true, predicted, 1 - predicted).clip(1e-12)).sum()
        return float(surprise + CAUTION * np.square(scaling - UNCHANGED).sum())

    return [round(float(value), 4) for value in minimize(cost, UNCHANGED, bounds=[(0.1, 3), (-5, 5)]).x]
