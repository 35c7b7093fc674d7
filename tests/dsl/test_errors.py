"""A faulty rule is refused with its file, its line and a way to mend it."""

import pytest
from toy import load

from rulebridge.core.errors import RulebridgeError

pytestmark = pytest.mark.usefixtures("write")

QUOTE = "put quotes around"


def faults(text):
    with pytest.raises(RulebridgeError) as caught:
        load(text)
    return str(caught.value).splitlines()


@pytest.mark.parametrize(
    ("condition", "message"),
    [
        ("is_pronon", "unknown feature 'is_pronon'; did you mean 'is_pronoun'?"),
        ("not haed is roof", "did you mean 'head'?"),
        ("determiner is definit", "unknown value 'definit' for 'determiner'; did you mean 'definite'?"),
        ("type in [place, persn]", "did you mean 'person'?"),
        ("head in bilding_parts", "unknown lexicon 'bilding_parts' for 'en'; did you mean 'building_parts'?"),
        ("head in zzz, yyy", "a list of words is written [a, b]"),
        ("word_count <= $windo", "unknown parameter '$windo'; did you mean 'window'?"),
        ("word_count is roof", "'word_count' is a number, and 'roof' is not"),
        ("word_count > 0,5", "write a decimal with a point"),
        ("word_count > nan", "'nan' is not"),
        ("word_count matches 1", "'word_count' is a number"),
        ("head < 3", "'head' is a word"),
        ("head is anaphor.word_count", "they cannot be compared"),
        ("is_name is true", "write 'is_name' or 'not is_name'"),
        ("has is_name", "leave out 'has'"),
        ("head", "compare it with something, or write 'has head'"),
        ("head == roof", "cannot read"),
        ("head is", "a value is missing"),
        ("head is roof or door", "'is' takes one word"),
        ("is_name and is_subject", "one condition a line"),
        ("not not is_name", "'not not'"),
        ("not\tnot\tis_name", "'not not'"),
        ("head in []", "expected a list"),
        ("head in [roof, door", "expected a list"),
        ("head matches (", "not a valid regular expression"),
        ("sentence_distance <= 2", "use it directly under 'where', 'prefer' or 'require'"),
        ("chosen_before", "tests a candidate"),
        ("closest", "under 'prefer'"),
        ("possessor", "write 'possessor:' with conditions"),
        ("modifer: [is_name]", "did you mean 'modifier'?"),
        ("anaphor.none of: [is_name]", "is not a group"),
        ("any of:", "holds no condition"),
        ("", "expected a condition"),
        ("{}", "expected a condition"),
        ("nomodel.link > 1", "'models:'"),
        ("!is_pronoun", "is a YAML tag; write 'not'"),
        ("head is #", QUOTE),
        ("text is room #5", QUOTE),
        ("head matches a #b", QUOTE),
        ("text is note: this", QUOTE),
        ("% is head", QUOTE),
        ("any of: [head matches a,b]", QUOTE),
        ("any of: [head in [a, b]]", QUOTE),
        ("head matches roof\n    not is_name", "joins this line with 'not is_name'"),
        ("text is a\n    - is_name", "joins this line with '- is_name'"),
    ],
)
def test_faulty_condition(condition, message):
    (fault,) = faults(f"rule: r\nparameters: {{window: 2}}\nantecedent: none\nanaphor:\n  - {condition}\n")
    assert fault.startswith("rules.yaml:5: ") and message in fault


