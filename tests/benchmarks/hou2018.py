"""The comparisons of Hou et al. 2018, tables 7, 8, 15, 16 and 18, on GUMBridge and DIRNDL, as Markdown.

    python tests/benchmarks/hou2018.py DATA [--corpus gumbridge|dirndl] [--tables status antecedents resolution]

Every row is a shipped recipe with other settings. GUMBridge trains on train and tests on dev; DIRNDL is pooled over
its story folds. Each p-value compares a row with the earlier one that its column "Against" names. The randomisation
test swaps whole documents or, in DIRNDL, which repeats its news, whole stories.
"""

import argparse
import csv
from collections import Counter
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from rulebridge.dsl import Loader
from rulebridge.engine import resolve
from rulebridge.evaluation.answers import Outcome
from rulebridge.evaluation.scores import figures, percent, status_scores
from rulebridge.evaluation.significance import mcnemar, randomisation
from rulebridge.models import load_model
from rulebridge.resolver import Resolver
from rulebridge.training.corpus import into_folds, read_gold
from rulebridge.training.examples import Setup
from rulebridge.training.recipes import Recipe
from rulebridge.training.trainer import Trainer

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

    def __init__(self, parts, splits, scratch, stories=None):
        self.splits, self.scratch, self.folders = splits, Path(scratch), {}
        self.folds = parts
        resolvers = {coref: Resolver(coref=coref) for coref in ("given", "none")}
        self.loader = resolvers["given"].loader(parts[0][0].document.language)
        self.parts = {coref: list(map(resolver.answers, parts)) for coref, resolver in resolvers.items()}
        tables = [test.mentions for test in self.tests("given")]
        documents = [table.document(row).id for table in tables for row in table.index]
        self.story = np.unique([stories[doc] if stories else doc for doc in documents], return_inverse=True)[1]
        self.gold = sum(test.total for test in self.tests("given"))

    @classmethod
    def gumbridge(cls, data, scratch):
        train, dev = (read_gold([data / "gumbridge" / split], "en") for split in ("train", "dev"))
        return cls([*into_folds(train, "5", 0), dev], [(range(5), 5)], scratch)

    @classmethod
    def dirndl(cls, data, scratch):
        readings = read_gold([data / "dirndl" / f"{split}.conll" for split in ("train", "dev")], "de")
        folds = range(len(parts := into_folds(readings, str(data / "dirndl" / "folds.tsv"), 0)))
        table = csv.DictReader((data / "dirndl" / "folds.tsv").read_text().splitlines(), delimiter="\t")
        splits = [([other for other in folds if other != fold], fold) for fold in folds]
        return cls(parts, splits, scratch, {row["doc"]: row["story"] for row in table})

    def trained(self, recipe, model, settings, coref):
        """For each split, the folder with one model of a recipe, and the recipe's rule."""
        if (key := (recipe, model, str(settings), coref)) not in self.folders:
            found = Recipe.find(recipe, self.loader, [f"{model}.{name}={value}" for name, value in settings.items()])
            found = replace(found, specs={model: found.specs[model]})
            trainer = Trainer(found, Setup(self.loader, coref, anaphor=found.anaphor), self.folds)
            self.folders[key] = [self.scratch / f"{len(self.folders)}-{test}" for _, test in self.splits]
            for (_, test), folder in zip(self.splits, self.folders[key], strict=True):
                trainer.write(folder, {}, lambda share: None, without=test)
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

    def randomised(self, first, second, gold):
        """Each system is two columns over the test rows: its hits and its answers."""
        counts = (np.column_stack([np.bincount(self.story, column) for column in both]) for both in (first, second))
        return shown(randomisation(*counts, gold))

    def accuracy_tests(self, first, second, asked):
        """McNemar's test, as in the paper, and the randomisation test, which does not take items as independent."""
        items = shown(mcnemar(int((first & ~second).sum()), int((second & ~first).sum())))
        return items, self.randomised((first, asked), (second, asked), asked.sum())


