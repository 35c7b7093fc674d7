"""The comparisons of Hou et al. 2018, tables 7, 8, 15, 16 and 18, on GUMBridge and DIRNDL, as Markdown.

    python tests/benchmarks/hou2018.py DATA [--corpus gumbridge|dirndl] [--tables status antecedents resolution]

Every row is a shipped recipe with other settings. GUMBridge trains on train and tests on dev; DIRNDL is pooled over
its story folds. Each p-value compares a row with the earlier one that its column "Against" names.
"""

import argparse
from collections import Counter
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from rulebridge.building.corpus import into_folds, read_gold
from rulebridge.building.training import Recipe, Training
from rulebridge.dsl import Loader
from rulebridge.engine import resolve
from rulebridge.evaluation.answers import Outcome
from rulebridge.evaluation.scores import figures, percent, status_scores
from rulebridge.evaluation.significance import mcnemar, randomisation
from rulebridge.models import load_model
from rulebridge.pipeline import Resolver

LOCAL = {"cascade": "no"}
STATUS = [  # name, the row to compare with, settings
    ("Nissim", None, LOCAL | {"learner": "tree", "features": "p"}),
    ("Nissim + g", 1, LOCAL | {"learner": "tree", "features": "p, g"}),
    ("Nissim + g + f", 2, LOCAL | {"learner": "tree"}),
    ("RahmanNg", 1, LOCAL | {"learner": "svm", "features": "p"}),
    ("RahmanNg + g", 4, LOCAL | {"learner": "svm", "features": "p, g"}),
    ("RahmanNg + g + f", 5, LOCAL | {"learner": "svm"}),
    ("Collective without relations", 6, LOCAL | {"relations": "no"}),
    ("Collective", 6, LOCAL),
    ("CascadedCollective", 8, {}),
    ("CascadedCollective without f", 9, {"features": "p, g"}),
]
PAIRWISE = {"siblings": "no", "learner": "svm", "candidates": "2"}
POESIO = PAIRWISE | {"features": "poesio, salience"}
ANTECEDENTS = [  # name, the row to compare with, settings, coreference in training and in testing
    ("baseline1_NB", None, POESIO | {"learner": "bayes"}, "given", "given"),
    ("baseline2_NB", 1, POESIO | {"learner": "bayes", "candidates": "5"}, "given", "given"),
    ("baseline3_SVM", 1, POESIO, "given", "given"),
    ("local1_SVM", 3, PAIRWISE | {"features": "salience, prepositions"}, "given", "given"),
    ("local2_SVM", 4, PAIRWISE, "given", "given"),
    ("local3_SVM", 5, PAIRWISE | {"candidates": "scope"}, "given", "given"),
    ("local_MLN", 6, {"siblings": "no"}, "given", "given"),
    ("joint_me", 7, {}, "given", "given"),
    ("joint_mm", 8, {}, "none", "none"),
    ("joint_me_mm", 9, {}, "given", "none"),
]
RESOLUTION = [  # name, the row to compare with, recipe, coreference in training and in testing
    ("pairwise", None, "hou2018-pairwise", "none", "none"),
    ("pipeline", 1, "hou2018", "given", "none"),
    ("pairwise, with coreference", 1, "hou2018-pairwise", "given", "given"),
    ("pipeline, with coreference", 3, "hou2018", "given", "given"),
]


class Corpus:
    """Pairs of training parts and a test part, with the models trained on them."""

    def __init__(self, parts, splits, scratch):
        self.splits, self.scratch, self.folders = splits, Path(scratch), {}
        resolvers = {coref: Resolver(coref=coref) for coref in ("given", "none")}
        self.loader = resolvers["given"].loader(parts[0][0].document.language)
        self.parts = {coref: list(map(resolver.answers, parts)) for coref, resolver in resolvers.items()}

    @classmethod
    def gumbridge(cls, data, scratch):
        train, dev = (read_gold([data / "gumbridge" / split], "en") for split in ("train", "dev"))
        return cls([*into_folds(train, "5", 0), dev], [(range(5), 5)], scratch)

    @classmethod
    def dirndl(cls, data, scratch):
        readings = read_gold([data / "dirndl" / f"{split}.conll" for split in ("train", "dev")], "de")
        folds = range(len(parts := into_folds(readings, str(data / "dirndl" / "folds.tsv"), 0)))
        return cls(parts, [([other for other in folds if other != fold], fold) for fold in folds], scratch)

    def trained(self, recipe, model, settings, coref):
        """For each split, the folder with one model of a recipe, and the recipe's rule."""
        if (key := (recipe, model, str(settings), coref)) not in self.folders:
            found = Recipe.find(recipe, self.loader, [f"{model}.{name}={value}" for name, value in settings.items()])
            training = Training(replace(found, specs={model: found.specs[model]}), self.loader)
            self.folders[key] = [self.scratch / f"{len(self.folders)}-{test}" for _, test in self.splits]
            for (train, _), folder in zip(self.splits, self.folders[key], strict=True):
                training.write([self.parts[coref][number] for number in train], folder, lambda share: None)
        return self.folders[key]

    def tests(self, coref):
        return [self.parts[coref][test] for _, test in self.splits]

    def outcome(self, rules, folders, test, gold_anaphors=False):
        loader = Loader(self.loader.lexicon)
        loader.first = list(folders)
        rule_set = loader.rule_set(rules)
        if gold_anaphors:
            rule_set = replace(rule_set, precedence=())
        return Outcome(resolve(rule_set, test.mentions, test.anaphor_spans if gold_anaphors else None), test)


