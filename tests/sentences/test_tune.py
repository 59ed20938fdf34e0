"""What the Tune panels say on scenes of every kind, and that Generalize agrees with it."""

from collections import Counter
from functools import cache, partial

import numpy as np
import pytest

from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.generalize.augmented import AugmentedRequest
from regviz.studies.tune.degree_map import MapRequest
from regviz.studies.tune.minmax import SCALE_COUNT, MinMaxRequest
from regviz.studies.tune.path import PathRequest
from regviz.studies.tune.price import price_of
from regviz.studies.tune.validation import ValidationRequest
from regviz.ui.panels.base.terms import term_names
from regviz.ui.panels.generalize.augmented_text import augmented_sentence
from regviz.ui.panels.tune.minmax import minmax_sentence
from regviz.ui.panels.tune.path_text import path_sentence
from regviz.ui.panels.tune.price import line_name, price_sentence
from regviz.ui.panels.tune.shares_text import shares_sentence
from regviz.ui.panels.tune.validation_text import map_sentence, validation_sentence
from tests.scenes import clean_moons
from tests.sentences.explore_reference import Reference, printed, shown, values_of
from tests.sentences.held_out_reference import (
    at,
    folds_of,
    has_one_optimum,
    held_out_errors,
    last,
    rarest,
    without_generator,
)
from tests.varied import COUNT, varied_scenes

EDGE = "The best is at the edge of the range."


@cache
def validated():
    return [(scene, last(ValidationRequest(scene).run())) for scene in varied_scenes() if rarest(scene) >= 5]


def reached(seen, *branches):
    return COUNT < 200 or all(seen[branch] for branch in branches)


@pytest.mark.slow
def test_validation_names_the_least_held_out_score_and_its_edge():
    seen = Counter()
    for index, (scene, scores) in enumerate(validated()):
        rates = scene.task == "classes" and index % 3 == 0
        words = validation_sentence(scores, "error" if rates else "loss")
        symbol, held = ("C", "budget") if scene.settings.penalty == "l0" else ("λ", "lam")
        best, score = printed(f"best at {symbol} = # ({'error rate' if rates else 'loss'} #)", words)
        [simplest] = printed(f"(SE) is at {symbol} = #", words)
        tried = scores.strengths.tolist()
        row = tried.index(best)
        assert (EDGE in words) == (row in (0, len(tried) - 1))
        assert tried.index(simplest) <= row
        seen.update([symbol, EDGE in words, "error" if rates else "loss"])
        if not has_one_optimum(at(scene, best)) or "Inexact" in words:
            continue
        errors = held_out_errors(at(scene, best, held), rates=rates)
        assert score == shown(errors.mean(), least=6e-4 if rates else 1e-12)
        for other in tried[max(row - 1, 0) : row + 2 : 2]:
            assert held_out_errors(at(scene, other, held), rates=rates).mean() >= errors.mean() * (1 - 1e-4)
        sizes = np.bincount(folds_of(scene))
        by_fold = np.bincount(folds_of(scene), errors) / sizes
        limit = errors.mean() + np.sqrt(np.cov(by_fold, aweights=sizes, ddof=0) / 4)
        assert held_out_errors(at(scene, simplest, held), rates=rates).mean() <= limit * (1 + 1e-4)
        seen["checked"] += 1
    assert reached(seen, "λ", "C", True, False, "error", "loss")
    assert seen["checked"] > COUNT / 2


@pytest.mark.slow
def test_on_the_same_folds_generalize_names_the_same_best_lambda_and_gives_it_no_verdict():
    for scene, scores in validated():
        found = last(AugmentedRequest(without_generator(scene)).run())
        if scene.settings.penalty == "l0":
            assert not found.verdicts
            continue
        [best] = printed("best at λ = #", tune := validation_sentence(scores, "loss"))
        words = augmented_sentence(found, np.log10(best))
        assert printed("On held-out points the loss is least at λ = #", words) == [best]
        assert found.verdicts[found.lams.tolist().index(best)] is None
        assert (EDGE in words) == (EDGE in tune)


