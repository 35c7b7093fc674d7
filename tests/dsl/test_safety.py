"""A rule file from a stranger is read or refused: it runs no code, hangs nothing, and raises only our own error."""

import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from toy import answers, load

from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import SHIPPED
from rulebridge.dsl import Loader
from rulebridge.dsl.conditions import OPERATORS, QUANTIFIERS
from rulebridge.dsl.loader import SET_KEYS
from rulebridge.dsl.rule_parser import ANTECEDENT_KEYS, EXAMPLE_KEYS, RULE_KEYS
from rulebridge.engine import resolve

pytestmark = pytest.mark.usefixtures("write")

RULE = "rule: r\nantecedent: none\n"


def defined(body):
    lines = "".join(f"  d{level}: [{body.replace('X', f'd{level + 1}')}]\n" for level in range(18))
    return f"{RULE}anaphor: [d0]\ndefine:\n{lines}  d18: [is_name]\n"


HOSTILE = {
    "python tag": ("rule: !!python/object/apply:os.mkdir [made]", "YAML tag"),
    "alias bomb": ("a: &a [x, x]\n" + "".join(f"k{n}: &a{n} [*a, *a, *a]\n" for n in range(30)), "& and *"),
    "deep lists": (RULE + "anaphor: " + "[" * 100_000, "nest"),
    "deep blocks": (RULE + "anaphor:\n" + "".join(f"{'  ' * n}- any of:\n" for n in range(500)), "nested more than"),
    "exponential definitions": (defined("X, X, X, X, X"), "more than 2000 conditions"),
    "deep definitions": (defined("{any of: [" * 15 + "X" + "]}" * 15), "nested more than"),
    "many nots": (RULE + "anaphor: " + "not\t" * 3000 + "is_name", "not not"),
    "parameter bomb": (f"{RULE}parameters: {{a: {'x' * 9000}}}\nanaphor: text is {'$a' * 9000}", "characters"),
    "huge repeats": (RULE + "anaphor: head matches ((a{999}){999}){999}", "repeats"),
    "hidden repeats": (RULE + "anaphor: head matches (?x)a{0000000000 99 999 999}", "repeats"),
    "deep pattern": (RULE + "anaphor: head matches " + "(" * 490 + ")" * 490, "not a valid regular expression"),
    "long pattern": (RULE + "anaphor: head matches " + "a|" * 5000, "at most 1,000 characters"),
}


@pytest.mark.parametrize("name", HOSTILE)
def test_refused(name):
    text, message = HOSTILE[name]
    with pytest.raises(RulebridgeError, match=r"^rules\.yaml:\d+: ") as caught:
        load(text)
    assert message in str(caught.value) and not Path("made").exists()


def test_a_long_chain_of_extends_is_refused(write):
    for number in range(30):
        write(f"set{number}.yaml", f"extends: set{number + 1}")
    with pytest.raises(RulebridgeError, match="more than 20 rule sets"):
        load("extends: set0")


@pytest.fixture(scope="module")
def try_out():
    """Whatever loads must also run."""
    mentions = answers("[We] saw [a house]h . [The roof of [it]h] hid [a door] .").mentions

    def load_and_run(content):
        Path("fuzzed.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
        with suppress(RulebridgeError):
            resolve(Loader(mentions.lexicon).rule_set("fuzzed.yaml"), mentions).links(2)

    return load_and_run


FEATURES = ["head", "type", "word_count", "is_name", "sentence_distance", "same_head", "chosen_before", "x", ""]
features = st.tuples(st.sampled_from(["", "", "anaphor."]), st.sampled_from(FEATURES)).map("".join)
values = features | st.sampled_from(["1", "-2.5", "1e99", "place", "[1, 2]", "[a, 'b']", "months", "$p", "[$p]", "''"])
lines = st.one_of(
    st.tuples(st.sampled_from(["", "not", "has", "highest", "lowest"]), features),
    st.tuples(st.sampled_from(["", "not"]), features, st.sampled_from(OPERATORS), values),
    st.tuples(st.just("head matches"), st.text(r"()[]{}?*+|\^$<>=!,PRLNgpe&-1a", max_size=10)),
).map(lambda parts: " ".join(parts).strip())
blocks = st.sampled_from([*QUANTIFIERS, "modifier", "anaphor.verb", "entity"])
conditions = st.recursive(lines, lambda inner: st.dictionaries(blocks, st.lists(inner, max_size=2), max_size=1))
keys = st.sampled_from([*RULE_KEYS, *SET_KEYS, *ANTECEDENT_KEYS, *EXAMPLE_KEYS, "default", "try", "en", "percentage"])
trees = st.recursive(
    values | st.sampled_from(["none", "percentage", "hou2014", "inherited", "fuzzed", "en", "\0"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=4),
    max_leaves=8,
)


@settings(max_examples=200)
@given(st.sampled_from(["anaphor", "where", "prefer", "require"]), conditions, values)
def test_any_condition(try_out, part, condition, parameter):
    rule = {"rule": "r", "parameters": {"p": parameter}, "antecedent": {"candidates": "mentions"}}
    (rule if part == "anaphor" else rule["antecedent"])[part] = [condition]
    try_out(json.dumps(rule))


@settings(max_examples=200)
@given(
    st.sampled_from([{}, {"rule": "r", "antecedent": "none"}, {"precedence": "percentage"}]),
    st.dictionaries(keys, trees, max_size=3),
)
def test_any_structure(try_out, start, more):
    try_out(json.dumps(start | more))


@settings(max_examples=200)
@given(
    st.sampled_from(["percentage", "hou2014"]),
    st.integers(0, 900),
    st.integers(0, 9),
    st.text(" \t\n-:#[]{},'\"“”&*!|>$ä\u2028", max_size=4),
)
def test_any_slip_in_a_shipped_file(try_out, name, start, length, typed):
    text = (SHIPPED / "rules" / "library" / f"{name}.yaml").read_text(encoding="utf-8")
    try_out(text[:start] + typed + text[start + length :])


@given(st.binary(max_size=60) | st.text(max_size=60))
def test_any_bytes(try_out, content):
    try_out(content)
