"""What the Generalize panels say on scenes of every kind."""

import math
from collections import Counter
from dataclasses import replace
from itertools import combinations, islice, product

import numpy as np
import pytest
from scipy.optimize import linprog

from regviz.scene.generators import Recipe
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.scene.view import PRESET_BOUNDS
from regviz.studies.base.verdicts import Verdict
from regviz.studies.generalize import noise
from regviz.studies.generalize.augmented import AugmentedRequest
from regviz.studies.generalize.risks import RisksRequest
from regviz.studies.generalize.shatter import ShatteringRequest
from regviz.studies.generalize.spread import SpreadRequest, resamples
from regviz.studies.generalize.truth import fresh_points, fresh_samples
from regviz.studies.generalize.variance import VarianceRequest
from regviz.ui.panels.generalize.augmented_text import augmented_sentence
from regviz.ui.panels.generalize.noise import noise_sentence
from regviz.ui.panels.generalize.ranges import verdict_ranges
from regviz.ui.panels.generalize.risks_text import risks_sentence
from regviz.ui.panels.generalize.shatter import shatter_sentence
from regviz.ui.panels.generalize.spread import spread_sentence
from regviz.ui.panels.generalize.variance import variance_sentence
from tests.sentences.explore_reference import Reference, printed, shown, values_of
from tests.sentences.held_out_reference import (
    at,
    check_verdict,
    errors_on,
    has_one_optimum,
    last,
    new_errors,
    rarest,
)
from tests.varied import COUNT, varied_scenes

SPIRALS = Scene.generated(Recipe("spirals", seed=27), Settings(regularized=False))
MIDPOINTS = (np.arange(4000) + 0.5) / 2000 - 1


def reached(seen, *branches):
    return COUNT < 200 or all(seen[branch] for branch in branches)


def word_in(sentence):
    return next((word for word in ("overfits", "underfits") if word in sentence), None)


def evidence(scene):
    return "held-out points" if scene.recipe is None else "fresh points"


def has_separator(design, labels):
    margins = {"A_ub": -labels[:, None] * design, "b_ub": -np.ones(len(labels))}
    return linprog(np.zeros(design.shape[1]), **margins, bounds=(None, None)).success


def check_bound(words, scene, own):
    count, h = len(scene.train), math.comb(scene.settings.degree + 2, 2)

    def term(n):
        return math.sqrt((h * (math.log(2 * n / h) + 1) + math.log(80)) / n) if n > h else math.inf

    assert printed("(h = #", words) == [h]
    assert ("no bound" in words) == (count <= h)
    if bound := printed("95% sure) is #", words) or printed("bound of #", words):
        assert bound == [shown(own + term(count), least=6e-4)]
        assert ("says nothing" in words) == (own + term(count) >= 1)
    [needed], goal = printed("needs # points", words), 0.1 if "term of 10%" in words else 1 - own
    assert term(needed) < goal <= term(needed - 1)


@pytest.mark.slow
def test_the_risks_of_a_degree_and_the_verdict_on_it():
    seen = Counter()
    for index, scene in enumerate(varied_scenes()):
        is_penalised = index % 3 == 0 and scene.settings.regularized and scene.settings.penalty != "l0"
        scene, rates = scene.configured(regularized=is_penalised), scene.task == "classes"
        degree, highest = scene.settings.degree, 5 if rates else 9
        risks = last(RisksRequest(scene, highest=highest).run())
        words = risks_sentence(risks, degree, scene.settings.basis)
        assert words.startswith("With the penalty") == is_penalised
        if "uses monomials" in words or not is_penalised:
            scene = scene.configured(basis="monomial")
        if not is_penalised and rates and scene.loss_name != "squared" and Reference(scene).is_separable():
            assert words.startswith("With almost no penalty")
        own, least = errors_on(scene, scene.train, rates=rates).mean(), 6e-4 if rates else 1e-9
        seen.update([word_in(words), risks.evaluation.source, words[:9]])
        if rarest(scene) < 2 and scene.recipe is None:
            assert printed("empirical risk of #", words) == [shown(own, least=least)]
            continue
        assert evidence(scene) in words
        assert word_in(words) != "underfits" or own > 0
        rival = scene.configured(
            degree=int(np.isclose(risks.expected, risks.expected.min(), 1e-9, 0).argmax())
        )
        if not (has_one_optimum(scene) and has_one_optimum(rival)):
            continue
        assert printed("# on its points", words) == [shown(own, least=least)]
        new = new_errors(scene, rates=rates).mean()
        assert printed(f"# on {evidence(scene)}", words) == [shown(new, least=least)]
        if word_in(words):
            assert printed("egree # does clearly better", words) == [rival.settings.degree]
        check_verdict(
            word_in(words), scene, rival, rival_is_simpler=rival.settings.degree < degree, rates=rates
        )
        if rates:
            check_bound(words, scene, own)
        seen["checked"] += 1
    assert reached(seen, "overfits", "underfits", None, "exact", "fresh", "folds", "none")
    assert reached(seen, "With the ", "With no p", "With almo")
    assert seen["checked"] > COUNT / 2


