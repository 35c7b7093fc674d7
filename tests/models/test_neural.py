"""A neural model that release 0.2.0 trained, on an encoder of a few thousand random weights."""

import random
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from toy import conllu

from rulebridge.core.cache import caching

torch = pytest.importorskip("torch", reason="needs the extra 'neural'")
pytest.importorskip("transformers", reason="needs the extra 'neural'")


from rulebridge.models import int8  # noqa: E402
from rulebridge.models.neural import encoder  # noqa: E402
from rulebridge.models.neural.states import States  # noqa: E402

WHOLES = {"blick": "dax", "fep": "wug"}  # made-up words, so that only the encoder tells them apart
STORED = Path(__file__).parent / "stored-0.2.0"  # trained on a hundred texts like those of `story`
TINY = str(STORED / "encoder")  # a BERT of three layers, which knows the words of the stories


@pytest.fixture(autouse=True)
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEBRIDGE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("RULEBRIDGE_DEVICE", "cpu")


def story(part, wholes, other):
    first, second = wholes
    return f"[a {first}]{first} saw [a {second}]{second} . [the {other}] fell . [the {part}]<{WHOLES[part]} fell ."


@pytest.fixture
def stored(write, tmp_path):
    """The arguments that run the stored model on four stories."""
    shutil.copytree(STORED, tmp_path, dirs_exist_ok=True)
    texts = [story(part, wholes, "zib") for part in WHOLES for wholes in (["dax", "wug"], ["wug", "dax"])]
    return write("test.conllu", conllu(*texts, "fell .")), "--lang", "en", "--rules", "neural.yaml"


def test_a_stored_model_gives_the_scores_that_its_release_gave(run, stored):
    links = run(*stored).links
    found = [(link["anaphor"]["text"], link["antecedent"]["text"]) for link in links]
    assert found == [("the blick", "a dax")] * 2 + [("the fep", "a wug")] * 2
    tolerance = 0.0005 if int8.is_supported(torch.device("cpu")) else 0.03  # they were computed in 8-bit integers
    assert [link["score"] for link in links] == pytest.approx([0.7828, 0.7827, 0.7342, 0.7349], abs=tolerance)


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
    error = (int8.Int8Linear(linear, values[1:].abs().mean(0), 0.7)(values) - exact).norm(dim=1) / exact.norm(dim=1)
    assert error.max() < 0.04


@pytest.mark.parametrize("device", ["abacus", "cuda:99"])
def test_an_unknown_device_is_named(cli, stored, device):
    result = cli("run", *stored, "--device", device)
    assert result.status == 2 and f"no device '{device}'" in result.err


def test_without_pytorch_the_extra_is_named(stored):
    program = "import sys; sys.modules.update(torch=None, transformers=None); from rulebridge.cli import main; main()"
    result = subprocess.run([sys.executable, "-c", program, "run", *stored], capture_output=True, text=True)
    assert result.returncode == 2 and "rulebridge[neural]" in result.stderr


def test_a_new_one_cannot_be_trained(cli, write, stored):
    recipe = write("recipe.yaml", "extends: boosted\nmodels: {boosted: {kind: neural}}")
    result = cli("train", recipe, stored[0], "--lang", "en")
    assert result.status == 2 and "can be run, but not trained" in result.err