@pytest.mark.slow
def test_the_map_names_what_validation_names_at_that_degree():
    seen = Counter()
    for index, (scene, _) in enumerate(validated()):
        if scene.settings.penalty == "l0":
            continue
        measure = "error" if index % 3 == 0 and scene.task == "classes" else "loss"
        name, highest = (
            {"error": "error rate", "loss": "loss"}[measure],
            4 if scene.task == "regression" else 2,
        )
        words = map_sentence(last(MapRequest(scene, highest).run()), measure)
        if constant := printed(f"best at degree 0, a constant ({name} #)", words):
            assert EDGE in words
            if scene.loss_name != "hinge" and not scene.settings.penalize_intercept:
                errors = held_out_errors(at(scene.configured(degree=0), 1.0), rates=measure == "error")
                assert constant == [shown(errors.mean(), least=6e-4)]
            seen["constant"] += 1
            continue
        degree, *best = printed(f"best at degree # and λ = # ({name} #)", words)
        alone = validation_sentence(
            last(ValidationRequest(scene.configured(degree=int(degree))).run()), measure
        )
        assert printed(f"best at λ = # ({name} #)", alone) == best
        assert (EDGE in words) == (EDGE in alone or degree == highest)
        seen[EDGE in words] += 1
    assert reached(seen, "constant", True, False)


@pytest.mark.slow
def test_the_path_counts_the_weights_and_foretells_the_next():
    seen = Counter()
    for scene in varied_scenes():
        fit, reference = scene.fitted(), Reference(scene)
        path = last(PathRequest(scene).run())
        words = path_sentence(path, fit, regularized=scene.settings.regularized)
        weights = values_of(fit)[reference.counted]
        assert words.startswith("No penalty is on") != scene.settings.regularized
        if counts := printed("kept: # of #", words) or printed("now: # of #", words):
            assert counts == [np.count_nonzero(weights), len(weights)]
            seen[scene.settings.penalty] += 1
        if size := printed("L2 shrinks the total Ω", words) is not None and printed("has size #", words):
            assert size == [shown(np.abs(weights).max())]
            assert (np.diff((path.coefficients**2).sum(axis=1)) > -1e-3 * path.budgets[1:] - 1e-9).all()
            seen["l2"] += 1
        if (entry := printed(", at λ = # and C = #", words)) and has_one_optimum(scene):
            column = ("b", *term_names(fit)).index(words.split("enter is ")[1].split(",")[0])
            above, below = (values_of(at(scene, entry[0] * share).fitted()) for share in (1.006, 0.994))
            assert values_of(fit)[column] == above[column] == 0 != below[column]
            assert reference.omega(above) <= entry[1] * 1.006
            assert entry[1] * 0.994 <= reference.omega(below)
            seen["entry"] += 1
    assert reached(seen, "l0", "l1", "elastic", "l2", "entry")


def loss_within(scene, budget):
    return Reference(scene).loss(values_of(at(scene, float(budget), "budget").fitted()))