@pytest.mark.slow
def test_the_verdict_on_a_lambda_names_its_evidence_and_a_lambda_that_does_better():
    seen = Counter()
    for index, scene in enumerate(varied_scenes()):
        found = last(AugmentedRequest(scene).run())
        tried = found.lams.tolist()
        lam = tried[7 * index % len(tried)]
        words = augmented_sentence(found, math.log10(lam))
        assert (np.diff(found.augmented) <= 1e-7 * found.augmented[1:] + 1e-12).all()
        scene, reference = at(scene, lam), Reference(scene)
        named, dimension, terms = printed("At λ = # the effective dimension is # of #", words)
        assert (named, terms) == (lam, reference.design.shape[1])
        assert 0 <= dimension <= terms
        if scene.settings.penalty == "l2" and scene.loss_name == "squared":
            gram = reference.design.T @ reference.design / len(scene.train)
            assert dimension == shown(
                np.trace(np.linalg.solve(gram + lam * np.diag(reference.counted), gram)), 2
            )
        if rarest(scene) < 2 and scene.recipe is None:
            assert "loss is" not in words
            continue
        assert evidence(scene) in words
        [best] = printed("least at λ = #", words) or printed("lower at λ = #", words)
        assert ("edge of the range" in words) == (best in (tried[0], tried[-1]))
        seen.update([word_in(words), found.evaluation.source, "edge" in words])
        if has_one_optimum(scene) and found.verdicts:
            check_verdict(word_in(words), scene, at(scene, best), rival_is_simpler=best > lam, rates=False)
            least = new_errors(at(scene, best), rates=False).mean()
            beside = tried[max(tried.index(best) - 1, 0) : tried.index(best) + 2 : 2]
            assert all(
                new_errors(at(scene, each), rates=False).mean() > least * (1 - 1e-4) for each in beside
            )
    assert reached(seen, "overfits", "underfits", None, "exact", "fresh", "folds", True, False)


@pytest.mark.slow
def test_how_far_fits_to_other_samples_differ():
    seen = Counter()
    for scene in filter(has_one_optimum, varied_scenes()):
        recipe = scene.recipe
        # A resample repeats points, so that L1 may have many optima on it.
        if recipe is None and scene.settings.regularized and scene.settings.penalty == "l1":
            continue
        words = spread_sentence(last(SpreadRequest.of(scene, 4, PRESET_BOUNDS, (40, 30)).run()))
        assert ("resample of your points" in words) == (recipe is None)
        places = scene.train
        if recipe is not None and scene.task == "regression":
            places = Points.of_curve(scene.scale[0][1] * MIDPOINTS, MIDPOINTS)
        elif recipe is not None:
            places = fresh_points(recipe).without(np.arange(20_000) >= 1000)
        samples = (
            resamples(scene.train, scene.task) if recipe is None else fresh_samples(recipe, len(scene.train))
        )
        design = Reference(scene).lifted(places)[0]
        scores = np.array(
            [design @ values_of(replace(scene, train=each).fitted()) for each in islice(samples, 4)]
        )
        if scene.task == "regression":
            assert printed("stray about #", words) == [
                shown(np.sqrt(scores.var(axis=0, ddof=1).mean()), 2, 1e-9)
            ]
        else:
            differ = np.mean([first != second for first, second in combinations(scores > 0, 2)])
            assert printed("disagree on #", words) == [shown(differ, least=1e-3)]
        seen[scene.task, recipe is None] += 1
    assert reached(seen, *product(["classes", "regression"], [False, True]))


