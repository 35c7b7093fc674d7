"""Training networks, on an encoder of a few thousand random weights."""

import json
import random
import shutil
from pathlib import Path

import pytest
import yaml
from toy import conllu

from rulebridge import Resolver, RulebridgeError
from rulebridge.cache import caching

for library in ("torch", "transformers", "peft", "onnxscript"):
    pytest.importorskip(library, reason="needs the extra 'neural'")

import transformers  # noqa: E402

from rulebridge.models.network import fitting  # noqa: E402

WHOLES = {"blick": "dax", "fep": "wug"}  # made-up words, so that only training tells them apart
SETTINGS = {"revision": "main", "layers": 2, "batch_words": 100, "rate": 0.002}
ADAPTERS = {"second_round_epochs": 0, "adapter_rate": 0.003}


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    """The settings for a small BERT with random weights, which knows the words of the stories."""
    folder, words = tmp_path_factory.mktemp("encoder"), "a the saw fell . blick dax fep wug toma zib lorp"
    vocabulary = {word: number for number, word in enumerate(f"[PAD] [UNK] [CLS] [SEP] [MASK] {words}".split())}
    transformers.set_seed(0)
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}
    transformers.BertModel(transformers.BertConfig(vocab_size=len(vocabulary), **sizes)).save_pretrained(folder)
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    return SETTINGS | {"encoder": folder}


def story(part, wholes, other, links=WHOLES):
    first, second = wholes
    return (
        f"[a {first}]{first}:object saw [a {second}]{second}:place . [the {other}] fell . "
        f"[the {first}]{first}:object fell . [the {part}]<{links[part]} fell ."
    )


def stories(count, links=WHOLES):
    draw = random.Random(count)
    wholes, others = list(WHOLES.values()), ["toma", "zib", "lorp"]
    return conllu(
        *(story(draw.choice(list(WHOLES)), draw.sample(wholes, 2), draw.choice(others), links) for _ in range(count))
    )


def arguments(recipe, corpus, out, **settings):
    changes = (f"--set={name}={value}" for name, value in settings.items())
    return "train", recipe, corpus, "--lang", "en", "--out", out, "--device", "cpu", *changes


@pytest.fixture(scope="module")
def trained():
    """Folders that several tests share, since each takes seconds to train."""
    return {}


@pytest.fixture
def train(cli, write, trained, tmp_path_factory):
    def train_once(name, recipe, corpus, *more, **settings):
        if name not in trained:
            out = tmp_path_factory.mktemp(name)
            result = cli(*arguments(recipe, write(f"{name}.conllu", corpus), out, **settings), *more)
            assert result.status == 0, result.err
            [trained[name]] = out.glob("*.yaml")
        return trained[name]

    return train_once


@pytest.fixture
def large(train, tiny):
    return train(
        "large", "network-large", stories(150), **tiny, **ADAPTERS, analysis_epochs=1, mixed_epochs=0, epochs=3
    )


@pytest.fixture
def small(train, large, write, tiny):
    texts = write("texts/one.txt", "a dax saw a wug . the toma fell .").parent
    settings = tiny | {"mixed_epochs": 4, "epochs": 0, "encoder_rate": 0.003}
    return train("small", "network-small", stories(100), "--from", large, "--also", texts, **settings)


def entities_linked(rules):
    """For each part, in plain text and with the wholes in both orders."""
    texts = [
        f"a {first} saw a {second} . the zib fell . the {first} fell . the {part} fell ."
        for part in WHOLES
        for first, second in (["dax", "wug"], ["wug", "dax"])
    ]
    resolver = Resolver(rules, "en")
    return [(link.anaphor.text, link.antecedent.text.split()[-1]) for text in texts for link in resolver.resolve(text)]


RIGHT = [("the blick", "dax")] * 2 + [("the fep", "wug")] * 2


def test_a_large_network_learns_mentions_and_links_and_stores_only_what_it_added(large):
    assert entities_linked(large) == RIGHT
    files = {file.name for file in (large.parent / "models" / "network-large").iterdir()}
    assert files == {"model.yaml", "network.json.gz", "weights.safetensors"}


