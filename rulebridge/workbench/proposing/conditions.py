"""The short conditions that proposals are made of, written out from the features and the word lists."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from rulebridge.core.errors import Place
from rulebridge.core.yamlio import Node
from rulebridge.dsl.rules import Condition, Operand
from rulebridge.engine.conditions import Scope
from rulebridge.features import BoolColumn, WordColumn, all_features
from rulebridge.features.pool import pool
from rulebridge.workbench.proposing.study import MIN_DOCUMENTS, Study

PLACE = Place("proposed.yaml")
MAX_EXAMPLES = 4000  # gold anaphors; of more, a sample is taken
QUANTILES = (0.1, 0.3, 0.5, 0.7, 0.85, 0.95)  # where a number is cut
MAX_WORDS = 8  # the commonest values of a word feature
MIN_SHARE = 0.004  # of the examples must have a word, or a head in a list, before a condition names it

# With these features and lists the search finds the accidents of a corpus, and its rules do worse on new text.
INCIDENTAL = {
    *("letter_count", "word_count", "text", "word_before", "word_after", "last_word", "adjective", "governor"),
    *("sentence_length", "sentence_number", "words_into_sentence", "paragraph", "sentences_into_paragraph", "depth"),
    *("frequency", "conversational_share", "has_given_chains", "speaker", "gender", "tag", "verb_form"),
    *("salience", "salience_rank", "head_count", "subject_share", "ever_opens_sentence", "mentions_so_far"),
    *("word_distance", "mention_distance", "sentences_until_next_mention", "sentences_since_introduced"),
    *("relative_verb_fit", "has_top_verb_fit", "is_global_antecedent", "same_text_before", "path_length"),
    *("parts", "frames", "hypernyms", "noun_classes", "restatements", "determiners", "pronouns", "connectives"),
}


class ShortConditions:
    """Tests of one feature or list each, with the values that gold anaphors and their antecedents often have."""

    def __init__(self, study: Study, seed: int) -> None:
        self.study, mentions = study, study.mentions
        gold = np.flatnonzero(study.answers.is_anaphor)
        anaphors = np.sort(np.random.default_rng(seed).permutation(gold)[:MAX_EXAMPLES])
        pairs = pool(mentions, anaphors)
        links = Scope.of_pairs(pairs, np.flatnonzero(study.answers.is_right(pairs)))
        self.of_anaphor = self._written(Scope.of_mentions(mentions, anaphors), of_pairs=False)
        self.of_pair, self.of_candidate = self._written(links, of_pairs=True), self._written(links, of_pairs=False)

    def _written(self, examples: Scope, of_pairs: bool) -> list[Condition]:
        """The shortest first: of two conditions that do the same, a search takes the first."""
        features = [each for each in all_features().values() if each.of_pairs == of_pairs and len(examples)]
        texts = [text for each in features if each.name not in INCIDENTAL for text in _tests(Operand(each), examples)]
        lexicon, context = self.study.loader.lexicon, replace(self.study.loader.context, has_candidate=True)
        for name in () if of_pairs else sorted(filter(str.isidentifier, lexicon.paths.keys() - INCIDENTAL)):
            if _is_common(examples.mentions.head_in(lexicon[name])[examples.rows], examples):
                texts += [f"head in {name}", f"head not in {name}"]
        nodes = (Node(text, PLACE) for text in sorted(texts, key=len))
        return [condition for node in nodes for condition in replace(context, seen=[]).conditions(node)]


def _tests(operand: Operand, examples: Scope) -> Iterator[str]:
    column = examples.values(operand)
    if isinstance(column, WordColumn):
        for code in np.argsort(-np.bincount(column.codes), kind="stable")[:MAX_WORDS].tolist():
            if (word := column.words[code]).isidentifier() and _is_common(column.codes == code, examples):
                yield from (f"{operand} is {word}", f"not {operand} is {word}")
    elif operand.feature.kind == "yes/no":
        yield from (f"{operand}", f"not {operand}")
    elif len(known := column[np.isfinite(column)].astype(float)):
        for cut in sorted({float(f"{value:.2g}") for value in np.quantile(known, QUANTILES, method="nearest")}):
            yield from (f"{operand} {sign} {np.format_float_positional(cut, trim='-')}" for sign in ("<=", ">="))


def _is_common(holds: BoolColumn, examples: Scope) -> bool:
    documents = examples.mentions.doc[examples.rows[holds]]
    return len(documents) >= MIN_SHARE * len(examples) and len(np.unique(documents)) >= MIN_DOCUMENTS
