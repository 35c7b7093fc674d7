"""The neural model, on an encoder of a few thousand random weights."""

import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from toy import conllu

from rulebridge import Resolver
from rulebridge.errors import RulebridgeError
from rulebridge.files import SHIPPED

torch = pytest.importorskip("torch", reason="needs the extra 'neural'")
transformers = pytest.importorskip("transformers", reason="needs the extra 'neural'")

from rulebridge.building.trainers.neural import fitting  # noqa: E402
from rulebridge.models.neural import encoder, int8  # noqa: E402

WHOLES = {"blick": "dax", "fep": "wug"}  # made-up words, so that only the encoder tells them apart
OTHERS = ["toma", "zib", "lorp"]
WORDS = ["<s>", "</s>", "<unk>", "<pad>", "the", "a", "saw", "fell", ".", *WHOLES, *WHOLES.values(), *OTHERS]
SMALL = ["layers=2", "lowest_layer=1", "anaphor_size=16", "link_size=32", "network_rate=0.01", "min_word_count=999"]


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """The folder of an encoder."""
    from tokenizers import Tokenizer, models, pre_tokenizers

    folder, words = tmp_path_factory.mktemp("encoder"), [*WORDS, *(f"w{number}" for number in range(60))]
    tokenizer = Tokenizer(models.WordLevel({word: number for number, word in enumerate(words)}, "<unk>"))
    tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
    special = {"cls_token": "<s>", "sep_token": "</s>", "unk_token": "<unk>"}
    transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer, **special).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 32, "intermediate_size": 32, "num_attention_heads": 2, "num_hidden_layers": 3}
    model = transformers.BertModel(transformers.BertConfig(vocab_size=len(words), pad_token_id=3, **sizes))
    model.embeddings.position_embeddings.weight.data *= 0.1  # so that a state tells its word
    model.save_pretrained(folder)
    return folder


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
def train(cli, write, tiny):
    def train_on(texts, *more, epochs=1):
        settings = [f"encoder={tiny}", *SMALL, f"anaphor_epochs={epochs}", f"link_epochs={epochs}"]
        corpus = write("train.conllu", conllu(*texts))
        return cli("train", "neural", corpus, "--lang", "en", "--force", *(f"--set={s}" for s in settings), *more)

    return train_on


def test_it_learns_from_the_encoder_what_no_feature_tells(train, run, write):
    trained = train(stories(100), epochs=20)
    assert trained.status == 0, trained.err
    texts = [story(part, wholes, "zib") for part in WHOLES for wholes in (["dax", "wug"], ["wug", "dax"])]
    links = run(write("test.conllu", conllu(*texts, "fell .")), "--lang", "en", "--rules", "neural").links
    found = [(link["anaphor"]["text"], link["antecedent"]["text"]) for link in links]
    assert found == [("the blick", "a dax")] * 2 + [("the fep", "a wug")] * 2
    assert all(0.5 < link["score"] <= 1 for link in links)
    assert run(write("none.conllu", conllu("fell .")), "--lang", "en", "--rules", "neural").links == []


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


def read(reader, text, spans):
    starts, ends = np.array(spans).T[:, :, None]
    states = torch.zeros(len(spans), 1, *reader.shape)
    reader.read(text, starts, ends, states)
    return states[:, 0, -1]


@pytest.mark.parametrize("length", [1, 510, 511, 2000])
def test_every_word_of_a_long_text_gets_its_own_state(tiny, length):
    reader, words = encoder.load_encoder(str(tiny), 1, 2), random.Random(0).choices(["dax", "wug", "fep"], k=length)
    known = read(reader, "dax wug fep", [(0, 3), (4, 7), (8, 11)])
    states = read(reader, " ".join(words), [(4 * number, 4 * number + 3) for number in range(length)])
    assert [["dax", "wug", "fep"][closest] for closest in torch.cdist(states, known).argmin(1)] == words


def test_a_text_is_encoded_once_however_it_is_laid_out(tiny, monkeypatch):
    reader = encoder.load_encoder(str(tiny), 1, 2)
    first = read(reader, "the dax fell", [(4, 7)])
    monkeypatch.setattr(reader, "model", None)
    assert torch.equal(read(reader, " the\r\ndax \t fell\n", [(6, 9)]), first)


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
        (["--set", "layers=3"], "has the layers 0 to 2"),
    ],
)
def test_bad_usage_is_explained(train, arguments, message):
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
