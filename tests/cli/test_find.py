import pytest
from toy import conllu


@pytest.fixture
def find(cli, project):
    return lambda *arguments: cli("find", *arguments, "--lang", "en")


def test_concordance_and_funnel(find, says):
    out = find("determiner is definite", "head in parts_of_mine", "corpus", "--show", "role").out
    assert says(out, "a tree . [The roof] hid the sun") and says(out, "role = subject; gold: A house")
    assert says(out, "(all) 6 3 50.0 100.0 determiner is definite 3 2 66.7 66.7 head in parts_of_mine 2 2 100.0 66.7")


def test_counts_cover_all_files_whatever_is_listed(find, write, says):
    write("corpus/b.conllu", conllu(second="[The moon] rose ."))
    out = find("determiner is definite", "corpus", "--limit", 1, "--by", "is_subject").out
    assert out.count("[") == 1 and says(out, "yes 3 2 66.7 66.7 no 1 0 0.0 0.0") and "Found 4 mentions; listed 1" in out


def test_only_the_matches_that_are_not_gold(find):
    out = find("determiner is definite", "corpus", "--only", "other").out
    assert "[the sun]" in out and "[The roof]" not in out


def test_a_nested_condition(find):
    assert "Found 2 mentions" in find("verb: [head is hid]", "corpus").out


def test_without_gold_no_share_is_shown(find, write):
    result = find("head is moon", write("plain.conllu", conllu("[The moon] rose .")))
    assert "[The moon]" in result.out and "%" not in result.out


def test_without_input_it_searches_the_sample(find):
    assert "[the attic]" in find("head is attic").out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["is_name", "is_pronon", "corpus"], "condition:2: unknown feature 'is_pronon'; did you mean 'is_pronoun'?"),
        (["is_name", "corpus", "--by", "tpye"], "did you mean 'type'?"),
        (["is_name", "missing.conllu"], "missing.conllu: no such file"),
        (["corpus"], "give a condition"),
    ],
)
def test_bad_usage(find, arguments, message):
    result = find(*arguments)
    assert result.status == 2 and message in result.err
