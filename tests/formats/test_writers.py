"""`run --write` and `convert`."""

import csv
import re
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import udapi
from hypothesis import given
from hypothesis import strategies as st

from rulebridge.core.document import Document, Mention, in_order
from rulebridge.core.files import PACKAGE, files_below
from rulebridge.core.gold import Gold
from rulebridge.formats import Reading, read_file
from rulebridge.formats.exports import Exports
from rulebridge.formats.reading import set_text, unparsed_words
from rulebridge.formats.writing import Annotation, Bridge

FORMATS = ["conllu", "webanno", "ua"]
SAMPLE = PACKAGE / "samples" / "en.conllu"
CLAUSE_RULE = "rule: any\nanaphor: [determiner is definite]\nantecedent: {candidates: [clauses], prefer: [closest]}"


def readings(folder):
    """With their predictions, too."""
    return [each.unabridged or each for file in files_below(Path(folder)) for each in read_file(file, "en")]


def answers(found):
    return [
        {anaphor: link.antecedents for anaphor, link in each.gold.links.items()} if each.gold else {} for each in found
    ]


def assert_udapi_agrees(path, caplog):
    document = udapi.Document(str(path))
    links = [link for mention in document.coref_mentions for link in mention.bridging]
    golds = filter(None, ((each.unabridged or each).gold for each in read_file(path, "en")))
    assert len(links) == sum(len(link.targets) for gold in golds for link in gold.links.values())
    assert links and not [record for record in caplog.records if record.levelname != "INFO"]


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize("rules", ["building-part", "clauses.yaml"])
def test_a_run_writes_its_predictions_and_no_gold_link(write, run, to, rules, caplog):
    write("clauses.yaml", CLAUSE_RULE)
    result, before = run(SAMPLE, "--rules", rules, "--write", to), list(read_file(SAMPLE))
    after = readings(f"out/{to}")
    written = {
        (old.document.id, *anaphor): link.antecedents
        for old, new in zip(before, after, strict=True)
        for anaphor, link in new.gold.links.items()
    }
    predicted = {(x["doc"], x["anaphor"]["start"], x["anaphor"]["end"]): x["antecedent"] for x in result.links}
    assert written and written.keys() <= predicted.keys()
    assert len(predicted) - len(written) <= len(result.summary["unwritten"]) <= len(predicted) / 4
    assert all((predicted[key]["start"], predicted[key]["end"]) in spans for key, spans in written.items())
    assert [[m[:2] for m in each.document.mentions] for each in after] == [
        [m[:2] for m in each.document.mentions] for each in before
    ]
    if to == "conllu":
        assert_udapi_agrees(Path("out/conllu/en.conllu"), caplog)


@pytest.mark.parametrize(
    "name",
    [
        "formats/conllu/gum11_news_iodine.conllu",
        "gumbridge/dev/GUM_bio_emperor.conllu",
        "formats/conllu/de_gsd_plain.conllu",
    ],
)
def test_conllu_written_back_keeps_all_else(data, write, run, name, caplog):
    def rest(text):
        text = re.sub(r"(?m)^# (rulebridge|global.Entity) = .*\n", "", text)
        ours = "Bridge|Entity" if "plain" in name else "Bridge"
        ours += "|BridgeRelation"
        return [[x for x in re.split(r"[\t|]", line) if not re.match(rf"({ours})=|_$", x)] for line in text.split("\n")]

    run(
        data / name,
        "--rules",
        write("any.yaml", CLAUSE_RULE.replace("[clauses]", "[mentions]")),
        "--write",
        "conllu",
    )
    [written] = files_below(Path("out/conllu"))
    assert rest(written.read_text().strip()) == rest((data / name).read_text().strip())
    assert_udapi_agrees(written, caplog)


def test_webanno_written_back_keeps_all_else(data, run):
    def rest(path):
        rows = [line.split("\t") for line in path.read_text().split("\n") if "rulebridge = " not in line]
        pairs = ([] if len(row) < 9 else zip(row[7].split("|"), row[8].split("|"), strict=True) for row in rows)
        kept = [[pair for pair in row if not pair[0].startswith(("bridge:", "_"))] for row in pairs]
        return [row[:7] + row[9:] for row in rows], kept

    path = data / "formats/webanno/GUM_conversation_grounded.tsv"
    rule = Path("any.yaml")
    rule.write_text("rule: any\nanaphor: [determiner is definite]\nantecedent: {prefer: [closest]}\nrelation: guess")
    links = run(path, "--rules", rule, "--write", "webanno").links
    written = Path("out/webanno", path.name)
    assert rest(written) == rest(path)
    assert re.findall(r"bridge:([\w-]+)", written.read_text()) == ["guess"] * len(links) != []


