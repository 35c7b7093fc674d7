import json
import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from toy import conllu

from rulebridge import Resolver
from rulebridge.core.files import PACKAGE, SHIPPED
from rulebridge.dsl import Loader
from rulebridge.features.pool import pool
from rulebridge.lexicon import Lexicon
from rulebridge.models import load_model
from rulebridge.models.boosting import Examples
from rulebridge.models.pagel2018.train import smote
from rulebridge.training.corpus import as_raw_text, read_gold
from rulebridge.training.recipes import Recipe

SAMPLE = PACKAGE / "samples" / "en.conllu"
SMALL = {
    "boosted": ("--set", "min_examples=2", "--set", "link_trees=20", "--set", "anaphor_trees=20"),
    "pagel2018-gbm": ("--set", "link_trees=20", "--set", "anaphor_trees=20"),
}
MODEL_ALONE = """
rule: alone
models: [boosted]
anaphor: [boosted.anaphor >= 0.2]
antecedent: {prefer: [highest boosted.link]}
score: boosted.score
"""


@pytest.fixture
def train(cli):
    def run(recipe="boosted", *more, out="mine"):
        result = cli("train", recipe, SAMPLE, "--out", out, *SMALL[recipe], *more)
        assert result.status == 0, result.err
        return result

    return run


def scored_links(run, rule="mine/boosted.yaml", *more):
    return [(link["anaphor"], link["antecedent"], link["score"]) for link in run(SAMPLE, "--rules", rule, *more).links]


@pytest.mark.parametrize(("recipe", "rule"), [("boosted", "boosted"), ("pagel2018-gbm", "gbm")])
def test_a_trained_model_runs_as_a_rule_and_has_learned(train, run, recipe, rule):
    train(recipe, "--terms", "MIT")
    assert run(SAMPLE, "--rules", f"mine/{rule}.yaml").summary["recognition"]["f1"] > 50
    card = Path(f"mine/models/{rule}/model.yaml").read_text()
    assert all(
        fact in card for fact in ("format: 2", "4 documents", "terms: MIT", "link_trees: 20", "spacy_model: en_")
    )


def test_the_same_seed_gives_the_same_model(train):
    train(out="a")
    train(out="b")
    assert Path("a/models/boosted/model.yaml").read_text() == Path("b/models/boosted/model.yaml").read_text()


def test_editing_word_lists_does_not_shift_a_model(train, run, write):
    train()
    model_alone = write("mine/alone.yaml", MODEL_ALONE)  # written conditions do follow the lists
    before = scored_links(run, model_alone)
    write("lexicons/en/determiners.yaml", "groups: {indefinite: [the]}")
    write("lexicons/en/noun_classes.yaml", "groups: {animal: [roof, house]}")
    assert before
    assert scored_links(run, model_alone) == before


def test_a_model_folder_can_be_moved(train, run):
    train()
    before = scored_links(run)
    shutil.move("mine", "elsewhere")
    assert scored_links(run, "elsewhere/boosted.yaml") == before


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("model.yaml", b"word_before", b"word_bevor", "needs the feature 'word_bevor', which is missing"),
        ("model.yaml", b"format: 2", b"format: 3", "model.yaml:1: this rulebridge reads models up to format 2"),
        ("model.yaml", b"language: en", b"language: de", "this model is for 'de'"),
        ("trees.json.gz", b"\x1f\x8b", b"\x1f", "trees.json.gz: this file is damaged"),
    ],
)
def test_a_faulty_model_fails_clearly(train, cli, file, old, new, message):
    train()
    path = Path("mine/models/boosted", file)
    path.write_bytes(path.read_bytes().replace(old, new, 1))
    result = cli("run", SAMPLE, "--rules", "mine/boosted.yaml")
    assert result.status == 2
    assert message in result.err


def test_a_model_is_not_replaced_unasked(train, cli):
    train()
    assert "--force" in cli("train", "boosted", SAMPLE, "--out", "mine").err
    train("boosted", "--force")
    assert sorted(path.name for path in Path("mine").iterdir()) == ["boosted.yaml", "models"]


def test_cross_validation_pools_the_folds_into_the_card(train, write):
    never = write("never.yaml", "rule: never\nantecedent: {where: is_name, require: word_count > 99}")
    trained = train("boosted", "--folds", 4, "--runs", "folds", "--rules", never)
    assert not Path("folds/never-given/links.jsonl").read_text()
    assert json.loads(Path("folds/never-given-gold-anaphors/summary.json").read_text())["recognition"]["r"] == 100
    summary = json.loads(Path("folds/boosted-given/summary.json").read_text())
    assert summary["documents"] == 4
    assert re.search(r"standard deviation.*\n.*\n.*\n *never, given .* 0(\.0)? to 0(\.0)? +0\.0", trained.out)
    assert f"resolution F1: {summary['resolution']['f1']}" in Path("mine/models/boosted/model.yaml").read_text()


