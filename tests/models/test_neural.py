"""The neural model, on an encoder of a few thousand random weights."""

import json
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from toy import conllu

from rulebridge import Resolver
from rulebridge.core.cache import caching
from rulebridge.core.errors import RulebridgeError
from rulebridge.core.files import SHIPPED

torch = pytest.importorskip("torch", reason="needs the extra 'neural'")
pytest.importorskip("transformers", reason="needs the extra 'neural'")

from rulebridge.models.neural import encoder, int8  # noqa: E402
from rulebridge.models.neural.adapters import AdaptedNetwork, Questions  # noqa: E402
from rulebridge.models.neural.states import States  # noqa: E402
from rulebridge.training.trainers.neural import fitting  # noqa: E402

WHOLES = {"blick": "dax", "fep": "wug"}  # made-up words, so that only the encoder tells them apart
OTHERS = ["toma", "zib", "lorp"]
STORED = Path(__file__).parent / "stored-0.1.0"  # a model that release 0.1.0 trained on `stories(100)`
TINY = str(STORED / "encoder")  # a BERT of three layers with random weights, which knows the words of the stories
SMALL = ["layers=2", "lowest_layer=1", "anaphor_size=16", "link_size=32", "network_rate=0.01", "min_word_count=999"]


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBRIDGE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("RULEBRIDGE_DEVICE", "cpu")


def story(part, wholes, other):
    first, second = wholes
    return f"[a {first}]{first} saw [a {second}]{second} . [the {other}] fell . [the {part}]<{WHOLES[part]} fell ."


def stories(count):
    draw = random.Random(0)
    wholes = list(WHOLES.values())
    return [story(draw.choice(list(WHOLES)), draw.sample(wholes, 2), draw.choice(OTHERS)) for _ in range(count)]


@pytest.fixture
def train(cli, write):
    def train_on(texts, *more, epochs=1, kinds=("anaphor", "link")):
        settings = [f"encoder={TINY}", *SMALL, *(f"{kind}_epochs={epochs}" for kind in kinds)]
        corpus = write("train.conllu", conllu(*texts))
        return cli("train", "neural", corpus, "--lang", "en", "--force", *(f"--set={s}" for s in settings), *more)

    return train_on


@pytest.fixture
def resolves_new_stories(run, write):
    def check(rules):
        texts = [story(part, wholes, "zib") for part in WHOLES for wholes in (["dax", "wug"], ["wug", "dax"])]
        links = run(write("test.conllu", conllu(*texts, "fell .")), "--lang", "en", "--rules", rules).links
        found = [(link["anaphor"]["text"], link["antecedent"]["text"]) for link in links]
        assert found == [("the blick", "a dax")] * 2 + [("the fep", "a wug")] * 2
        return [link["score"] for link in links]

    return check


def test_it_learns_from_the_encoder_what_no_feature_tells(train, run, write, resolves_new_stories):
    trained = train(stories(100), "--set=adapter_rank=0", epochs=20)
    assert trained.status == 0, trained.err
    assert all(0.5 < score <= 1 for score in resolves_new_stories("neural"))
    assert run(write("none.conllu", conllu("fell .")), "--lang", "en", "--rules", "neural").links == []


def related_phrases(part, wholes):
    text = f"a {wholes[0]} saw a {wholes[1]} . the zib fell . the {part} fell ."
    phrases = [found.span() for found in re.finditer(r"\b(a|the) \w+", text)]
    links = [[3, "of", wholes.index(WHOLES[part])], *([3, "near", other] for other in range(3))]
    return json.dumps({"text": text, "nps": phrases, "links": links}) + "\n"


def test_adapters_learn_from_related_phrases_alone(train, write, resolves_new_stories):
    lines = [related_phrases(part, wholes) for part in WHOLES for wholes in (["dax", "wug"], ["wug", "dax"])]
    settings = [f"phrase_corpus={write('phrases.jsonl', ''.join(lines * 300))}", "adapter_rate=0.01"]
    settings += ["adapter_epochs=0", "adapters_share=1", "siblings_trees=1"]
    trained = train(stories(100), *(f"--set={setting}" for setting in settings), epochs=20, kinds=["anaphor"])
    assert trained.status == 0, trained.err
    assert min(resolves_new_stories("neural")) > 0.5


def test_untaught_adapters_pass_a_word_through_the_layers_as_the_encoder_does(monkeypatch):
    monkeypatch.setattr(int8, "is_supported", lambda device: False)
    lower, upper = (encoder.Encoder(TINY, 0, highest, torch.device("cpu")) for highest in (1, 2))
    for layer in (*lower.upper, *upper.model.encoder.layer, *lower.model.encoder.layer):
        for weights in (layer.attention.self.query, layer.attention.self.key, layer.attention.self.value):
            weights.weight *= 20  # or attention would hardly count
    texts, spans = ["the dax saw a wug", "a fep fell"], [(2, 5), (4, 7), (14, 17)]
    taken, expected = (states_of(reader, texts, spans, text=[1, 0, 0]) for reader in (lower, upper))
    rows = np.arange(3)
    network = AdaptedNetwork.for_inputs(Questions.of(taken, rows, rows), rank=2, hidden=4).eval()
    assert torch.allclose(network.second_pass(taken, rows)[0], expected.means(rows)[:, 0, -1], atol=0.05)


def test_a_model_of_the_first_release_gives_the_same_links(resolves_new_stories, tmp_path):
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    assert resolves_new_stories("neural.yaml") == pytest.approx([0.978] * 4, abs=0.005)