def test_plain_text_becomes_corefud_that_udapi_reads(write, run, caplog):
    text = "Wir kauften ein „altes“ Haus.\r\nEs steht im Wald.\n\n# Das Dach ist (leider) undicht."
    run(write("mein haus.txt", text), "--rules", "building-part", "--write", "conllu")
    assert_udapi_agrees(Path("out/conllu/mein haus.conllu"), caplog)
    assert "# text = Wir kauften ein „altes“ Haus.\n" in Path("out/conllu/mein haus.conllu").read_text()


def test_csv_keeps_umlauts_and_holds_no_formula(write, run):
    text = '{"id": "=1+1", "text": "Wir kauften ein Haus.\\n\\n- Die Tür, \\"alt\\",\\nklemmt."}'
    run(write("a.jsonl", text), write("b.jsonl", text.replace("=", "@")), "--rules", "building-part", "--write", "csv")
    assert Path("out/links.csv").read_bytes().startswith("\ufeff".encode())
    with Path("out/links.csv").open(encoding="utf-8-sig", newline="") as file:
        first, second = csv.DictReader(file)
    assert (first["doc"], second["doc"]) == ("'=1+1", "'@1+1") and "Die Tür" in first["anaphor"]
    assert first["sentence"] == '\'- Die Tür, "alt", klemmt.'


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize("name", ["gumbridge/dev/GUM_news_iodine.conllu", "formats/webanno/GUM_whow_joke.tsv"])
def test_convert_keeps_the_gold(data, cli, name, to):
    result = cli("convert", data / name, "--to", to, "--out", "out")
    assert (result.status, result.err) == (0, "")
    [before], [after] = read_file(data / name), readings("out")
    assert after.gold.links == before.gold.links and after.document.words.form == before.document.words.form
    assert after.gold.status == before.gold.status


def test_dirndl_converts_without_its_clauses_becoming_mentions(data, cli, caplog):
    def kept(reading):
        gold, document = reading.gold or Gold(), reading.document
        links = {anaphor: set(map(gold.core, link.antecedents)) for anaphor, link in gold.links.items()}
        mentions = [mention[:2] for mention in document.mentions or ()]
        return links, gold.status, mentions, document.words.head, document.words.name_type

    assert cli("convert", data / "dirndl/train.conll", "--out", "copy.conllu").status == 0
    before = list(read_file(data / "dirndl/train.conll"))
    assert any("place" in each.document.words.name_type for each in before)
    assert list(map(kept, read_file(Path("copy.conllu"), "de"))) == list(map(kept, before))
    assert_udapi_agrees(Path("copy.conllu"), caplog)


@pytest.mark.parametrize("to", FORMATS)
@pytest.mark.parametrize("target", ["1-1-1", "1-2-2"], ids=["the mention", "the clause"])
def test_a_chain_of_a_mention_and_a_clause_stays_a_right_answer(write, cli, seen, to, target):
    marks = {"Haus": "(R-NEW$1) (1)", "steht": "- (1)", "Dach": f"(R-BRIDGING$2${target}) -"}
    rows = (f"a 1 1 {n} {word} _ NN _ * 0 -- * - - - {mark}\n" for n, (word, mark) in enumerate(marks.items(), 1))
    path = write("a.conll", "#begin document a; part 1)\n" + "".join(rows).replace(" ", "\t") + "#end document")
    assert cli("convert", path, "--to", to, "--out", "out").status == 0
    found = seen(*files_below(Path("out")))
    assert found.links == seen(path).links == {"Dach": ["Haus", "steht"]} and found.chains == [["Haus"], ["Dach"]]
    assert len(found.gold.links[2, 3].targets) == 1


