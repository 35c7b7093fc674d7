"""Training `neural`. Each part of the corpus gets networks that have not seen it, and the model is all of them.

So the later stages, which are those of `boosted`, learn from held-out scores at no further cost.
"""

from rulebridge.features import NumberColumn
from rulebridge.models.neural import blend, blend_rankers, entity_scores, require_extra
from rulebridge.models.siblings import one_per_entity, softmax
from rulebridge.training.trainers import Job
from rulebridge.training.trainers.boosted import fit_anaphors, fit_later_stages, likely_pools


def fit(job: Job) -> dict[str, float]:
    require_extra()
    from rulebridge.models.neural.ensemble import Ensemble
    from rulebridge.training.trainers.neural.learner import Learner

    learner = Learner(job)
    finders, odds = learner.anaphor_networks()
    trees, by_trees = fit_anaphors(job)
    anaphor = [blend(job.spec, part.mentions, *both) for part, *both in zip(job.parts, odds, by_trees, strict=True)]
    pairs = likely_pools(job, anaphor)
    rankers, link = learner.link_networks(pairs)
    networks = {"anaphor": finders, "link": rankers}
    if learner.adapters:
        networks["adapted"], by_adapters = learner.adapted_networks(learner.adapters, pairs)
        link = [blend_rankers(job.spec, *both) for both in zip(link, by_adapters, strict=True)]
    Ensemble(job.spec, learner.evidence, networks).save(job.folder)

    entities, first = [], list[NumberColumn]()
    for table, scores in zip(pairs, link, strict=True):
        closest, entity = one_per_entity(table)
        entities.append(closest)
        first.append(entity_scores(entity, softmax(table, scores)))
    return fit_later_stages(job, {"anaphor": trees}, entities, anaphor, first)