def test_cross_validated_runs_can_be_compared(train, cli):
    train("boosted", "--folds", 4, "--runs", "folds", "--rules", "building-part")
    folders = Path("folds/building-part-given"), Path("folds/boosted-given")
    compared = json.loads(cli("compare", *folders, "--json").out)["resolution"]
    for side, folder in zip(("before", "after"), folders, strict=True):
        assert compared[side] == json.loads((folder / "summary.json").read_text())["resolution"]


def test_gold_links_keep_their_words_in_raw_text():
    def anaphors(readings):
        return [each.document.phrase(*span).text for each in readings for span in each.gold.links]

    given = read_gold([SAMPLE], "en")
    assert anaphors(as_raw_text(given, Lexicon("en"))) == anaphors(given) != []


def test_unknown_recipes_and_settings_get_a_suggestion(cli):
    assert "did you mean 'boosted'" in cli("train", "bosted", SAMPLE).err
    assert "did you mean 'link_trees'" in cli("train", "boosted", SAMPLE, "--set", "link_tree=1").err


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("anaphor_trees=0", "must be above 0"),
        ("anaphor_trees=1.5", "must be a whole number"),
        ("anaphor_leaves=1", "must be from 2 to"),
        ("learning_rate=nan", "must be a number"),
        ("vector_dimensions=-1", "not below 0"),
    ],
)
def test_a_bad_number_is_refused(cli, setting, message):
    result = cli("train", "boosted", SAMPLE, "--set", setting)
    assert result.status == 2 and message in result.err


@pytest.mark.parametrize("recipe", SMALL)
def test_links_in_one_document_are_too_few(cli, write, recipe):
    corpus = write("few.conllu", conllu("[A house]h stood . [The roof]<h fell .", "[A dog] barked ."))
    result = cli("train", recipe, corpus, "--lang", "en")
    assert result.status == 2 and "too few gold links" in result.err


def test_the_rule_looks_as_far_as_its_model_was_trained_to(train):
    train("pagel2018-gbm", "--set", "window=7")
    assert Loader(Lexicon("en")).rule_set("mine/gbm.yaml").precedence[0].antecedent.window == 7


@pytest.mark.parametrize(
    "parameters",
    ["{min_link: 0.999}", "\n  min_link: 0.999  # a guess", "\n  min_link:\n    try: [0.5]\n    default: 0.999"],
)
def test_a_threshold_is_filled_in_however_the_rule_is_laid_out(parameters):
    rule = f"rule: mine\nparameters: {parameters}\nabout: 'min_link: 0.5'\n"
    assert Recipe({}, None, rule).rule_with({"min_link": 0.25, "unused": 1}) == rule.replace("0.999", "0.25")


@pytest.mark.parametrize("format", ["conllu", "jsonl"])
@pytest.mark.parametrize("recipe", ["boosted", "analyser"])
def test_uncorrected_predictions_are_not_learned_from(cli, write, format, recipe):
    texts = [write(f"{name}.txt", f"{name} bought a house. It is old. The roof leaks.") for name in ("Ann", "Tom")]
    assert cli("run", *texts, "--lang", "en", "--rules", "symbolic", "--write", format, "--out", "out").status == 0
    result = cli("train", recipe, f"out/{format}")
    assert result.status == 2 and "predict" in result.err


def linked_text(number, confidence):
    text = f"We saw a dax on day {number}. The blick fell."
    link = {"anaphor": [text.index("The"), text.index(" fell")], "antecedent": [7, 12], "confidence": confidence}
    return json.dumps({"id": str(number), "lang": "en", "text": text, "links": [link]}) + "\n"


def test_a_further_corpus_is_learned_from_as_far_as_it_is_sure(train, write):
    def probability(*more):
        train("boosted", "--force", *more)
        table = Resolver().answers(read_gold([write("new.jsonl", linked_text(99, 3))], "en"))
        return load_model(Path("mine/models/boosted"), "en").value("anaphor", table.mentions)[table.is_anaphor][0]

    doubtful, sure = (write(f"{c}.jsonl", "".join(linked_text(n, c) for n in range(40))) for c in (1, 3))
    assert 0.4 < probability("--also", doubtful) < 0.6 < 0.8 < probability("--also", sure)


@pytest.mark.parametrize(("language", "message"), [("en", "in the main corpus already"), ("de", "one language")])
def test_an_unfit_further_corpus_is_refused(cli, language, message):
    assert message in cli("train", "boosted", SAMPLE, "--also", SAMPLE.with_stem(language)).err


