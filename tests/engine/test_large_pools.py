"""A large pool is ranked in blocks and only partly kept, with the same results."""

import random
import tracemalloc

import numpy as np
import pytest
from toy import answers, load

from rulebridge.engine import ranking, resolve
from rulebridge.evaluation.answers import Outcome
from rulebridge.evaluation.funnels import Funnel

RULE = """
rule: wide
antecedent:
  where: [sentence_distance <= {window}, not same_head, {extra}]
  prefer: [chosen_before, highest relative_connectivity, farthest]
  require: [word_distance > 5]
score: relative_connectivity
relation: dependency_path
"""
NOUNS = ("roof", "house", "door", "car", "wheel", "tree", "leaf", "town", "mayor", "book", "page")


def story(sentences, seed=0):
    pick = random.Random(seed)
    gold = [f"<e{pick.randrange(n)}" if n and n % 7 == 0 else "" for n in range(sentences)]
    return " ".join(f"[the {pick.choice(NOUNS)}]e{n}{gold[n]} hid [a {pick.choice(NOUNS)}] ." for n in range(sentences))


@pytest.mark.parametrize("extra", ["not is_name", "head is mayor"])
def test_blocks_change_no_link_and_no_count(write, monkeypatch, extra):
    table, rules = answers(story(60), story(3, 1), story(40, 2)), load(RULE.format(window=30, extra=extra))

    def results():
        outcome = Outcome(resolve(rules, table.mentions), table)
        resolution, funnel = outcome.resolution, Funnel(table, outcome.resolution.traces[0])
        counts = [funnel.of_mention, funnel.of_answer, funnel.right_rank, resolution.traces[0].ranking.ranked_count]
        return resolution.traces[0].ranking, (resolution.links(3), resolution.links(25), np.array(counts).tolist())

    whole, expected = results()
    monkeypatch.setattr(ranking, "BLOCK", 500)
    monkeypatch.setattr(ranking, "MAX_EACH", 5)
    kept, found = results()
    assert found == expected and len(kept.pairs) < len(whole.pairs) / 2
    anaphor = whole.pairs.anaphor[-1]
    assert np.sum(kept.around(anaphor).pairs.anaphor == anaphor) == np.sum(whole.pairs.anaphor == anaphor)


def test_memory_does_not_grow_with_the_window(write, monkeypatch):
    monkeypatch.setattr(ranking, "BLOCK", 10_000)
    mentions = answers(story(600)).mentions

    def peak(window):
        rules = load(f"rule: r\nantecedent: {{where: sentence_distance <= {window}, prefer: closest}}")
        tracemalloc.start()
        resolve(rules, mentions)
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(400) < 1.5 * peak(60)