@pytest.mark.slow
def test_the_price_is_the_slope_of_the_best_loss():
    seen = Counter()
    counted = (each.configured(penalty="l0", degree=2) for each in varied_scenes(seed=1, count=COUNT // 10))
    for scene in (*varied_scenes(), *(at(each, 0.01) for each in counted)):
        if not scene.settings.regularized:
            continue
        fit, reference = scene.fitted(), Reference(scene)
        words, loss = price_sentence(fit), reference.loss(values_of(fit))
        best_loss = partial(loss_within, scene)
        if "only a guide" in words or "falls in steps" in words:
            assert fit.status != "optimal" or (scene.settings.penalty, scene.settings.held) == (
                "l0",
                "budget",
            )
        elif "worth nothing" in words:
            assert best_loss(2 * fit.budget + 1) == pytest.approx(loss, rel=1e-6, abs=1e-9)
            seen["free"] += 1
        elif least := printed("by at least λ = # a unit", words):
            assert loss < 1e-9
            assert best_loss(0.99 * fit.budget) >= 0.99 * least[0] * 0.01 * fit.budget
            seen["corner"] += 1
        elif cost := printed("Each weight costs λ = #", words):
            for count in range(reference.counted.sum() + 1):
                assert best_loss(count) >= loss - fit.lam * (count - fit.used) - 1e-7 * (1 + loss)
            assert cost == [shown(scene.settings.strength)]
            seen["l0"] += 1
        else:
            [price] = printed("at most # a unit", words) or printed("up to λ = # a unit", words)
            assert price == shown(price_of(fit))
            step = min(1e-4 * (fit.budget or 1.0), 1e-3 * loss / price)
            if price * step > 1e-6 * loss:
                slope = (loss - best_loss(fit.budget + step)) / step
                assert slope <= price * 1.02
                assert line_name(fit) != "tangent" or slope == pytest.approx(price, rel=0.03)
            if "stays 0" in words:
                assert not values_of(fit)[reference.counted].any()
            else:
                assert printed("buys a loss of #", words) == [shown(loss)]
            seen["stays 0" in words] += 1
    assert reached(seen, "free", "corner", "l0", True, False)


@pytest.mark.slow
def test_the_budget_form_and_the_penalty_form_meet_at_the_saddle():
    seen = Counter()
    for scene in varied_scenes():
        if not scene.settings.regularized or scene.settings.penalty == "l0":
            continue
        fit, reference = scene.fitted(), Reference(scene)
        words, values = minmax_sentence(fit), values_of(fit)
        assert ("only a guide" in words) == (fit.status != "optimal")
        if fit.status != "optimal":
            continue
        loss, used = reference.loss(values), reference.omega(values)
        assert (
            printed("a loss of #", words) or printed("the loss, #", words) or printed("(loss #)", words)
        ) == [shown(loss)]
        assert printed("C = #", words) == [shown(fit.budget)]
        if "the best λ is 0" in words:
            free = scene.configured(regularized=False).fitted()
            assert reference.loss(values_of(free)) == pytest.approx(loss, rel=1e-6, abs=1e-9)
            seen["slack"] += 1
        elif "leave every penalised weight at 0" in words:
            assert used == 0
            seen["zero"] += 1
        else:
            assert printed("λ = #", words) == [shown(fit.lam)]
            assert used == pytest.approx(fit.budget, rel=1e-6)
            other = at(scene, used, "budget") if scene.settings.held == "lam" else at(scene, fit.lam)
            other_values = values_of(other.fitted())
            objective = reference.loss(other_values) + fit.lam * reference.omega(other_values)
            assert objective == pytest.approx(loss + fit.lam * used, rel=1e-6)
            if "same weights" in words:
                assert other_values == pytest.approx(values, abs=0.01 * np.abs(values).max())
            seen["same weights" in words] += 1

        result = last(MinMaxRequest(scene, fit).run())
        tolerance = 1e-6 * fit.objective + 1e-12
        assert result.dual.max() == pytest.approx(loss, abs=tolerance)
        for ray in filter(None, (result.near, result.far)):
            assert ray.lagrangian(fit.lam, fit.budget).min() == pytest.approx(loss, abs=tolerance)
            assert ray.lagrangian(result.top_lam, fit.budget)[SCALE_COUNT // 2] <= loss + tolerance
    assert reached(seen, "slack", "zero", True, False)


@pytest.mark.slow
def test_the_shares_are_those_of_the_weights():
    seen = Counter()
    for scene in varied_scenes():
        fit, settings = scene.fitted(), scene.settings
        words = shares_sentence(fit, None, regularized=settings.regularized)
        weights = np.abs(values_of(fit)[Reference(scene).counted])
        terms = {
            "l1": weights,
            "l2": weights**2,
            "elastic": (weights + weights**2) / 2,
            "l0": 1.0 * (weights > 0),
        }[settings.penalty]
        assert (printed("Zero weights: # of #", words) or [0, len(weights)]) == [
            sum(weights == 0),
            len(weights),
        ]
        seen[words[:10]] += 1
        assert words.startswith("Every") != terms.any()
        if terms.any():
            assert words.startswith("The largest" if settings.regularized else "No penalty")
            [share] = printed("share is #", words.replace(">", "")) or printed(
                ", or #", words.replace(">", "")
            )
            assert share == shown(terms.max() / terms.sum(), least=6e-4)
            assert (printed("pays #", words) or printed("pay #", words)) == [shown(terms.max())]
            assert printed("Ω = #", words) == [shown(terms.sum())]
    assert reached(seen, "Every pena", "The larges", "No penalty")


def test_past_the_last_weight_the_tangent_has_the_slope_of_the_curve_and_not_minus_lambda():
    scene = at(clean_moons(), 1.0)
    fit, nearby = scene.fitted(), at(scene, 1e-5, "budget").fitted()
    assert price_of(fit) == pytest.approx((fit.loss - nearby.loss) / 1e-5, rel=1e-3)
    assert "at most 0.176 a unit, but costs λ = 1" in price_sentence(fit)


def test_for_targets_in_large_units_the_best_lambda_lies_inside_the_range():
    years = np.arange(1.0, 13)
    pay = 30_000 + 8_000 * years + 5_000 * np.random.default_rng(1).standard_normal(12)
    scene = Scene.of(Points.of_curve(years, pay), Settings(), "regression")
    scores = last(ValidationRequest(scene).run())
    assert 3 * scene.fitted().lam_max > scores.strengths[0] > scene.fitted().lam_max > 10_000
    assert EDGE not in validation_sentence(scores, "loss")


def test_a_single_weight_can_grow_with_lambda_under_l2_as_the_path_says():
    scene = clean_moons().configured(penalty="l2")
    path = last(PathRequest(scene).run())
    assert (np.diff(np.abs(path.coefficients), axis=0) < -0.01).any()
    assert "a single weight may grow" in path_sentence(path, scene.fitted(), regularized=True)
