import pytest

EXAMPLES = """
rule: part
anaphor: [head is roof, not has_adjective]
antecedent:
  where: head in [house, tree]
examples:
  en:
"""
HOUSE, TREE = "We bought a house. The roof was old.", "We bought a house and saw a tree. The roof was old."


def test_examples_that_pass(cli, write):
    write(
        "rules/library/part.yaml",
        EXAMPLES + f"    - {{text: {HOUSE}, anaphor: the  roof, antecedent: A house, ignores: We}}\n"
        "    - {text: We bought a house. The old roof was red., ignores: The old roof}",
    )
    result = cli("check", "--lang", "en")
    assert (result.status, result.out) == (0, "1 rule, 0 lexicons: 0 errors, 0 warnings; 2 of 2 examples passed\n")


def test_each_failed_example_says_what_happened(cli, write):
    cases = {
        f"text: {TREE}, anaphor: The roof, antecedent: a house": "links 'The roof' to 'a tree', not to 'a house'",
        f"text: {HOUSE}, anaphor: a house": "misses 'a house': it fails 'head is roof' (line 2)",
        "text: We met a man. The roof was old., anaphor: The roof": "no candidate gets past 'head in [house, tree]'",
        f"text: {HOUSE}, ignores: roof": "takes 'The roof', which it should ignore",
        f"text: {HOUSE}, anaphor: The door": "which is not a mention; the mentions are: ",
        f"text: {HOUSE}, ignores: The door": "is not tested by 'The door'",
    }
    result = cli("check", write("part.yaml", EXAMPLES + "".join(f"    - {{{case}}}\n" for case in cases)))
    assert result.status == 1 and "0 of 6 examples passed" in result.out
    for number, (line, message) in enumerate(zip(result.out.splitlines(), cases.values(), strict=False), 7):
        assert line.startswith(f"part.yaml:{number}: part ") and message in line


def test_require_is_checked(cli, write):
    rule = EXAMPLES.replace("examples:", "  require:\n    - head is house\n    - not head in [house, tree]\nexamples:")
    out = cli("check", write("part.yaml", f"{rule}    - {{text: {TREE}, anaphor: The roof}}")).out
    assert "misses 'The roof': its first candidate, 'a tree', fails 'head is house' (line 6)" in out
    assert "part.yaml:7: 'not head in [house, tree]' can never hold beside 'head in [house, tree]'" in out


def test_faults_in_all_rules_and_lexicons_are_reported_at_once(cli, write):
    write("rules/en/a.yaml", "rule: a\nanaphor: is_nam\nantecedent: none")
    write(
        "rules/de/b.yaml", "rule: b\nparameters: {n: {default: 1, try: [2, x]}}\nanaphor: depth > $n\nantecedent: none"
    )
    write("lexicons/en/unused.yaml", "wrods: [a]")
    result = cli("check")
    assert result.status == 2
    assert all(part in result.err for part in ("a.yaml:2: unknown feature", "'x' is not", "unused.yaml:1: unknown key"))


@pytest.mark.parametrize("command", [["check"], ["run", "--rules"]])
def test_faults_come_in_the_order_of_their_lines(cli, write, command):
    rule = "rule: a\nantecedent: {prefer: closet}\n" + "\n" * 6 + "anaphor: is_nam\nabuot: x\nrule: b"
    err = cli(*command, write("a.yaml", rule), "--lang", "en").err
    assert [line.split(":")[1] for line in err.splitlines()] == ["2", "9", "10", "11"]


def test_a_library_rule_must_work_in_both_languages_and_a_loose_one_need_not(cli, write):
    write("lexicons/de/nur.txt", "Dach")
    rule = "rule: a\nanaphor: head in nur\nantecedent: none"
    assert cli("check", write("loose.yaml", rule)).status == 0
    assert "unknown lexicon 'nur' for 'en'" in cli("check", write("rules/library/a.yaml", rule)).err


