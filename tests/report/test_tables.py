import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from rulebridge.core.files import PACKAGE
from rulebridge.evaluation.funnels import STAGES
from rulebridge.evaluation.scores import Tally, status_scores
from rulebridge.formats import read_file
from rulebridge.report import Report
from rulebridge.report.page import render
from rulebridge.resolver import HERE, Resolver

RIGHT, WRONG = {"prefer": ["type is place"]}, {"prefer": ["closest"]}
FAR_OFF = {"anaphor": ["head is door"], **RIGHT}


@pytest.mark.parametrize(
    ("rules", "stage", "stop"),
    [
        ({"only": ["not is_name", "head is door"], "a": RIGHT}, "filter", "the rule set’s filter head is door"),
        ({"a": FAR_OFF, "b": {"anaphor": ["head is roof", "is_name"], **RIGHT}}, "No rule takes", "b is_name"),
        (
            {"a": FAR_OFF, "b": {"where": ["sentence_distance <= 1"]}},
            "among the candidates",
            "b the antecedent is no candidate: it is too many sentences back",
        ),
        ({"a": {"where": ["not is_name", "type is event"]}}, "condition", "a type is event"),
        ({"a": {"prefer": ["not is_name", "type is event", "closest"]}}, "ranks higher", "a type is event"),
        ({"a": {"prefer": ["not is_name"]}}, "ranks higher", "a a tie goes to the closest"),
        ({"a": {"prefer": ["is_name", "closest"]}, "b": WRONG}, "ranks higher", "b closest"),
        ({"a": {**RIGHT, "require": ["not is_name", "is_subject"]}, "b": WRONG}, "requirement", "a is_subject"),
        ({"a": {**WRONG, "require": ["is_name"]}, "b": {"prefer": ["is_subject"]}}, "ranks higher", "a closest"),
        ({"a": WRONG, "b": RIGHT}, "earlier one wins", "b no earlier rule fires"),
        ({"blocker": {}, "b": RIGHT}, "earlier one wins", "b no earlier rule fires"),
    ],
)
def test_a_miss_names_the_closest_rule_and_the_line_that_stopped_it(report, story, rule_set, rules, stage, stop):
    page = report(story(), "--rules", rule_set(**rules)).page
    [cause] = [cause for cause, count in page.rows("#stages") if count == "1"]
    assert stage in cause
    [[stopped, count]] = page.rows("#stops")
    assert (re.sub("(, line 1)?: ", " ", stopped, count=1), count) == (stop, "1")


def test_the_funnel_counts_mentions_gold_anaphors_and_answers(report, story, rule_set):
    rule = {"anaphor": ["not is_name", "type is not place"], "where": ["not is_name"], "prefer": ["closest"]}
    page = report(story(), "--rules", rule_set(a=rule)).page
    assert [row[1:] for row in page.rows(".funnel")] == [
        ["all mentions", "4", "1", "1", ""],
        ["not is_name", "3", "1", "1", ""],
        ["type is not place", "2", "1", "1", ""],
        ["there are candidates", "2", "1", "1", ""],
        ["not is_name", "2", "1", "1", ""],
        ["closest", "2", "1", "0", "1"],
        ["a tie goes to the closest", "2", "1", "0", ""],
        ["no earlier rule fires", "2", "1", "0", ""],
    ]


@pytest.mark.parametrize(("rule", "answers", "lost"), [(RIGHT, "1", "1"), (WRONG, "0", "")])
def test_the_funnel_goes_on_through_require(report, story, rule_set, rule, answers, lost):
    rule = {"anaphor": ["not is_name"], **rule, "require": ["not is_name", "sentence_distance is 0"]}
    page = report(story(), "--rules", rule_set(a=rule)).page
    assert [row[1:] for row in page.rows(".funnel")[-4:]] == [
        ["a tie goes to the closest", "3", "1", answers, ""],
        ["not is_name", "2", "1", answers, ""],
        ["sentence_distance is 0", "0", "0", "0", lost],
        ["no earlier rule fires", "0", "0", "0", ""],
    ]


def test_precedence_overlaps_and_the_score_without_a_rule(report, story, rule_set):
    page = report(story(), "--oracle", 2, "--rules", rule_set(a=WRONG, b=RIGHT, c=WRONG, d=FAR_OFF)).page
    sure, never = "100.0 20–100", "0.0 0–80"
    assert page.rows("#precedence") == [
        ["a", "1", "1", sure, never, sure, never, "hurts 100.0"],
        ["b", "1", "0", sure, sure, sure, "–", "none"],
        ["c", "1", "0", sure, never, sure, "–", "none"],
        ["d", "0", "0", "–", "–", "–", "–", "none"],
    ]
    assert page.rows("#rule-en-b .rivals") == [["a", "1", "1", "1", "1"], ["c", "1", "1", "0", "0"]]
    assert page.rows("#rule-en-c .rivals") == [["a", "1", "0", "1", "0"], ["b", "1", "1", "0", "0"]]
    assert page.rows("#by-distance") == [["2", "1", "100.0", never]]
    assert page.rows("#by-determiner")[0][0] == "definite"
    assert page.rows("#by-siblings")[0][0] == "no sibling"