def test_convert_writes_to_standard_output_or_asks_for_what_it_needs(cli):
    assert cli("convert", SAMPLE, "--to", "ua").out.startswith("# global.columns = ID FORM")
    assert "give a folder as --out" in cli("convert", SAMPLE, "--to", "webanno").err
    assert "give --to" in cli("convert", SAMPLE, "--to", "ua", "--out", "a.csv").err
    assert "did you mean 'conllu'?" in cli("convert", SAMPLE, "--to", "conll-u").err


@pytest.mark.parametrize(
    "command",
    [
        ["convert", "conllu/a.conllu", "--out", "conllu/../conllu/a.conllu"],
        ["convert", "conllu", "--to", "conllu", "--out", "conllu"],
        ["run", "conllu", "--rules", "building-part", "--write", "conllu", "--out", "."],
    ],
)
def test_an_output_never_overwrites_an_input(write, cli, command):
    path = write("conllu/a.conllu", SAMPLE.read_bytes())
    result = cli(*command)
    assert result.status == 2 and "would overwrite an input" in result.err
    assert files_below(Path()) == [path] and path.read_bytes() == SAMPLE.read_bytes()


@st.composite
def annotations(draw):
    """Odd words, with nested mentions in a few chains, and links among them."""
    word = st.text("aä_|\\[]*;#->()=😀", min_size=1, max_size=3)
    sentences = draw(st.lists(st.lists(word, min_size=1, max_size=5), min_size=1, max_size=3))
    words = unparsed_words(sum(sentences, []), [n for n, sentence in enumerate(sentences) for _ in sentence])  # noqa: RUF017
    text, position = set_text(words), st.integers(0, len(words) - 1)
    mentions = in_order(
        Mention(min(a, b), max(a, b) + 1, b, entity)
        for a, b, entity in draw(st.lists(st.tuples(position, position, st.integers(0, 4)), min_size=1, max_size=6))
    )
    pairs = draw(st.lists(st.tuples(st.sampled_from(mentions), st.sampled_from(mentions)), max_size=3))
    bridges = [Bridge(a[:2], b[:2], "x;y") for a, b in pairs if a.entity != b.entity and b.start <= a.start]
    return Annotation(Document("d", text, "en", words, mentions=mentions, has_chains=True), bridges)


@pytest.mark.parametrize("to", FORMATS)
@given(annotation=annotations())
def test_what_is_written_reads_back_or_is_reported(to, annotation):
    with TemporaryDirectory() as folder:
        source = Path(folder, "d.txt")
        source.write_text("text")
        exports = Exports([to], [source], Path(folder))
        exports.add([Reading(annotation.document, file=source)], [annotation])
        exports.finish()
        [found] = readings(Path(folder, to))
    assert found.document.words.form == annotation.document.words.form and not found.damage
    spans, given_spans = ({m[:2] for m in d.mentions or ()} for d in (found.document, annotation.document))
    [links] = answers([found])
    assert spans <= given_spans and links.keys() <= {bridge.anaphor for bridge in annotation.bridges}
    if not exports.losses:
        assert spans == given_spans
        assert all(bridge.antecedent in links[bridge.anaphor] for bridge in annotation.bridges)
        assert all(link.relation == "x;y" for link in found.gold.links.values())
    assert to != "webanno" or not exports.losses


def test_a_relation_that_the_validator_forbids_is_kept_beside_the_link(write, cli, seen):
    rows = [
        "1 house (EntityID=1|MarkableID=a) _",
        "2 roof (EntityID=2|MarkableID=b) (MarkableID=b|Rel=poss-inv|MentionAnchor=a)",
    ]
    path = write("a.conllua", "\n".join(["# global.columns = ID FORM IDENTITY BRIDGING", *rows]))
    assert cli("convert", path, "--lang", "en", "--out", "a.conllu").status == 0
    assert re.findall(r"Bridge=([^|]*)", Path("a.conllu").read_text()) == ["e1<e2:possinv"]
    assert seen(Path("a.conllu")).gold.links[1, 2].relation == "poss-inv"
    edited = write("b.conllu", Path("a.conllu").read_text().replace(":possinv", ":part"))
    assert seen(edited).gold.links[1, 2].relation == "part"


def test_convert_lists_the_layers_that_a_format_cannot_hold(cli):
    assert "no place for mentions and chains" in cli("convert", SAMPLE, "--out", "a.jsonl").err
