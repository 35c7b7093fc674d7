"""Training an analyser on documents with mentions and chains. It never sees their bridging or information status."""

import numpy as np

from rulebridge.core.document import ENTITY_TYPES, Document
from rulebridge.features.columns import BoolColumn, Groups, Indices
from rulebridge.lexicon import Lexicon
from rulebridge.models.analyser.adagrad import LabelledOptions, fit_scorer
from rulebridge.models.analyser.model import EDGES, AnalyserNetworks
from rulebridge.models.analyser.phrases import UNKNOWN, Phrases
from rulebridge.models.analyser.spans import LEFT, Heads
from rulebridge.models.analyser.text import Lists, Text
from rulebridge.models.card import ANALYSER_WEIGHTS
from rulebridge.models.job import Parameters, TrainingJob

LISTS = (
    "pronouns",
    "determiners",
    "comparative_markers",
    "compounding",
    "noun_classes",
    "countries",
    "restatements",
    "stand_in_words",
)


def fit(job: TrainingJob[list[Document]]) -> Parameters:
    """Documents in another language help with what languages have in common, such as distance and agreement."""
    language, corpora = job.lexicon.language, dict[str, list[Document]]()
    for document in (document for documents in job.examples for document in documents):
        corpora.setdefault(document.language, []).append(document)
    lists = {code: _word_lists(Lexicon(code, job.lexicon.folder, home=job.lexicon.home)) for code in corpora}
    annotated = [
        Phrases(Text(documents, code, lists[code]), [document.mentions or [] for document in documents])
        for code, documents in corpora.items()
    ]
    analyser = AnalyserNetworks(lists[language], {})

    def learn(name: str, examples: list[LabelledOptions], may_decline: bool = False) -> None:
        analyser.networks[name] = fit_scorer(examples, may_decline, job.seed)
        job.progress(len(analyser.networks) / 5)

    heads = [(Heads.of(phrases.text), phrases) for phrases in annotated]
    learn("heads", [_head_examples(*pair) for pair in heads], may_decline=True)
    for name, side in EDGES.items():
        learn(name, [_edge_examples(*pair, side) for pair in heads])
    if typed := [p for p in annotated if p.text.language == language and (p.given_type != UNKNOWN).any()]:
        learn("types", list(map(_type_examples, typed)))
    learn("chains", [_chain_examples(analyser, phrases) for phrases in annotated], may_decline=True)
    analyser.save(job.folder / ANALYSER_WEIGHTS)
    return {}


def _word_lists(lexicon: Lexicon) -> Lists:
    """The analyser keeps its own copy, so that editing a list later does not change it."""
    lists = {name: {word: group or name for word, group in lexicon.get(name).labels.items()} for name in LISTS}
    kinds, hypernyms = lexicon.get("restatements").groups.get("kind", []), lexicon.get("hypernyms").groups
    return lists | {"hypernyms": {noun: kind for kind in kinds for noun in hypernyms.get(kind, ())}}


def _mention_of(word: Indices, is_coordination: BoolColumn, phrases: Phrases) -> Indices:
    """The row of the mention that each word heads, or -1. Of two, the longer is the coordination."""
    rows = np.full((len(phrases.text.words), 2), -1)
    same_head, length = Groups(phrases.head), phrases.end - phrases.start
    shortest, longest = same_head.first(length), same_head.first(-length)
    rows[phrases.head, 0] = np.where(phrases.is_coordination[shortest] & (shortest == longest), -1, shortest)
    rows[phrases.head, 1] = np.where(phrases.is_coordination[longest] | (shortest != longest), longest, -1)
    return np.asarray(rows[word, is_coordination.astype(np.intp)])


def _head_examples(heads: Heads, phrases: Phrases) -> LabelledOptions:
    return LabelledOptions(heads.options(), _mention_of(heads.word, heads.is_coordination, phrases)[:, None] >= 0)


def _edge_examples(heads: Heads, phrases: Phrases, side: int) -> LabelledOptions:
    rows = _mention_of(heads.word, heads.is_coordination, phrases)
    options, edges = heads[rows >= 0].edges(side)
    right = (phrases.start if side == LEFT else phrases.end - 1)[rows[rows >= 0]]
    return LabelledOptions(options, (edges == right[options.decision])[:, None])


def _type_examples(phrases: Phrases) -> LabelledOptions:
    return LabelledOptions(phrases.type_options(), phrases.given_type[:, None] == np.arange(len(ENTITY_TYPES)))


def _chain_examples(analyser: AnalyserNetworks, annotated: Phrases) -> LabelledOptions:
    """Chains are learnt over the mentions and types that the analyser itself finds, errors included."""
    found = Phrases(annotated.text, analyser.mentions(annotated.text))
    rows = _mention_of(found.head, found.is_coordination, annotated)
    entity = np.where(rows >= 0, annotated.entity[rows], -1 - found.index)
    chains = analyser.chains(found, analyser.type_shares(found))
    # Where a corpus leaves possessives out, it does not say that they refer to nothing.
    is_known = ((rows >= 0) | ~(chains.is_personal & found.text.words.is_possessor[found.head]))[chains.anaphor]
    return LabelledOptions(
        chains.options()[is_known], (entity[chains.anaphor] == entity[chains.candidate])[is_known, None]
    )