def test_a_rule_may_rely_on_its_set_s_definitions(cli, write):
    write("rules/en/a.yaml", "rule: a\nanaphor: fit\nantecedent: none")
    write("rules/en/set.yaml", "define: {fit: is_name}\nprecedence: [a]")
    assert cli("check").status == 0


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("anaphor: [is_name, not is_name]", "can never hold beside 'is_name'"),
        ("anaphor: [type is place, type is person]", "use 'any of:'"),
        ("anaphor: [modifier: [depth > 2, depth <= 2]]", "can never hold beside 'depth > 2'"),
        ("anaphor: type in months", "the list holds none of them"),
        ("anaphor: head in empty", "the list is empty"),
        ("anaphor: head is building_parts", "write 'head in building_parts'"),
        ("anaphor: head is 'prime minister'", "the head is one word"),
        ("anaphor: head in [roof; door]", "commas between them"),
        ("parameters: {window: 2}", "has no effect"),
    ],
)
def test_lines_that_can_never_match(cli, write, lines, message):
    write("lexicons/en/empty.txt", "# nothing yet")
    path = write("rules/en/a.yaml", f"rule: a\n{lines}\nantecedent: none")
    result = cli("check", path)
    assert result.status == 0 and f"{path}:2: " in result.out and message in result.out
    assert cli("check", path, "--strict").status == 1


def test_rules_that_their_set_shuts_out(cli, write):
    rules = """
        anaphor: not is_name
        precedence:
          - {rule: stop, anaphor: is_year, antecedent: none}
          - {rule: late, anaphor: [is_year, is_subject], antecedent: {prefer: closest}}
          - {rule: names, anaphor: is_name, antecedent: {prefer: closest}}
        """
    out = cli("check", write("rules/en/set.yaml", rules)).out
    assert "'late' can never win, since 'stop' blocks" in out and "'is_name' can never hold beside 'not is_name'" in out


def test_entries_that_can_never_match(cli, write):
    write(
        "lexicons/en/a.yaml",
        "words:\n  - roof, U.S., %\n  - door; wall\n  - floor\nexcept: [floor]\nwordnet: [hyponyms of room]",
    )
    write("lexicons/en/a.txt", "gate*")
    write("lexicons/en/b.txt.txt", "gate")
    out = cli("check").out
    expected = ["a.yaml:3: 'door; wall' can", "a.yaml:4: 'floor' can", "a.yaml:6: these recipes", "a.txt:1: 'gate*'"]
    assert all(
        part in out for part in [*expected, "a.txt: this file is never read", "b.txt.txt: no rule", "6 warnings"]
    )


def test_a_list_full_of_faults_gets_a_short_account(cli, write):
    out = cli("check", write("table.txt", "".join(f"word{number};noun\n" for number in range(5000)))).out
    assert "table.txt:20: 'word19;noun'" in out and "4,980 more of its entries" in out and "21 warnings" in out


def test_an_unknown_name(cli):
    result = cli("check", "bilding-part")
    assert result.status == 2 and "did you mean 'building-part'?" in result.err


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("# nothing yet\n", "holds no word"),
        ("roof NOUN\ndoor NOUN\n", "2 of its 2 entries end in a part-of-speech tag, such as 'roof noun'"),
        ("front_door\nback_door\nroof\n", "have '_' in place of a space"),
        ("1. roof\n2. door\nwall\nfloor\nstairs\n", "2 of its 5 entries begin with a number"),
        ("roof 12\ndoor 7\nwall\nfloor\nstairs\n", "end in a number"),
        ("roof door wall floor stairs window cellar attic porch\n", "mine.txt:1: 'roof door wall"),
        ("painting: painter\n", "mine.txt:1: 'painting: painter' can never match"),
        ("formula 1\nfront door\nroof\n", "0 warnings"),
    ],
)
def test_a_word_list_that_can_match_nothing(cli, write, text, warning):
    assert warning in cli("check", write("lexicons/en/mine.txt", text)).out


@pytest.mark.parametrize(
    ("line", "warning"),
    [
        ("dependency is dobj", "no relation 'dobj'; did you mean 'obj'?"),
        ("dependency_path is >obj <nsubj", "a path goes up and then down"),
        ("dependency_path is <obj >nsubj:pass", "0 warnings"),
        ("is_name", "means your definition here"),
    ],
)
def test_conditions_on_the_parse_that_can_match_nothing(cli, write, line, warning):
    rule = f"rule: r\ndefine: {{is_name: is_year}}\nantecedent:\n  where:\n    - {line}"
    assert warning in cli("check", write("rules/en/r.yaml", rule)).out


def test_a_list_that_extends_a_missing_one(cli, write):
    result = cli("check", write("lexicons/en/mine.yaml", "extend: vehicels\nwords: [tuk-tuk]"))
    assert result.status == 2 and "mine.yaml:1: " in result.err and "vehicles" in result.err