def test_a_small_network_learns_from_the_large_one_and_is_stored_as_onnx(small):
    assert entities_linked(small) == RIGHT
    folder = small.parent / "models" / "network"
    assert len(list(folder.glob("*.onnx"))) == 4
    assert not any(b"site-packages" in file.read_bytes() for file in folder.iterdir())


def test_given_mentions_and_chains_are_kept(large, run, write):
    result = run(write("new.conllu", stories(20)), "--lang", "en", "--rules", large, "--no-report")
    assert result.summary["resolution"]["f1"] == 100


def test_a_small_network_adapts_to_links_in_json_lines_and_to_their_labels(small, cli, write):
    records = []
    for number in range(60):
        part, wholes = list(WHOLES)[number % 2], ["dax", "wug"][:: 1 if number % 4 < 2 else -1]
        text = "a {0} saw a {1} . the zib fell . the {0} fell . the {2} fell .".format(*wholes, part)
        anaphor, other = text.index(f"the {part}"), text.index("a wug" if part == "blick" else "a dax")
        link = {"anaphor": [anaphor, len(text) - 7], "antecedent": [other, other + 5], "relation": "owner"}
        records.append(json.dumps({"id": str(number), "text": text, "links": [link | {"confidence": 3}]}))
    corpus = write("swapped.jsonl", "\n".join(records))
    settings = {"epochs": 5, "batch_words": 100, "rate": 0.002, "encoder_rate": 0.002}
    result = cli(*arguments("network", corpus, "mine", **settings), "--from", small)
    assert result.status == 0, result.err
    assert entities_linked("mine/network.yaml") == [("the blick", "wug")] * 2 + [("the fep", "dax")] * 2
    assert {link.relation for link in Resolver("mine/network.yaml", "en").resolve(text)} == {"owner"}


def test_an_interrupted_training_resumes_and_gives_the_same_weights(cli, write, monkeypatch, tiny):
    corpus, loss, calls = write("few.conllu", stories(40)), fitting._loss, []

    settings = tiny | ADAPTERS | {"analysis_epochs": 1, "mixed_epochs": 0, "epochs": 1, "second_round_epochs": 1}

    def train_into(out, stop_at=None):
        def counted(*given):
            calls.append(out)
            if calls.count(out) == stop_at:
                raise KeyboardInterrupt
            return loss(*given)

        monkeypatch.setattr(fitting, "_loss", counted)
        cli(*arguments("network-large", corpus, out, **settings))
        return Path(out, "models", "network-large", "weights.safetensors")

    monkeypatch.setattr(fitting, "SAVE_EVERY", 0)
    whole = train_into("whole")
    assert not train_into("cut", stop_at=10).exists()
    assert train_into("resumed").read_bytes() == whole.read_bytes()
    assert calls.count("resumed") == calls.count("whole") - 9


@pytest.mark.parametrize(
    ("recipe", "count", "more", "message"),
    [
        ("network", 5, (), "give --from default"),
        ("network", 1, ("--from", "default"), "at least two"),
        ("network-large", 5, ("--set", "encoder=no/such/folder"), "cannot load the encoder"),
    ],
)
def test_what_cannot_be_trained_is_refused(cli, write, recipe, count, more, message):
    result = cli(*arguments(recipe, write("few.conllu", stories(count)), "mine"), *more)
    assert result.status == 2
    assert message in " ".join(result.err.split())


def test_a_changed_file_is_noticed_before_it_is_run(small, tmp_path):
    folder = shutil.copytree(small.parent, tmp_path / "copy")
    (folder / "models" / "network" / "bridging.onnx").write_bytes(b"something else")
    with caching(False), pytest.raises(RulebridgeError, match=r"bridging\.onnx.*damaged"):
        Resolver(folder / small.name, "en").resolve("a dax fell .")


def test_an_adapted_network_is_cross_validated_and_its_card_has_the_scores(large, cli, write):
    settings = {"mixed_epochs": 0, "epochs": 1}
    result = cli(
        *arguments("network", write("few.conllu", stories(9)), "mine", **settings), "--from", large, "--folds", 3
    )
    assert result.status == 0, result.err
    card = yaml.safe_load(Path("mine/models/network/model.yaml").read_text(encoding="utf-8"))
    assert card["scores"]["network, given"]["resolution F1"] == 100