@pytest.mark.parametrize("corpus", ["gumbridge/dev", "dirndl/train.conll"])
def test_on_a_corpus_the_tables_agree_with_the_summary_and_with_a_rerun(report, run, write, data, corpus):
    result = report(data / corpus, "--rules", "pagel2018")
    page, summary, count = result.page, result.summary, lambda cell: int(cell.replace(",", ""))
    missed = sum(count(row[1]) for row in page.rows("#stages"))
    assert round(100 - 100 * missed / summary["gold"], 1) == summary["resolution"]["r"]
    assert sum(count(row[1]) for row in page.rows("#by-distance")) == summary["gold"]
    assert sum(len(document["gold"]) for document in page.documents) == summary["gold"]
    for rule in summary["rules"]:
        *_, fired, won = page.rows(f"#rule-{rule['language']}-{rule['rule']} .funnel")
        assert count(won[2]) == rule["won"]
        assert rule["blocks"] or [*map(count, fired[2:5])] == [rule["fired"], rule["gold_anaphors"], rule["right"]]

    rule = max(summary["rules"], key=lambda rule: rule["won"])
    rerun = run(
        data / corpus, "--no-report", "--rules", write("less.yaml", f"extends: pagel2018\nwithout: {rule['rule']}")
    )
    lede = page.text(f"#rule-{rule['language']}-{rule['rule']} .lede")
    assert f"would be {rerun.summary['resolution']['f1']} " in lede
    assert f"of {rerun.summary['predicted']:,} links right" in lede


def test_without_gold_there_is_no_claim_of_precision(report, story, rule_set):
    page = report(story(gold=False), "--rules", rule_set(a=RIGHT)).page
    assert page.rows("#precedence") == [["a", "1", "1"]]
    assert not page.soup.select("#scores, #misses, .interval, .chart")


def test_the_sample_is_called_a_demonstration(report):
    assert "a demonstration with model-labelled links, not a benchmark" in report().page.text("#overview")


def test_the_setting_says_what_was_given(report, story, rule_set):
    setting = report(story(), "--gold-anaphors", "--coref", "none", "--rules", rule_set(a=RIGHT)).page.text("#setting")
    assert "Syntax given in the input Mentions given in the input (4) Coreference not used Anaphors gold" in setting


def test_unread_files_and_damaged_annotation_are_shown(cli, story, write, rule_set, read_page):
    write("story.conllu", story().read_text().replace("Entity=d0e3)", "_"))
    cli("run", "story.conllu", write("binary.conllu", b"\0\1"), "--rules", rule_set(a=RIGHT), "--out", "out")
    overview = read_page(Path("out/report.html").read_text("utf-8")).text("#overview")
    assert "Files or records not read: 1 binary.conllu" in overview
    assert "Damaged annotation: 1 story.conllu:" in overview


def test_a_rule_is_shown_as_written(report, story, write):
    rules = """
        precedence:
          - rule: roofs  # only these
            anaphor:
              - head is roof

            antecedent: none
          - building-part: {window: 7}
    """
    page = report(story(), "--lang", "en", "--rules", write("mine.yaml", rules)).page
    lines = [line.get_text() for line in page.soup.select("#rule-en-roofs pre span")]
    assert lines == ["rule: roofs  # only these", "anaphor:", "  - head is roof", "", "antecedent: none"]
    assert "window is 7" in page.text("#rule-en-building-part .source")


def test_status_scores_are_shown_when_a_model_gives_them(run, story, rule_set, read_page):
    path, rules = story(), rule_set(a=RIGHT)
    summary, outcome = run(path, "--rules", rules).summary, Resolver(rules).outcome(list(read_file(path, "en")))
    summary["status"] = status_scores(Counter({("new", "new"): 2, ("new", "old"): 1}))
    page = read_page(render(Report.of(outcome), Tally.of(outcome), summary))
    assert page.rows("#status") == [["new", "3", "100.0", "66.7", "80.0"], ["old", "0", "0.0", "–", "0.0"]]
    assert page.rows("#confusion") == [["new", "2", "1"], ["old", "·", "·"]]


def test_a_rule_shows_its_models_features_by_importance(run, story, rule_set, read_page):
    path, rules = story(), rule_set(a=RIGHT)
    model = SimpleNamespace(name="m", about="", features={}, importance=lambda: {"link": {"low": 2.5, "high": 100}})
    resolver = Resolver(rules, home=HERE)
    plain = resolver.rule_set("en")
    resolver.rule_sets["en"] = replace(plain, precedence=(replace(plain.precedence[0], models=(model,)),))
    outcome = resolver.outcome(list(read_file(path, "en")))
    page = read_page(render(Report.of(outcome), Tally.of(outcome), run(path, "--rules", rules).summary))
    assert page.rows(".importance") == [["high", "100.0"], ["low", "2.5"]]


