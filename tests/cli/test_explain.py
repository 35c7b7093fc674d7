import pytest
from toy import conllu


@pytest.fixture
def explain(cli, project):
    def run(phrase, *more, rules="part"):
        result = cli("explain", phrase, "corpus", "--lang", "en", "--rules", rules, *more)
        return " ".join((result.out if result.status == 0 else f"status {result.status} {result.err}").split())

    return run


def test_a_link_with_its_parse_values_and_ranking(explain):
    out = explain("the ROOF")
    assert "> roof roof NOUN nsubj hid" in out and "4 pass head in parts_of_mine head = roof" in out
    assert "2 candidates 7 2 left after sentence_distance <= 1 8 1 left after type is place" in out
    assert "1 A house (expected) 1 5" in out and 'Result: part links "The roof" to "A house"' in out


def test_the_first_line_that_fails_is_marked_and_the_rest_still_shown(explain):
    out = explain("leaf")
    assert "3 FAIL determiner is definite determiner = indefinite <- the first to fail 4 FAIL head in" in out
    assert out.count("<-") == 1 and 'no rule takes it Gold: an anaphor, linked to "a tree"' in out


def test_why_the_right_antecedent_was_not_chosen(explain):
    out = explain("The door")
    assert "part: finds no antecedent" in out and "\"the sun\" fails line 8, 'type is place': type = " in out
    assert '"A house": the antecedent is not among the candidates: it is too many sentences back' in out
    assert "its sentence_distance is 2, and the window is 1 (part.yaml:7)" in out
    out = explain("The roof", "--antecedent", "a tree")
    assert "\"a tree\" (expected) fails line 8, 'type is place': type = plant" in out
    assert "it does not end before the anaphor starts" in explain("The roof", "--antecedent", "the sun")


def test_a_missed_gold_link_gets_the_report_s_account(explain):
    assert "Missed" not in explain("The roof")
    assert explain("A leaf").endswith("Missed: in part, the anaphor fails 'determiner is definite' (part.yaml:3)")
    assert "Missed: in part, the antecedent is not among the candidates: it is too many" in explain("The door")


def test_a_refused_candidate_is_shown_with_its_ranking(explain, write):
    rule = "rule: r\nantecedent:\n  require:\n    - not is_name\n    - type is {}"
    write("rules/en/r.yaml", rule.format("place"))
    out = explain("The roof", rules="r")
    assert "r: refuses its first candidate at 'type is place'" in out and "1 a tree 1 2 A house (expected) 1" in out
    assert "4 pass not is_name is_name = no 5 FAIL type is place type = plant" in out and "Result: no link" in out
    write("rules/en/r.yaml", rule.format("plant"))
    assert "r: wins" in (out := explain("The roof", rules="r")) and "5 pass type is plant" in out


def test_filter_blocking_and_precedence(explain, write):
    rules = """
        anaphor: [not head is door]
        precedence:
          - {rule: stop, anaphor: ['any of': [head is sun, verb: [head is rose]]], antecedent: none}
          - part
          - {rule: late, antecedent: {prefer: closest}}
        """
    write("rules/en/set.yaml", rules)
    assert "late: fires, but part comes first" in explain("The roof", rules="set")
    assert "the rule set's own line 'not head is door' stops it" in explain("The door", rules="set")
    assert 'late links "The door"' in explain("The door", "--gold-anaphors", rules="set")
    out = explain("the sun", rules="set")
    assert "no link; stop blocks it" in out and 'no "The roof hid the sun" 3 no head is rose head = hid' in out


def test_the_rules_that_came_closest_are_named(explain, write):
    write("rules/en/set.yaml", "precedence: [{rule: far, anaphor: is_name, antecedent: {prefer: closest}}, part]")
    assert "takes it Close: part finds no antecedent Gold" in explain("The door", rules="set")
    assert "takes it Close: far stops at 'is_name' Gold" in explain("A leaf", rules="set")


def test_a_later_occurrence(explain, write):
    write("corpus/b.conllu", conllu(second="[A hut]:place fell . [The roof] broke ."))
    assert "--nth 2" in explain("The roof")
    assert 'to "A hut"' in explain("The roof", "--nth", 2) and 'to "A hut"' in explain("The roof", "--doc", "second")
    assert "no document 'secnd'; did you mean 'second'?" in explain("The roof", "--doc", "secnd")
    assert "status 2 --nth is 3, but 'The roof' occurs 2 times" in explain("The roof", "--nth", 3)


def test_a_phrase_that_no_rule_can_see(explain):
    assert explain("the moon") == "status 2 'the moon' does not occur in the text"
    assert explain("hid").endswith("is not a mention, so no rule sees it; the mentions there are: The roof | the sun")


@pytest.mark.parametrize("phrase", ["The roof", "the moon"])
def test_a_file_that_cannot_be_read_is_named(explain, write, phrase):
    write("corpus/0.conllu", b"\0\1")
    assert explain(phrase).startswith("status 2 Files or records not read: 1 corpus/0.conllu: this is a binary file")


def test_the_gold_antecedent_shown_is_one_that_ends_before_the_anaphor(explain, write):
    write("corpus/b.conllu", conllu(second="[A hut]h fell . [The ruin near [the wall]<h]h stayed ."))
    assert 'Gold: an anaphor, linked to "A hut" Missed' in explain("the wall")


@pytest.mark.parametrize("phrase", ["in das Dach", "das Dach", "Dach"])
def test_a_german_phrase_with_or_without_its_preposition_and_article(cli, write, phrase):
    text = conllu("[Ein Haus] stand . Regen drang in [das Dach] .").replace("DET\t_\t_", "DET\t_\tPronType=Art")
    out = cli("explain", phrase, write("a.conllu", text), "--lang", "de", "--rules", "building-part").out
    assert 'links "das Dach" to "Ein Haus"' in out


@pytest.mark.parametrize("option", [["--text"], []])
def test_a_typed_sentence(cli, project, option):
    out = cli("explain", "The roof", *option, "We bought a house. The roof was old.", "--rules", "part").out
    assert 'part links "The roof" to "a house"' in out


def test_a_model_s_reasons(explain, write):
    write("rules/en/m.yaml", "rule: m\nmodels: [joint]\nantecedent: {prefer: highest joint.link}")
    out = explain("The roof", rules="m")
    assert "highest joint.link" in out and "Model joint, on the antecedent Value Contribution" in out
