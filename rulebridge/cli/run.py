"""`rulebridge run`"""

from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from rulebridge.cli.options import (
    Cluster,
    Coref,
    Device,
    FeatureFiles,
    Force,
    Inputs,
    Jobs,
    Lang,
    Lexicons,
    Oracle,
    Rules,
)
from rulebridge.core.errors import RulebridgeError


def run(
    inputs: Inputs = None,
    lang: Lang = None,
    rules: Rules = "default",
    lexicons: Lexicons = None,
    features: FeatureFiles = None,
    oracle: Oracle = 1,
    coref: Coref = None,
    gold_anaphors: Annotated[bool, Option("--gold-anaphors", help="Select antecedents for the gold anaphors.")] = False,
    out: Annotated[Path | None, Option(metavar="DIR", help="[default: a new folder under reports/]")] = None,
    force: Force = False,
    write: Annotated[
        list[str] | None, Option(metavar="FORMAT", help="Also write conllu, webanno, ua, jsonl or csv. Repeatable.")
    ] = None,
    no_report: Annotated[bool, Option("--no-report", help="Write no report.html.")] = False,
    judgements: Annotated[
        list[Path] | None,
        Option(metavar="FILE", help="Corrections saved from a report: for precision, gold and --write. Repeatable."),
    ] = None,
    watch: Annotated[bool, Option("--watch", help="Run again whenever a rule, lexicon or input is saved.")] = False,
    jobs: Jobs = None,
    cluster: Cluster = None,
    no_cache: Annotated[
        bool, Option("--no-cache", help="Neither use nor keep parses, encodings and finished shards.")
    ] = False,
    device: Device = None,
) -> None:
    """Resolve bridging; write links.jsonl, summary.json and report.html."""
    from rulebridge.cli.terminal import progress_bar, show_summary
    from rulebridge.core.cache import caching
    from rulebridge.core.workers import Workers
    from rulebridge.runs import Run

    if watch and (cluster or (jobs or 1) > 1):
        raise RulebridgeError("--watch keeps its work in one process; leave out --jobs and --cluster")
    job = Run(
        inputs=tuple(inputs or ()),
        rules=rules,
        lang=lang,
        lexicons=lexicons,
        coref=coref,
        oracle=oracle,
        gold_anaphors=gold_anaphors,
        report=not no_report,
        judgements=tuple(judgements or ()),
        formats=tuple(name.strip().lower() for names in write or () for name in names.split(",")),
        force=force,
    )
    folder = out or job.new_folder()
    try:
        if watch:
            from rulebridge.cli.watch import keep_watch

            job.check_folder(folder, job.files())
            with caching(not no_cache):
                return keep_watch(job, folder)
        with caching(not no_cache), progress_bar("Resolving") as progress:
            summary = job.write(folder, progress, Workers(jobs, cluster))
    finally:
        if not out and not any(folder.iterdir()):
            folder.rmdir()
    show_summary(summary, folder)
    raise Exit(2 if summary["unread"] else 0)