@pytest.mark.slow
def test_bias_and_variance_add_up_and_the_least_sum_is_named():
    curves = [scene for scene in varied_scenes() if scene.task == "regression" and scene.recipe is not None]
    assert curves
    for scene in curves:
        split, recipe = last(VarianceRequest.of(scene, 4).run()), scene.recipe
        x = scene.scale[0][1] * MIDPOINTS
        design, truth = Reference(scene).lifted(Points.of_curve(x, recipe.true_curve(x)))

        def misses(lam, scene=scene, design=design, truth=truth):
            samples = islice(fresh_samples(scene.recipe, len(scene.train)), 4)
            return (
                np.array(
                    [design @ values_of(replace(at(scene, lam), train=each).fitted()) for each in samples]
                )
                - truth
            )

        words = variance_sentence(split, math.log10(lam := split.lams[len(split.lams) // 3]))
        named, *parts, total = printed("At λ = #: noise # + bias² # + variance # = expected error #", words)
        assert (named, parts[0], total) == (
            lam,
            recipe.noise,
            shown((misses(lam) ** 2).mean() + recipe.noise),
        )
        assert sum(parts) == pytest.approx(total, rel=0.011)
        assert 0.99 * misses(lam).var(axis=0).mean() <= parts[2] + 1e-12
        assert parts[2] <= 1.01 * misses(lam).var(axis=0, ddof=1).mean() + 1e-12
        [best] = printed("Averaged over samples, it is least at λ = #", words)
        assert all(
            (misses(each) ** 2).mean() > 0.999 * (misses(best) ** 2).mean() for each in split.lams[::6]
        )
        assert ("edge" in words) == (best in split.lams[[0, -1]])


@pytest.mark.slow
def test_the_count_of_labellings_is_that_of_a_linear_program():
    seen = Counter()
    for index, scene in enumerate(varied_scenes(curve=False, count=COUNT // 2)):
        degree, xy = 1 + index % 3 // 2, scene.train.inputs[: 2 + index % 4]
        if index % 5 == 0:
            xy = np.column_stack([xy[:, 0], np.zeros(len(xy))])
        words, h = shatter_sentence(last(ShatteringRequest.of(xy, degree).run())), math.comb(degree + 2, 2)
        design = Reference(scene, degree).lifted(Points(xy, np.ones(len(xy))))[0]
        halves = (np.array([1.0, *labels]) for labels in product([1, -1], repeat=len(xy) - 1))
        works = 2 * sum(has_separator(design, labels) for labels in halves)
        assert printed("separates # of the #", words) == [works, 2 ** len(xy)]
        assert ("It shatters" in words) == (works == 2 ** len(xy))
        assert "can be shattered" not in words or len(xy) > h
        assert "special position" not in words or index % 5 == 0
        seen[words.split(". ")[1][:2]] += 1
    assert reached(seen, "It", "Th", "No")


@pytest.mark.parametrize(("degree", "points"), [(1, 100), (15, 30), (20, 5)])
def test_the_noise_experiment_names_each_best_lambda_or_says_that_it_is_an_edge(degree, points):
    words = noise_sentence(last(noise.NoiseRequest(degree, points, sets=10).run()))
    targets = {"no noise": (degree, 0.0), "random errors": (degree, 0.5), "a target": (100, 0.0)}
    for name, target in targets.items():
        x, y, truth = noise.draw_data_sets(noise.NoiseLevel(*target), points, 10, 0)
        design = np.polynomial.legendre.legvander(x, degree)
        ridges = design.mT @ design + points * noise.LAMS[:, None, None, None] * np.eye(degree + 1)
        weights = np.linalg.solve(ridges, design.mT @ y[..., None])[..., 0]
        best = (
            ((weights - truth[:, : degree + 1]) ** 2 @ (1 / (2 * np.arange(degree + 1) + 1)))
            .mean(axis=1)
            .argmin()
        )
        sign = {0: "≤ ", len(noise.LAMS) - 1: "≥ "}.get(best, "")
        assert printed(f"{sign}# with {name}", words) == [shown(noise.LAMS[best], 2)]


def test_a_degree_with_no_mistakes_is_never_said_to_underfit():
    risks = last(RisksRequest(SPIRALS).run())
    assert (risks.empirical[3], risks.verdicts[3]) == (0, None)
    assert risks.expected[3] > 1.1 * risks.expected.min()
    assert risks_sentence(risks, 3, "monomial").startswith("With almost no penalty, degree 3 errs 0%")


def test_with_no_penalty_the_risks_are_the_same_in_either_basis():
    first, second = (
        last(RisksRequest(SPIRALS.configured(basis=each), highest=6).run())
        for each in ("monomial", "legendre")
    )
    assert np.array_equal(first.expected, second.expected)
    assert "This fit uses monomials" in risks_sentence(second, 5, "legendre")
    assert "monomials" not in risks_sentence(second, 1, "legendre")


def test_only_models_with_a_verdict_are_shaded():
    under, over = Verdict("underfits", 2), Verdict("overfits", 2)
    ranges = verdict_ranges(-np.arange(6.0), [under, under, None, over, None, over])
    assert ranges == [("underfits", -1.5, 0.5), ("overfits", -3.5, -2.5), ("overfits", -5.5, -4.5)]