def status(corpus):
    """Tables 7 and 8."""
    tests, right, found, classes = corpus.tests("given"), {}, {}, {}
    gold = np.array([label for test in tests for label in test.status])
    bridging, asked = gold[np.concatenate([test.is_anaphor for test in tests])][0], gold != ""
    heading("", "Model", "Against", "Accuracy", "McNemar", "p", "Bridging P", "R", "F1", "p")
    for number, (name, against, settings) in enumerate(STATUS, 1):
        folders = corpus.trained("hou2018", "cascade", settings, "given")
        models = [load_model(folder / "models" / "cascade", corpus.loader.language) for folder in folders]
        columns = (model.features["cascade.status"](test.mentions) for model, test in zip(models, tests, strict=True))
        predicted = np.array([label for column in columns for label in column])
        scores = status_scores(Counter(zip(gold[asked], predicted[asked], strict=True)))
        right[number], says_yes = asked & (predicted == gold), asked & (predicted == bridging)
        found[number], classes[number] = (says_yes & right[number], says_yes), scores["classes"]
        p_all = corpus.accuracy_tests(right[against], right[number], asked) if against else (None, None)
        p_bridging = against and corpus.randomised(found[against], found[number], (gold == bridging).sum())
        of_bridging = [scores["classes"][bridging][figure] for figure in ("p", "r", "f1")]
        line(number, name, against, scores["accuracy"], *p_all, *of_bridging, p_bridging)
    heading("F1 by label", "Gold", *classes)
    for label, first in classes[1].items():
        line(f"`{label}`", first["gold"], *(of_row[label]["f1"] for of_row in classes.values()))


def antecedents(corpus):
    """Tables 15 and 16."""
    right, asked = {}, np.concatenate([test.is_anaphor for test in corpus.tests("given")])
    heading("", "Model", "Against", "Accuracy", "McNemar", "p")
    for number, (name, against, settings, trained_with, tested_with) in enumerate(ANTECEDENTS, 1):
        runs = zip(corpus.trained("hou2018", "joint", settings, trained_with), corpus.tests(tested_with), strict=True)
        outcomes = [corpus.outcome(selection(folder, settings), [folder], test, True) for folder, test in runs]
        right[number] = np.concatenate([outcome.right_rank == 0 for outcome in outcomes])
        p_values = corpus.accuracy_tests(right[against], right[number], asked) if against else (None, None)
        line(number, name, against, percent(int(right[number].sum()), corpus.gold), *p_values)


def selection(folder, settings):
    """A rule set that only ranks, within the model's window if it has one."""
    window = settings.get("candidates", "scope")
    where = "" if window == "scope" else f"where: [sentence_distance <= {window}], "
    rule = f"{{rule: selection, models: [joint], antecedent: {{{where}prefer: [highest joint.link]}}}}"
    (folder / "selection.yaml").write_text(f"precedence: [{rule}]\nfallback: {rule}\n")
    return folder / "selection.yaml"


def resolution(corpus):
    """Table 18."""
    found = {}
    heading("", "Model", "Against", "P", "R", "F1", "p")
    for number, (name, against, recipe, trained_with, tested_with) in enumerate(RESOLUTION, 1):
        whole = Recipe.find(recipe, corpus.loader)
        trained = [corpus.trained(recipe, model, {}, trained_with) for model in whole.specs]
        runs = zip(corpus.tests(tested_with), *trained, strict=True)
        outcomes = [corpus.outcome(whole.rule_name, folders, test) for test, *folders in runs]
        found[number] = np.hstack([[outcome.right_rank == 0, outcome.is_linked] for outcome in outcomes])
        scores = figures(*found[number].sum(axis=1).tolist(), corpus.gold)
        line(
            number,
            name,
            against,
            *scores.values(),
            against and corpus.randomised(found[against], found[number], corpus.gold),
        )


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
