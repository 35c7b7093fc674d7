"""Runs and counts in shards: the same output from any workers, and after an interruption."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from rulebridge.core import workers
from rulebridge.core.files import PACKAGE, cache_folder
from rulebridge.core.workers import Task, Workers
from rulebridge.formats import chunks
from rulebridge.models import Model
from rulebridge.runs import sharding
from rulebridge.runs.shard_result import ShardResult
from rulebridge.training.counts import counting

SAMPLES = {name: (PACKAGE / "samples" / f"{name}.conllu").read_text(encoding="utf-8") for name in ("en", "de")}
ALONE = "--rules", "mine", "--jobs", 1
RULE = """
    rule: mine
    anaphor:
      - head in my_parts
    antecedent:
      prefer:
        - closest
"""


def contents(folder):
    return {str(file.relative_to(folder)): file.read_bytes() for file in Path(folder).rglob("*") if file.is_file()}


@pytest.fixture
def corpus(write):
    """Two languages, ids that repeat within and across files, and a rule with a word list of its own."""
    write("rules/library/mine.yaml", RULE)
    write("lexicons/en/my_parts.txt", "roof"), write("lexicons/de/my_parts.txt", "Dach")
    write("in/a.conllu", SAMPLES["en"] * 4)
    write("in/b.conllu", SAMPLES["de"] * 2)
    write("in/c.conllu", SAMPLES["en"])
    return "in"


@pytest.fixture
def shard(monkeypatch):
    """Call it to make every document a shard."""
    return lambda: monkeypatch.setattr(chunks, "SHARD_BYTES", 50)


@pytest.fixture
def interrupted(cli, monkeypatch):
    """Stop a command in its fourth shard; gives a list that grows with each shard that is done afterwards."""

    def interrupt(owner, name, *command):
        function, calls, done = getattr(owner, name), count(1), []

        def stopping(*arguments):
            if next(calls) == 4:
                raise KeyboardInterrupt
            done.append(name)
            return function(*arguments)

        monkeypatch.setattr(owner, name, stopping)
        assert cli(*command).status == 130
        done.clear()
        return done

    return interrupt


@pytest.fixture
def cluster(tmp_path):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": tmp_path / "dask"}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as local, local.get_client() as client:
        yield client


def test_neither_shards_nor_jobs_change_the_output(run, write, corpus, shard):
    marked = run(corpus).links[::3]
    marks = write(
        "marks.jsonl", "".join(json.dumps(link | {"right": n % 2 == 0}) + "\n" for n, link in enumerate(marked))
    )
    options = corpus, "--oracle", 3, "--write", "conllu,csv,webanno", "--judgements", marks
    whole = run(*options, out="whole")
    places = {(link["doc"].partition(" (")[0], link["anaphor"]["start"], link["anaphor"]["end"]) for link in marked}
    on_any_copy = [
        link
        for link in whole.links
        if (link["doc"].partition(" (")[0], link["anaphor"]["start"], link["anaphor"]["end"]) in places
    ]
    assert whole.summary["judgements"]["marked"] == len(on_any_copy)  # a mark belongs to a text, and these repeat
    shard()
    run(*options, "--jobs", 1, out="one"), run(*options, "--jobs", 2, out="two")
    assert contents("whole") == contents("one") == contents("two")


def test_workers_report_bad_input_and_bad_rules(cli, write, corpus, shard):
    shard()
    write("in/a.conllu", SAMPLES["en"] * 2 + "1\tHouses\n\n" + SAMPLES["en"])
    result = cli("run", corpus, "--rules", "mine", "--jobs", 2, "--out", "out")
    assert result.status == 2 and f"a.conllu:{2 * SAMPLES['en'].count(chr(10)) + 1}: expected 10 columns" in result.err
    assert re.search(r"; lines \d+ to \d+ are left out", result.err)
    assert "in/c.conllu" in Path("out/links.jsonl").read_text(encoding="utf-8")
    assert "--write needs the whole file" in cli("run", corpus, "--rules", "mine", "--write", "conllu").err
    Path("lexicons/de/my_parts.txt").unlink()
    result = cli("run", corpus, "--rules", "mine", "--jobs", 2)
    assert result.status == 2 and "mine.yaml:3:" in result.err


def test_a_users_features_reach_the_workers(write, corpus):
    feature = '''
        from rulebridge.features import BoolColumn, Mentions, mention_feature
        from rulebridge.features.form import head

        @mention_feature()
        def is_roof(mentions: Mentions) -> BoolColumn:
            """The head is "roof"."""
            return [word == "roof" for word in head(mentions)]
    '''
    write("mine.py", feature), write("rules/library/mine.yaml", RULE.replace("head in my_parts", "is_roof"))
    code = "from rulebridge import cli; from rulebridge.formats import chunks; chunks.SHARD_BYTES = 50; cli.main()"
    options = "--rules", "mine", "--features", "mine.py", "--jobs", "2", "--no-report", "--out", "out"
    subprocess.run([sys.executable, "-c", code, "run", corpus, *options], check=True)  # features stay once loaded
    summary = json.loads(Path("out/summary.json").read_bytes())
    assert summary["links"] >= 5 and "features" in summary["versions"]["languages"]["en"]


def test_an_interrupted_run_resumes(run, corpus, shard, interrupted):
    shard()
    run(corpus, *ALONE, out="straight")
    jobs = set((cache_folder() / "jobs").iterdir())
    done = interrupted(ShardResult, "of", "run", corpus, *ALONE, "--out", "out")
    run(corpus, *ALONE)
    assert len(done) == len(list(chunks.shards(sorted(Path(corpus).iterdir())))) - 3
    assert contents("out") == contents("straight")
    assert set((cache_folder() / "jobs").iterdir()) == jobs


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("in/a.conllu", SAMPLES["en"].replace("roof", "ruff") * 4),
        ("lexicons/en/my_parts.txt", "door"),
        ("rules/library/mine.yaml", RULE.replace("head in", "head not in")),
        ("rules/en/mine.yaml", RULE.replace("head in", "head not in")),
    ],
    ids=["input", "lexicon", "rule", "a rule that comes first"],
)
def test_shards_from_before_an_edit_are_done_again(run, write, corpus, shard, interrupted, file, content):
    shard()
    before = run(corpus, *ALONE).links
    interrupted(ShardResult, "of", "run", corpus, *ALONE, "--out", "out")
    write(file, content)
    assert run(corpus, *ALONE).links == run(corpus, *ALONE, "--no-cache").links != before


def test_shards_from_other_code_are_done_again(run, corpus, shard, interrupted, monkeypatch):
    shard()
    done = interrupted(ShardResult, "of", "run", corpus, *ALONE, "--out", "out")
    monkeypatch.setattr(sharding, "code_version", lambda: "new")
    run(corpus, *ALONE)
    assert len(done) == len(list(chunks.shards(sorted(Path(corpus).iterdir()))))


def test_an_interrupted_count_resumes_in_its_own_language_only(cli, corpus, shard, interrupted):
    shard()
    command = "lexicon", "count", "in/a.conllu", "--force", "--jobs", 1, "--lang"
    done = interrupted(counting, "find_patterns", *command, "en")
    shutil.copytree("lexicons/en/.counting", "lexicons/de/.counting")
    assert cli(*command, "en").status == 0
    resumed = len(done)
    assert cli(*command, "de").status == 0
    assert len(done) - resumed >= resumed + 3


def process_id():
    return str(os.getpid()).encode()


@pytest.mark.parametrize(
    ("sizes", "cores", "gigabytes", "uses_workers"),
    [
        ([1] * 6, 2, 8, True),
        ([9, 9], 2, 8, True),
        ([1] * 3, 2, 8, False),
        ([1] * 6, 1, 8, False),
        ([1] * 6, 2, 2, False),
    ],
    ids=["many shards", "two long texts", "little work", "one core", "little memory"],
)
def test_without_jobs_the_work_and_the_machine_decide(monkeypatch, tmp_path, sizes, cores, gigabytes, uses_workers):
    (limit := tmp_path / "memory.max").write_text(f"{gigabytes * 2**30}\n")
    monkeypatch.setattr(workers, "CONTAINER_LIMITS", [limit])
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=2**40))
    monkeypatch.setattr(workers, "core_count", lambda: cores)
    results = Workers(jobs=None).results(Task(None, process_id, None, size) for size in sizes)
    assert {result != process_id() for _, result in results} == {uses_workers}


def test_without_jobs_a_large_model_stays_in_one_process(run, corpus, shard, monkeypatch):
    shard()
    monkeypatch.setattr(Model, "is_large", True)
    monkeypatch.setattr(workers, "_affordable_jobs", lambda: 2)
    monkeypatch.setattr(workers, "_processes", lambda jobs: pytest.fail("it started workers"))
    assert run(corpus, "--rules", "pagel2018-gbm").summary["documents"] > 4


@pytest.mark.skipif(os.name != "posix", reason="needs signals and named pipes")
def test_a_terminated_run_leaves_no_folder_behind(write):
    scratch = write("tmp/.keep", "").parent.resolve()
    os.mkfifo("in.conllu")
    command = [sys.executable, "-m", "rulebridge", "run", "in.conllu", "--rules", "hou2014"]
    with subprocess.Popen(command, env=os.environ | {"TMPDIR": str(scratch)}) as process, Path("in.conllu").open("w"):
        assert list(scratch.glob("rulebridge-*"))  # the run has opened the pipe, and waits for its content
        process.terminate()
        assert process.wait(60) == 128 + signal.SIGTERM
    assert not list(scratch.glob("rulebridge-*")) and not list(Path("reports").iterdir())


def test_tasks_are_taken_only_as_results_are():
    taken = count()
    results = Workers(jobs=2).results(Task(number, bytes, None) for number in taken)
    assert [next(results)[0] for _ in range(20)] == list(range(20))
    results.close()
    assert next(taken) <= 20 + 2 * workers.TASKS_PER_WORKER


def test_a_cluster_gives_the_same_output_though_a_worker_is_killed(run, write, corpus, shard, cluster):
    shard()
    write("in/d.conllu", SAMPLES["en"] * 10)
    run(corpus, out="alone")
    pids = cluster.run(os.getpid)

    def kill_a_busy_worker():
        for _ in range(6000):
            if busy := [address for address, tasks in cluster.processing().items() if tasks]:
                os.kill(pids[busy[0]], signal.SIGKILL)
                return busy[0]
            time.sleep(0.01)
        return None

    with ThreadPoolExecutor() as threads:
        killed = threads.submit(kill_a_busy_worker)
        run(corpus, "--cluster", cluster.scheduler.address)
    assert killed.result() in pids.keys() - cluster.nthreads().keys()
    assert contents("out") == contents("alone")


def test_a_cluster_counts_alike_and_refuses_other_code_or_rules(cli, corpus, shard, cluster, monkeypatch):
    shard()
    command, there = ("lexicon", "count", "in/a.conllu", "--lang", "en"), ("--cluster", cluster.scheduler.address)
    assert cli(*command, "--lexicons", "here").status == cli(*command, "--lexicons", "there", *there).status == 0
    with np.load("here/en/counts.npz") as alone, np.load("there/en/counts.npz") as shared:
        for name in alone.keys() - {"vectors"}:  # so little text leaves their last dimensions to chance
            assert np.array_equal(alone[name], shared[name]), name
    monkeypatch.setattr("rulebridge.resolver.files_version", lambda paths: "other")
    assert "other rules, lexicons or models" in cli("run", corpus, "--rules", "mine", *there).err
    monkeypatch.setattr(workers, "code_version", lambda: "other")
    assert "another version" in cli("run", corpus, "--rules", "mine", *there).err


def test_a_cluster_that_cannot_be_used_is_named(cli, monkeypatch):
    pytest.importorskip("distributed")
    result = cli("run", "--cluster", "nonsense://")
    assert result.status == 2 and "no Dask scheduler answers at 'nonsense://'" in result.err
    assert "leave out --jobs" in cli("run", "--watch", "--jobs", 2).err
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "rulebridge[cluster]" in cli("run", "--cluster", "nonsense://").err
