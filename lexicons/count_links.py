"""Counts the lists `counted_*.yaml` in a corpus of labelled links. Run it in the root of a checkout:

    python lexicons/count_links.py DATA/labelled/en-train.jsonl held-out-en.jsonl

A quarter of the documents is not counted, but written to the second file: the rules' scores are measured on it.
Read the lists afterwards, and delete the entries that hold only for one topic or that come from a wrong parse.
"""

import json
import sys
from collections import Counter, defaultdict
from pathlib import Path
from zlib import crc32

import numpy as np

from rulebridge import Resolver
from rulebridge.evaluation.answers import Answers
from rulebridge.features import all_features
from rulebridge.features.columns import Groups
from rulebridge.features.pool import pool
from rulebridge.features.relations import entity
from rulebridge.training.corpus import read_gold
from rulebridge.workbench.rule_files import as_yaml

WINDOW = 30  # sentences
PAIR_DOCUMENTS, NOUN_DOCUMENTS = 2, 3  # in which an entry must be linked
NOUN_SHARE = 0.5  # of the documents that have a noun new and with no argument must link it
SOURCE = "Counted in model-labelled links by lexicons/count_links.py, then read. docs/lexicons.md gives the texts."


def is_held_out(document_id: str) -> bool:
    return crc32(document_id.encode()) % 4 == 0


def counted_pairs(answers: Answers, parts: bool) -> dict[str, list[str]]:
    """Under each antecedent's noun, the nouns that point back to it: as its parts, or in another way."""
    mentions, features = answers.mentions, all_features()
    head, is_noun = features["head"](mentions), features["head_kind"](mentions).among("noun")
    pairs = pool(mentions, np.flatnonzero(answers.is_best_fit & is_noun), WINDOW)
    pairs = pairs.only(answers.is_right(pairs))
    pairs = pairs.only(pairs.is_closest(np.ones(len(pairs), bool)))
    named = np.where(is_noun[pairs.candidate], pairs.candidate, entity(mentions)[1][pairs.candidate])
    documents, relations = (
        defaultdict[tuple[str, str], set[int]](set),
        defaultdict[tuple[str, str], Counter[str]](Counter),
    )
    for anaphor, antecedent in zip(pairs.anaphor.tolist(), named.tolist(), strict=True):
        gold, pair = answers.golds[mentions.doc[anaphor]], (head.at(antecedent), head.at(anaphor))
        relation = gold.links[gold.anaphor_at(mentions.spans[anaphor])].relation
        if is_noun[antecedent] and pair[0] != pair[1] and relation not in ("comparison", "time"):
            documents[pair].add(mentions.doc[anaphor])
            relations[pair][relation] += 1
    groups = defaultdict[str, list[str]](list)
    for pair in sorted(documents):
        is_part = relations[pair].most_common(1)[0][0] == "part"
        if len(documents[pair]) >= PAIR_DOCUMENTS and is_part == parts and all(map(str.isalpha, pair)):
            groups[pair[0]].append(pair[1])
    return groups


def counted_nouns(answers: Answers) -> list[str]:
    """The nouns that are mostly anaphors where they stand without an argument."""
    mentions = answers.mentions
    column = {name: feature(mentions) for name, feature in all_features().items() if not feature.of_pairs}
    head, alone = column["head"], mentions.is_mention & column["head_kind"].among("noun")
    alone &= column["determiner"].among("definite", "bare") & ~column["role"].among(
        "predicate", "apposition", "modifier"
    )
    for name in ("is_given", "has_pp_modifier", "has_possessor", "has_name_modifier", "is_comparative"):
        alone &= ~column[name]
    in_document = Groups(mentions.doc, head.codes)
    seen, linked = (
        Counter(head[rows & (in_document.before(rows) == 0)]) for rows in (alone, alone & answers.is_anaphor)
    )
    often = (noun for noun, count in linked.items() if count >= max(NOUN_DOCUMENTS, NOUN_SHARE * (seen[noun] + 1)))
    return sorted(filter(str.isalpha, often))


def write_lists(answers: Answers) -> None:
    folder = Path("lexicons", answers.mentions.lexicon.language)
    for name, about, parts in (("frames", "Nouns that point back to a noun", False), ("parts", "Parts", True)):
        groups = {whole: ", ".join(nouns) for whole, nouns in counted_pairs(answers, parts).items()}
        content = {"about": f"{about}, each under its antecedent.", "source": SOURCE, "groups": groups}
        (folder / f"counted_{name}.yaml").write_text(as_yaml(content), encoding="utf-8")
    about = "Nouns that are mostly bridging anaphors where they stand without an argument."
    content = {"about": about, "source": SOURCE, "words": counted_nouns(answers)}
    (folder / "counted_relational_nouns.yaml").write_text(as_yaml(content), encoding="utf-8")


if __name__ == "__main__":
    corpus, held_out = map(Path, sys.argv[1:])
    lines = corpus.read_bytes().splitlines(keepends=True)
    held_out.write_bytes(b"".join(line for line in lines if is_held_out(json.loads(line)["id"])))
    readings = [reading for reading in read_gold([corpus], None) if not is_held_out(reading.document.id)]
    write_lists(Resolver("empty").answers(readings))