def test_training_resumes_where_it_was_cut_short(train, monkeypatch, tmp_path):
    fit, fitted, weights = fitting._fit, [], Path("rules/en/models/neural/networks.safetensors")

    def fit_until_the_eighth(*arguments):
        fitted.append(None)
        if len(fitted) == 8:
            raise KeyboardInterrupt
        return fit(*arguments)

    monkeypatch.setattr(fitting, "_fit", fit_until_the_eighth)
    assert train(stories(20)).status != 0
    assert not weights.exists()
    assert train(stories(20)).status == 0
    assert len(fitted) == 15 + 1
    resumed = weights.read_bytes()
    monkeypatch.setenv("RULEBRIDGE_CACHE", str(tmp_path / "empty"))
    assert train(stories(20)).status == 0
    assert weights.read_bytes() == resumed


def states_of(reader, texts, spans, text=0):
    starts, ends = np.array(spans).T[:, :, None].repeat(2, 2)
    return States(reader, texts, np.broadcast_to(text, len(spans)), starts, ends)


def read(reader, text, spans):
    return states_of(reader, [text], spans).means(np.arange(len(spans)))[:, 0, -1]


@pytest.mark.parametrize("length", [1, 510, 511, 2000])
def test_every_word_of_a_long_text_gets_its_own_state(length):
    reader, words = encoder.load_encoder(TINY, 1, 2), random.Random(0).choices(["dax", "wug", "fep"], k=length)
    known = read(reader, "dax wug fep", [(0, 3), (4, 7), (8, 11)])
    states = read(reader, " ".join(words), [(4 * number, 4 * number + 3) for number in range(length)])
    assert [["dax", "wug", "fep"][closest] for closest in torch.cdist(states, known).argmin(1)] == words


def test_a_text_is_encoded_once_however_it_is_laid_out(monkeypatch):
    reader = encoder.load_encoder(TINY, 1, 2)
    first = read(reader, "the dax fell", [(4, 7)])
    monkeypatch.setattr(reader, "model", None)
    assert torch.equal(read(reader, " the\r\ndax \t fell\n", [(6, 9)]), first)


def test_threads_give_the_same_states_and_respect_no_cache(tmp_path):
    reader, stretches = encoder.load_encoder(TINY, 1, 2), [np.arange(4, 10 + more) for more in range(5)]
    usual, found = torch.get_num_threads(), []
    for threads in (1, 2, usual):
        torch.set_num_threads(threads)
        with caching(False):
            found.append(torch.cat([window.framed(1) for window in reader.read(stretches)]))
        assert torch.get_num_threads() == threads
    assert torch.allclose(found[0], found[1], atol=0.05)
    assert not list(tmp_path.glob("cache/results/*"))


@pytest.mark.skipif(not int8.is_supported(torch.device("cpu")), reason="needs an x86 processor")
def test_integers_keep_small_values_beside_huge_ones():
    torch.manual_seed(0)
    values, linear = torch.randn(50, 256), torch.nn.Linear(256, 64).requires_grad_(False)
    values[:, 7] *= 30
    values[0] *= 100
    linear.weight[:, 7] /= 30
    exact = linear(values)
    error = (int8.Int8Linear(linear, values[1:])(values) - exact).norm(dim=1) / exact.norm(dim=1)
    assert error.max() < 0.04


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--device", "abacus"], "no device 'abacus'"),
        (["--device", "cuda:99"], "no device 'cuda:99'"),
        (["--set", "encoder=./nowhere/at/all"], "cannot load the encoder"),
        (["--set", "phrase_corpus=train.conllu"], "this needs TNE's JSON lines"),
        (["--set", "phrase_corpus=outside.jsonl"], "outside.jsonl: a phrase of 'outside-1' lies outside its text"),
        (["--set", "adapters_share=4"], "between 0 and 1"),
        (["--set", "layers=3"], "has the layers 0 to 2"),
    ],
)
def test_bad_usage_is_explained(train, write, arguments, message):
    write("outside.jsonl", '{"text": "a dax fell", "nps": [[0, 5], [900, 950]], "links": [[1, "of", 0]]}')
    result = train(stories(5), *arguments)
    assert (result.status, message in " ".join(result.err.split())) == (2, True)


@pytest.mark.parametrize(("rules", "status"), [("best", 2), ("default", 0)])
def test_without_the_extra_only_best_fails(tmp_path, rules, status):
    program = "import sys; sys.modules.update(torch=None, transformers=None); from rulebridge.cli import main; main()"
    command = [sys.executable, "-c", program, "run", "--rules", rules, "--no-report", "--out", tmp_path / "out"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == status, result.stderr
    assert ("rulebridge[neural]" in result.stderr) == (rules == "best")


@pytest.mark.parametrize("language", ["en", "de"])
def test_shipped_weights_are_small(language):
    files = list((SHIPPED / "rules" / language / "models" / "neural").iterdir())
    assert 0 < sum(file.stat().st_size for file in files) <= 15_000_000


@pytest.mark.parametrize(
    ("language", "text", "links"),
    [
        ("en", "We bought a house. The roof leaks. The house is old.", [("The roof", "a house", True)]),
        ("de", "Wir kauften ein Haus. Das Dach ist undicht. Das Haus ist alt.", [("Das Dach", "ein Haus", False)]),
    ],
)
def test_the_shipped_model_fits_its_real_encoder(language, text, links):
    try:
        found = Resolver("neural", language).resolve(text)
    except RulebridgeError as error:
        if "cannot load the encoder" not in str(error):
            raise
        pytest.skip("needs the encoder from Hugging Face")
    assert [(link.anaphor.text, link.antecedent.text, bool(link.relation)) for link in found] == links
