"""The figures in summary.json, on a text small enough to count."""

from toy import conllu

TEXT = (
    "[A house]h stood near [a tree]t . [We] sold [it]h . [The roof]<h hid [a car] . [The door]<h hid [the sun] . "
    "[A leaf]<t fell ."
)
RULES = """
    precedence:
      - {rule: never, anaphor: head is moon, antecedent: {prefer: closest}}
      - {rule: roof, anaphor: head is roof, antecedent: {prefer: closest}}
      - {rule: definite, anaphor: determiner is definite, antecedent: {where: sentence_distance <= 1}}
    """


def summary_of(write, run, *options, text=TEXT, rules=RULES):
    return run(
        write("in.conllu", conllu(text)), "--lang", "en", "--rules", write("r.yaml", rules), "--no-report", *options
    ).summary


def test_every_gold_anaphor_counts_and_any_mention_of_the_entity_is_right(write, run):
    summary = summary_of(write, run)
    assert (summary["gold"], summary["predicted"]) == (3, 3)
    assert summary["recognition"] == {"p": 66.7, "r": 66.7, "f1": 66.7}
    assert summary["resolution"] == {"p": 33.3, "r": 33.3, "f1": 33.3}


def test_a_rule_s_precision_is_over_its_firings_and_a_share_of_nothing_is_null(write, run):
    never, _, definite = summary_of(write, run)["rules"]
    assert (definite["fired"], definite["won"], definite["anaphor_precision"]) == (3, 2, 66.7)
    assert (definite["link_precision"], definite["precision_over_wins"], definite["pool_holds_answer"]) == (
        [33.3],
        0,
        50,
    )
    assert (never["fired"], never["anaphor_precision"], never["link_precision"]) == (0, None, [None])


def test_the_oracle_accepts_any_of_the_first_candidates(write, run):
    rules = "rule: r\nanaphor: head in [roof, door]\nantecedent: {prefer: closest}"
    assert [at["p"] for at in summary_of(write, run, "--oracle", 3, rules=rules)["oracle"]] == [50, 50, 100]


def test_antecedent_accuracy_is_recall_on_gold_anaphors(write, run):
    rules = RULES + "fallback: {rule: rest, antecedent: {prefer: head is tree}}"
    summary = summary_of(write, run, "--gold-anaphors", rules=rules)
    assert (summary["recognition"]["f1"], summary["antecedent_accuracy"]) == (100, 66.7)


def test_without_gold_links_no_precision_is_claimed(write, run):
    summary = summary_of(write, run, text="[A house] fell . [The roof] broke .")
    assert summary["predicted"] == 1 and "resolution" not in summary and "anaphor_precision" not in summary["rules"][1]