def test_only_the_shortlist_is_ranked_and_the_rest_is_explained(train):
    train("boosted", "--set", "shortlist_size=2")
    model, table = load_model(Path("mine/models/boosted"), "en"), Resolver().answers(read_gold([SAMPLE], "en"))
    pairs = pool(table.mentions, np.flatnonzero(table.is_anaphor))
    link = model.value("link", pairs)
    is_first_of_entity = pairs.entities.first() == np.arange(len(pairs))
    assert pairs.rivals.total((link > 0) & is_first_of_entity).max() == 2
    assert model.explain(pairs, int(np.flatnonzero(link == 0)[0]))


def test_a_recipe_can_write_a_rule_set(cli, write):
    write("set.yaml", "extends: pagel2018-gbm\nrule: |\n  precedence:\n    - gbm: {min_link: 0.9}\n")
    assert cli("train", "set.yaml", SAMPLE, "--out", "mine", *SMALL["pagel2018-gbm"]).status == 0
    assert re.fullmatch(r"precedence:\s+- gbm: {min_link: (?!0\.9})[\d.]+}\s*", Path("mine/gbm.yaml").read_text())


def test_a_new_language_needs_no_word_lists_or_count_tables(cli, run, write):
    write("lexicons/xx/language.yaml", "spacy_model: none\nspacy_model_version: 1")
    assert cli("train", "boosted", SAMPLE, "--lang", "xx", *SMALL["boosted"]).status == 0
    assert run(SAMPLE, "--lang", "xx", "--rules", "boosted").summary["recognition"]["f1"] > 50


def test_only_some_kinds_start_from_a_trained_model(cli):
    result = cli("train", "boosted", SAMPLE, "--from", "boosted")
    assert result.status == 2 and "leave out --from" in result.err


def test_smote_makes_up_examples_between_the_real_ones():
    random = np.random.default_rng(0)
    is_right = np.arange(500) < 10
    matrix = np.column_stack([random.random(500) + 5 * is_right, random.integers(3, size=500)]).astype(np.float32)
    sampled = smote(Examples(matrix, is_right), seed=0)
    made_up = sampled.matrix[sampled.labels][10:]
    assert (len(made_up), (~sampled.labels).sum()) == (20, 40)
    assert matrix[:10, 0].min() <= made_up[:, 0].min() <= made_up[:, 0].max() <= matrix[:10, 0].max()
    assert set(made_up[:, 1]) <= {0, 1, 2}


def test_a_recipe_can_extend_another(cli):
    assert cli("train", "boosted-small", SAMPLE, "--out", "mine", "--set", "link_trees=7").status == 0
    card = Path("mine/models/boosted/model.yaml").read_text()
    assert all(fact in card for fact in ("link_trees: 7", "anaphor_leaves: 5", "sentence_distance"))
    assert "word_before" not in card


def test_a_model_can_be_like_that_of_another_recipe(write):
    text = """
        models:
          mine:
            kind: gbm
            like: pagel2018-gbm
            settings: {window: 9, smote: }
            inputs: {anaphor: [head, role], link: }
        without: role
        settings: {link_trees: 7}
        rule: "rule: mine"
    """
    spec = Recipe.find(str(write("mine.yaml", text)), Loader(Lexicon("en"))).specs["mine"]
    assert [spec.setting(name, int) for name in ("window", "link_trees", "anaphor_trees")] == [9, 7, 300]
    assert "smote" not in spec.settings and spec.inputs == {"anaphor": ["head"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("extends: mine", "mine.yaml:1: 'mine' is no recipe that this one can build on"),
        ("extends: boosted\nsettings:\n  link_tree: 1", "mine.yaml:3: unknown setting 'link_tree'"),
        ("extends: boosted\nsettings:\n  anaphor_trees: many", "mine.yaml:3: the setting 'anaphor_trees' must be"),
        ("extends: boosted\nrule: none", "the text of a rule"),
    ],
)
def test_a_faulty_recipe_is_refused_with_its_line(cli, write, text, message):
    write("rules/library/recipes/mine.yaml", text)
    assert message in cli("train", "mine", SAMPLE).err


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("name", ["boosted", "pagel2018-gbm", "hou2018"])
def test_a_shipped_rule_is_its_recipes_but_for_the_thresholds(name, language):
    recipe = Recipe.find(name, Loader(Lexicon(language)))
    shipped = (SHIPPED / "rules" / language / f"{recipe.rule_name}.yaml").read_text()
    assert re.sub(r"0\.\d+", "", shipped).strip() == re.sub(r"0\.\d+", "", recipe.rule).strip()