@pytest.mark.parametrize("room", [10**6, 1500])
def test_the_page_is_the_same_however_the_run_was_divided(run, story, rule_set, monkeypatch, room):
    monkeypatch.setattr("rulebridge.report.ROOM", room)
    path, rules = story(*"abcdefghij"), rule_set(a=WRONG, b=RIGHT)
    whole, parts, tally = run(path, "--rules", rules), Report(), Tally()
    for reading in read_file(path, "en"):
        outcome = Resolver(rules, home=HERE).outcome([reading])
        parts.add(Report.of(outcome))
        tally.add(Tally.of(outcome))
    assert render(parts, tally, whole.summary) == (whole.folder / "report.html").read_text("utf-8")


def test_past_its_size_the_report_shows_a_marked_sample_with_full_counts(report, story, rule_set, monkeypatch):
    monkeypatch.setattr("rulebridge.report.ROOM", 1500)
    page = report(story(*"abcdefghij"), "--rules", rule_set(a=RIGHT)).page
    assert 0 < len(page.documents) < 10
    assert f"show {len(page.documents)} of its 10 documents" in page.text("#sampled")
    assert page.rows("#precedence")[0][:3] == ["a", "10", "10"]


def test_of_a_long_document_the_beginning_is_shown(report, story, rule_set, monkeypatch):
    for module in ("rulebridge.report", "rulebridge.report.documents"):
        monkeypatch.setattr(f"{module}.LONGEST", 25)
    page = report(story(), "--rules", rule_set(a={"anaphor": ["head in [storm, roof]"], **RIGHT})).page
    [document] = page.documents
    assert (len(document["firings"][0]), document["gold"]) == (1, [])
    assert "of 1 long document" in page.text("#cut")
    assert page.rows("#precedence")[0][:3] == ["a", "2", "2"]


def test_no_report_writes_none(run):
    assert not (run("--no-report").folder / "report.html").exists()


@pytest.mark.parametrize("options", [(), ("--gold-anaphors",)])
def test_a_set_of_blocking_rules_alone(report, story, rule_set, options):
    page = report(story(), "--rules", rule_set(blocker={}), *options).page
    assert ["No rule takes it for an anaphor", "1"] in page.rows("#stages")


def test_a_text_with_no_mention(report, write):
    page = report(write("go.conllu", "1\tGo\tgo\tVERB\t_\t_\t0\troot\t_\t_\n\n"), "--lang", "en", "--oracle", 3).page
    assert "found 0 links" in page.text("#overview .lede")


def test_a_gold_anaphor_that_is_no_mention_counts_as_a_miss(story, rule_set):
    [reading] = read_file(story(), "en")
    reading.document = replace(reading.document, mentions=reading.document.mentions[:-1])
    report = Report.of(Resolver(rule_set(a=RIGHT)).outcome([reading]))
    assert [(STAGES[stage], count) for (_, stage, *_), count in report.misses.items()] == [("mention", 1)]


def test_two_languages_and_input_that_lacks_a_layer(report, story, write):
    bare = write("bare.conllu", re.sub(r"Entity=.*", "_", story(*"abcdefgh", gold=False).read_text()))
    result = report(PACKAGE / "samples" / "en.conllu", PACKAGE / "samples" / "de.conllu", bare)
    assert len(result.page.rows("#precedence")) == len(result.summary["rules"])
    assert {document["language"] for document in result.page.documents} == {"en", "de"}
    assert "Mentions given in part of the input" in result.page.text("#setting")


def test_the_overview_says_when_only_some_documents_are_scored(report, story, rule_set, write):
    bare = write("bare.conllu", re.sub(r"\t\S*Entity=.*", "\t_", story("x", "y", gold=False).read_text()))
    page = report(story(), bare, "--lang", "en", "--rules", rule_set(a=WRONG)).page
    assert "Only 1 of the 3 documents has gold links" in page.text("#partly")
    assert "Fired Scored Won" in page.text("#precedence thead")
    assert page.rows("#precedence")[0][:4] == ["a", "3", "1", "3"]


def test_the_versions_of_the_run_are_shown(report, story, rule_set):
    result = report(story(), "--rules", rule_set(a=RIGHT))
    versions, shown = result.summary["versions"], result.page.text("#versions")
    assert f"rulebridge {versions['rulebridge']}" in shown and f"Rules {versions['languages']['en']['rules']}" in shown


def test_a_miss_outside_the_candidates_has_the_reason_and_line_that_explain_gives(report, cli, story, write):
    rule = "rule: a\nanaphor:\n- head is roof\nantecedent:\n where:\n - sentence_distance <= 5\n candidates: clauses"
    arguments = story(), "--lang", "en", "--rules", write("mine.yaml", rule)
    page = report(*arguments).page
    [reason] = page.documents[0]["absences"][0].values()
    assert "'candidates:'" in reason and reason.endswith("(mine.yaml:7)")
    assert "'candidates:'" in page.text("#stops") and "sentence" not in page.text("#stops")
    assert reason in " ".join(cli("explain", "The roof", *arguments).out.split())