RULE = "rule: r\nantecedent: none\n"


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("", 1, "a rule starts with 'rule: NAME'"),
        ("- a\n- b", 1, "'key: value'"),
        (f"```yaml\n{RULE}```", 1, "remove the lines with ```"),
        ("rule: r", 1, "a rule needs 'antecedent:'"),
        (RULE + "anafor: is_name", 3, "unknown key 'anafor'; did you mean 'anaphor'?"),
        (RULE + "anaphor: is_name\nanaphor: is_given", 4, "repeated key 'anaphor', first on line 3"),
        (RULE + "anaphor: is_name\nAnaphor: is_given", 4, "repeated key 'anaphor', first on line 3"),
        (RULE + "anaphor:\n  head matches roof\n  is_name", 3, "put '- ' before each line"),
        (RULE + "anaphor:\n  - any of: [is_name]\n    none of: [is_given]", 5, "needs a '- ' of its own"),
        (RULE + "---\n" + RULE, 4, "one YAML document"),
        (RULE + "about: a\x0bb\x1b", None, "control character"),
        ("rule: r\nantecedent:\n  were: [is_name]", 3, "did you mean 'where'?"),
        ("rule: r\nantecedent:\n  candidates: [clause]", 3, "did you mean 'clauses'?"),
        ("rule: r\nantecedent:\n  prefer:\n    - highest head", 4, "'head' is a word"),
        ("rule: r\nantecedent:\n  prefer:\n    - closet", 4, "did you mean 'closest'?"),
        ("rule: r\nantecedent:\n  where:\n    - modifier:\n      - same_head", 5, "compares anaphor and candidate"),
        (RULE + "score: head", 3, "a score is a number"),
        (RULE + "models: [nomodel]", 3, "unknown model 'nomodel'"),
        (RULE + "parameters:\n  n: {try: [1]}", 4, "needs a default"),
        (RULE + "define:\n  closest: [is_given]", 4, "cannot name a definition"),
        (RULE + "define:\n  unused:\n    - is_nam", 5, "did you mean 'is_name'?"),
        (RULE + "define:\n  a: [a]", 4, "definitions form a cycle: a → a"),
        (RULE + "examples:\n  fr: []", 4, "unknown key 'fr'"),
        (RULE + "examples:\n  en:\n    - text: Go.", 5, "an example needs"),
        (RULE + "examples:\n  en:\n    - {text: Go, ignores: a, antecedent: b}", 5, "an example needs"),
        (RULE + "examples:\n  en:\n    - {text: Well, go., anaphor: go}", 5, QUOTE),
        ("precedence:\n  - bilding-part", 2, "unknown rule or rule set 'bilding-part'; did you mean 'building-part'?"),
        ("precedence:\n  - " + "ü" * 199, 2, "unknown rule"),
        ("precedence:\n  - percentage: {widow: 1}", 2, "unknown parameter 'widow'; did you mean 'window'?"),
        ("precedence:\n  - percentage:\n    window: 1", 2, "'NAME: {parameter: value}'"),
        ("precedence:\n  - percentage\n  - percentage", 3, "listed twice"),
        ("precedence:\n  - rules", 2, "unknown rule or rule set 'rules'"),
        ("precedence:\n  - hou2014", 2, "is a rule set, not a rule"),
        ("precedence: [percentage]\ndefine:\n  unused: [is_nam]", 3, "did you mean 'is_name'?"),
        ("precedence: [percentage]\nlanguage: de", 2, "for the language 'de', but the text is 'en'"),
        ("precedence: [percentage]\nfallback: {rule: b, antecedent: none}", 2, "must find antecedents"),
        ("language: en", 1, "needs 'precedence:'"),
        ("extends: huo2014", 1, "did you mean 'hou2014'?"),
        ("extends: hou2014\nwithout: [percentag]", 2, "did you mean 'percentage'?"),
    ],
)
def test_faulty_file(text, line, message):
    (fault,) = faults(text)
    assert fault.startswith(f"rules.yaml:{line or ''}") and message in fault


def test_a_cycle_in_extends_is_named(write):
    write("other.yaml", "extends: rules")
    assert faults("extends: other") == ["other.yaml:1: 'extends' forms a cycle: rules → other → rules"]


def test_a_cycle_through_several_definitions_is_named():
    assert any("a → b → a" in fault for fault in faults("precedence: [percentage]\ndefine:\n  a: [b]\n  b: [not a]"))


def test_a_wrong_setting_is_traced_to_where_it_was_set():
    (fault,) = faults("precedence:\n  - percentage: {window: two}")
    assert "'two' is not" in fault and "$window is set at rules.yaml:2" in fault


def test_a_faulty_lexicon_is_reported_with_its_own_line(write):
    write("lexicons/en/mine.yaml", "about: Mine.\nwords:\n  roof\n  door\n")
    (fault,) = faults(RULE + "anaphor: head in mine")
    assert "mine.yaml:2: " in fault and "put '- ' before each line" in fault


def test_all_faults_in_all_files_are_reported_at_once(write):
    write(
        "one.yaml",
        """
        rule: one
        abuot: A slip.
        models: [nomodel]
        anaphor:
          - is_pronon
          - any of:
              - type is plaze
              - head in nolist
        antecedent:
          where: [word_count < $none]
          prefer: [highest head]
        score: head
        score: head
        """,
    )
    found = faults("anaphor: [is_nam]\nprecedence:\n  - one\n  - norule\n  - {rule: two}\n")
    assert sorted(fault.partition(": ")[0] for fault in found) == sorted(
        [*(f"one.yaml:{line}" for line in (2, 3, 5, 7, 8, 10, 11, 12, 13)), *(f"rules.yaml:{n}" for n in (1, 4, 5))]
    )