def status(corpus, rows=STATUS):
    """Tables 7 and 8. McNemar's test is on all mentions, and the randomisation test on the F1 of bridging."""
    tests, right, found, classes = corpus.tests("given"), [], [], {}
    gold = np.concatenate([list(test.status[test.status.known]) for test in tests])
    is_anaphor = np.concatenate([test.is_anaphor[test.status.known] for test in tests])
    doc = np.concatenate([n * 10_000 + test.mentions.doc[test.status.known] for n, test in enumerate(tests)])
    doc, bridging = np.unique(doc, return_inverse=True)[1], gold[is_anaphor][0]
    heading("", "Model", "Against", "Accuracy", "p", "Bridging P", "R", "F1", "p")
    for number, (name, against, settings) in enumerate(rows, 1):
        predicted = []
        for folder, test in zip(corpus.trained("hou2018", "cascade", settings, "given"), tests, strict=True):
            model = load_model(folder / "models" / "cascade", corpus.loader.language)
            predicted += model.features["cascade.status"](test.mentions)[test.status.known]
        scores, says_yes = status_scores(Counter(zip(gold, predicted, strict=True))), np.array(predicted) == bridging
        right.append(gold == np.array(predicted))
        found.append(np.column_stack([np.bincount(doc, says_yes & right[-1]), np.bincount(doc, says_yes)]))
        classes[number] = scores["classes"]
        of_bridging = [scores["classes"][bridging][figure] for figure in ("p", "r", "f1")]
        p_all = against and paired(right[against - 1], right[-1])
        p_bridging = against and shown(randomisation(found[against - 1], found[-1], is_anaphor.sum()))
        line(number, name, against, scores["accuracy"], p_all, *of_bridging, p_bridging)
    heading("F1 by label", "Gold", *classes)
    for label, first in classes[1].items():
        line(f"`{label}`", first["gold"], *(of_row[label]["f1"] for of_row in classes.values()))


def antecedents(corpus, rows=ANTECEDENTS):
    """Tables 15 and 16, with McNemar's test."""
    right = []
    heading("", "Model", "Against", "Accuracy", "p")
    for number, (name, against, settings, trained_with, tested_with) in enumerate(rows, 1):
        runs = list(
            zip(corpus.trained("hou2018", "joint", settings, trained_with), corpus.tests(tested_with), strict=True)
        )
        outcomes = [corpus.outcome(selection(folder, settings), [folder], test, True) for folder, test in runs]
        right.append(np.concatenate([outcome.right_rank == 0 for outcome in outcomes]))
        accuracy = percent(int(right[-1].sum()), sum(test.total for _, test in runs))
        line(number, name, against, accuracy, against and paired(right[against - 1], right[-1]))


def selection(folder, settings):
    """A rule set that only ranks, within the model's window if it has one."""
    window = settings.get("candidates", "scope")
    where = "" if window == "scope" else f"where: [sentence_distance <= {window}], "
    rule = f"{{rule: selection, models: [joint], antecedent: {{{where}prefer: [highest joint.link]}}}}"
    (folder / "selection.yaml").write_text(f"precedence: [{rule}]\nfallback: {rule}\n")
    return folder / "selection.yaml"


def resolution(corpus, rows=RESOLUTION):
    """Table 18, with the randomisation test on F1."""
    found = []
    heading("", "Model", "Against", "P", "R", "F1", "p")
    for number, (name, against, recipe, trained_with, tested_with) in enumerate(rows, 1):
        whole, tests, counts = Recipe.find(recipe, corpus.loader), corpus.tests(tested_with), []
        trained = [corpus.trained(recipe, model, {}, trained_with) for model in whole.specs]
        for test, *folders in zip(tests, *trained, strict=True):
            outcome, doc = corpus.outcome(whole.rule_name, folders, test), test.mentions.doc
            columns = outcome.right_rank == 0, outcome.is_linked
            counts.append(np.column_stack([np.bincount(doc, column) for column in columns]))
        found.append(np.vstack(counts))
        gold = sum(test.total for test in tests)
        scores = figures(*found[-1].sum(axis=0).tolist(), gold)
        line(
            number,
            name,
            against,
            *scores.values(),
            against and shown(randomisation(found[against - 1], found[-1], gold)),
        )


def paired(first, second):
    return shown(mcnemar(int((first & ~second).sum()), int((second & ~first).sum())))


def shown(p):
    return "<0.001" if p < 0.001 else f"{p:.3f}" if p < 0.1 else f"{p:.2f}"


def heading(*cells):
    print()
    line(*cells)
    print("|---" * len(cells) + "|")


def line(*cells):
    print("|", " | ".join("–" if cell is None else str(cell) for cell in cells), "|", flush=True)


def main():
    tables = {table.__name__: table for table in (status, antecedents, resolution)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path, help="the folder with gumbridge/ and dirndl/")
    parser.add_argument("--corpus", nargs="+", choices=["gumbridge", "dirndl"], default=["gumbridge", "dirndl"])
    parser.add_argument("--tables", nargs="+", choices=list(tables), default=list(tables))
    arguments = parser.parse_args()
    for name in arguments.corpus:
        with TemporaryDirectory() as scratch:
            corpus = getattr(Corpus, name)(arguments.data, scratch)
            for table in arguments.tables:
                print(f"\n{name}, {table}")
                tables[table](corpus)


if __name__ == "__main__":
    main()
