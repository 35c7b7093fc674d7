"""`rulebridge propose`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from rulebridge.cli.options import Coref, FeatureFiles, GoldInputs, Lang, Lexicons, Rules, Seed
from rulebridge.core.errors import Place, RulebridgeError

if TYPE_CHECKING:
    from rulebridge.workbench.proposing import Proposals, Study


def propose(
    gold: GoldInputs,
    rules: Rules = "symbolic",
    out: Annotated[Path, Option(metavar="DIR", help="The folder to write into.")] = Path("proposals"),
    folds: Annotated[
        str, Option(metavar="N|FILE", help="Hold out documents in N folds, or by a table of doc and fold.")
    ] = "5",
    seed: Seed = 0,
    lang: Lang = None,
    lexicons: Lexicons = None,
    coref: Coref = None,
    features: FeatureFiles = None,
) -> None:
    """Propose new rules, conditions and list entries from gold data; write a rule set that extends the old one."""
    from rulebridge.cli.terminal import console, progress_bar, show_damage, step_bars
    from rulebridge.core.display import counted
    from rulebridge.core.files import write_text
    from rulebridge.resolver import HERE, Resolver
    from rulebridge.training.corpus import into_folds, read_gold
    from rulebridge.workbench import proposing
    from rulebridge.workbench.proposing.output import PROPOSED, proposed_files

    for path in (out / PROPOSED, out / "lexicons"):
        if path.exists():
            raise RulebridgeError("this exists, and propose overwrites nothing; give another --out", Place(path))
    with step_bars():
        readings = read_gold(gold, lang)
    show_damage(note for reading in readings for note in reading.damage)
    language, parts = readings[0].document.language, into_folds(readings, folds, seed)
    resolver = Resolver(rules, language, lexicons=lexicons, coref=coref, home=HERE)
    old = resolver.rule_set(language)
    with progress_bar("Searching") as progress:
        answers = resolver.answers([reading for part in parts for reading in part], old.analyser)
        fold_of = [fold for fold, part in enumerate(parts) for _ in part]
        study = proposing.Study(answers, fold_of, resolver.loader(language), old)
        proposals = proposing.propose(study, old, seed, progress)
    about = f"{old.name} with the changes that were proposed from {counted(len(readings), 'document')}."
    for path, text in proposed_files(proposals, old, rules, out, about).items():
        write_text(path, text)
    _show(proposals, study)
    console.print(f"Wrote {out / PROPOSED}")
    if proposals.entries:
        console.print(f"The entries are in {out / 'lexicons'}; to try them, add --lexicons {out / 'lexicons'}")


def _show(proposals: "Proposals", study: "Study") -> None:
    from rulebridge.cli.terminal import console, show_table
    from rulebridge.evaluation.scores import figures

    named = [(f"{each.old.name}: {each.key} {each.condition}", each.evidence) for each in proposals.conditions]
    named += [(f"new rule {each.rule.name}", each.evidence) for each in proposals.rules]
    for each in proposals.entries:
        named.append((f"{each.lexicon}: {each.word}{f' under {each.group}' if each.group else ''}", each.evidence))
    if not named:
        console.print("Nothing to propose: no change helped in held-out documents and in most folds.")
        return
    rows = ([name, f"{evidence.gain:+.2f}", *evidence.overall, evidence.documents] for name, evidence in named)
    show_table(["Proposal", "Held-out F1", "Right", "Wrong", "Documents"], rows)
    versions = {"as it was": proposals.before, "proposed, on the data it was found in": proposals.after}
    scores = ([name, *figures(*study.counts(each, study.folds)).values()] for name, each in versions.items())
    show_table(["Resolution", "P", "R", "F1"], scores)
