"""What the Bayes panels say, against calculations that start from the points."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
from numpy.polynomial import legendre
from scipy import optimize, special

from regviz.scene.beliefs import BELIEFS
from regviz.scene.generators import CURVE_RECIPE, Recipe
from regviz.scene.points import Points
from regviz.scene.scene import Scene
from regviz.scene.settings import Settings
from regviz.studies.bayes.densities import DensitiesRequest
from regviz.studies.bayes.draws import PosteriorDrawsRequest, PriorDrawsRequest
from regviz.studies.bayes.prior import Prior
from regviz.studies.bayes.ratings import (
    FILMS,
    LAMS,
    PEOPLE,
    RANK,
    Factorization,
    RatingsRequest,
    generate_table,
)
from regviz.studies.geometry.axis_choice import best_pair
from regviz.ui.panels.bayes import draws_text, posterior_text, ratings, valley
from tests.varied import COUNT, varied_scenes


def last(study):
    return list(study)[-1].result


def numbers(text):
    found = re.findall(
        r"(?<![\w/(])[-(]?\d[\d,]*\.?\d*(?:e-?\d+)?|(?<=\()-?\d[\d.]*(?:e-?\d+)?", text.replace("−", "-")
    )
    return [float(each.strip("(,").replace(",", "")) for each in found]


def printed(value, digits=3):
    return pytest.approx(value, rel=0.51 * 10.0 ** (1 - digits), abs=0)


class Case:
    """A scene, what regviz says about it, and its posterior written out from the points."""

    def __init__(self, scene):
        self.scene, self.settings, self.fit = scene, scene.settings, scene.fitted()
        self.count, self.noise = len(scene.train), scene.settings.noise_variance
        self.prior = Prior.of(self.fit, self.count, self.noise)
        self.values = np.append(self.fit.intercept, self.fit.weights)
        self.targets = scene.train.targets
        low, high = np.array(scene.scale).T
        u = 2 * (scene.train.inputs - low) / (high - low) - 1
        terms = np.array([(0,) * len(low), *scene.lift.exponents])[:, : len(low)]
        vander = (
            legendre.legvander if self.settings.basis == "legendre" else np.polynomial.polynomial.polyvander
        )
        self.design = np.prod(
            [vander(u[:, axis], self.settings.degree)[:, terms[:, axis]] for axis in range(len(low))], axis=0
        )
        gammas = [BELIEFS[self.settings.belief].factor(order) for order in terms[1:].sum(axis=1)]
        gammas = np.append(self.settings.penalize_intercept, gammas)
        self.l1_share = {"l1": 1, "elastic": self.settings.mix}.get(self.settings.penalty, 0)
        self.per_loss = self.count / (2 * self.noise) if scene.loss_name == "squared" else self.count
        rates = self.per_loss * self.fit.lam * gammas
        self.linear, self.square = rates * self.l1_share, rates * (1 - self.l1_share)

    def densities(self):
        examples = self.scene.train
        return last(
            DensitiesRequest(self.fit, examples, best_pair(self.fit, examples), self.prior, (40, 40)).run()
        )

    def draws(self):
        return last(PosteriorDrawsRequest(self.fit, self.scene.train, self.prior, seed=0).run())

    def has_posterior(self):
        return bool(self.fit.lam) or np.linalg.matrix_rank(self.design) == len(self.values)

    def smooth_part(self, values):
        """Minus the log of the posterior and its gradient, but for the Laplace prior."""
        f, y = self.design @ values, self.targets
        if self.scene.loss_name == "squared":
            value, slopes = ((f - y) ** 2).sum() / (2 * self.noise), (f - y) / self.noise
        else:
            value, slopes = np.logaddexp(0, -y * f).sum(), -y * special.expit(-y * f)
        return value + self.square @ values**2, slopes @ self.design + 2 * self.square * values

    def is_mode(self):
        """Whether SciPy, from the fit, finds no higher density. Each weight is split into its two signs."""

        def split(parts):
            value, gradient = self.smooth_part(np.subtract(*parts.reshape(2, -1)))
            linear = np.tile(self.linear, 2)
            return value + linear @ parts, np.append(gradient, -gradient) + linear

        start = np.append(self.values, -self.values).clip(0)
        found = optimize.minimize(split, start, jac=True, bounds=[(0, None)] * len(start))
        return found.fun >= split(start)[0] * (1 - 1e-6) - 1e-6

    def virial(self, draws):
        """The mean of (w − mode)·∇(−ln p) per dimension, which is 1 for true draws from any density p."""
        gradients = [self.smooth_part(row)[1] + self.linear * np.sign(row) for row in draws]
        return ((draws - self.values) * gradients).mean()


def bayesian_cases():
    """The varied scenes that the panels draw. Some then hold the width, or have another noise or a belief."""
    for index, scene in enumerate(varied_scenes()):
        settings = scene.settings
        if scene.loss_name in ("hinge", "exponential") or (settings.regularized and settings.penalty == "l0"):
            continue
        if index % 3 == 0:
            scene = scene.configured(held="width", strength=10.0 ** (index % 4 - 1))
        if scene.task == "regression" and index % 5 == 0:
            scene = scene.configured(belief="smooth", noise_variance=0.02)
        if (case := Case(scene)).fit.status != "unbounded":
            yield case


def assert_reached(seen, *branches):
    assert COUNT < 200 or set(branches) <= set(seen), seen


def check_captions(case, shown):
    about_prior, about_likelihood, about_posterior = posterior_text.captions(shown)
    formula = posterior_text.formula(case.fit, case.prior)
    assert numbers(formula)[-1] == printed(case.fit.lam)
    if about_prior.startswith(("Gaussian", "Laplace,")):
        # The first weight has γ = 1 under every belief used here.
        is_gaussian = case.l1_share == 0
        width = (2 * case.square[1]) ** -0.5 if is_gaussian else 1 / case.linear[1]
        assert about_prior.startswith("Gaussian") == is_gaussian
        assert numbers(about_prior) == [printed(width)]
        assert ("γ" in formula) == ("γ" in about_prior)
        rule = formula.split(" = ")[1].replace("γ", "")
        rules = {
            "1/(2Nσ²)": 1 / (2 * case.count * width**2),
            "1/(N·scale)": 1 / (case.count * width),
            "s²/(Nσ²)": case.noise / (case.count * width**2),
            "2s²/(N·scale)": 2 * case.noise / (case.count * width),
        }
        assert rules[rule] == pytest.approx(case.fit.lam, rel=1e-9, abs=0)
        assert not case.settings.holds_width or width == pytest.approx(case.settings.strength)
    else:
        assert about_prior == ("Laplace × Gaussian" if case.fit.lam else "flat, since λ = 0")
    noise = [case.noise] if case.scene.loss_name == "squared" else []
    assert numbers(about_likelihood) == [case.count, *noise]
    assert numbers(about_posterior) == [printed(case.values[index]) for index in shown.pair]
    assert "mode" not in about_posterior or (case.has_posterior() and case.is_mode())


def check_more_points(case, sentence):
    """Return what is held, after checking what the sentence says of adding a point."""
    more = Case(
        case.scene.added(np.array([case.scene.positions(case.scene.train).mean(axis=0)]), 1.0, as_test=False)
    )
    if "the prior keeps its width" in sentence:
        assert more.fit.lam < case.fit.lam
        assert [*more.linear, *more.square] == pytest.approx(
            [*case.linear, *case.square]
        ) or 0 < case.l1_share < 1
        assert more.prior.width == pytest.approx(case.prior.width)
        return "width"
    if "λ is held" in sentence:
        assert more.fit.lam == case.fit.lam
        assert more.linear[1] + more.square[1] > case.linear[1] + case.square[1]
        return "lam"
    assert "C is held" in sentence
    assert more.fit.budget == case.fit.budget
    return "budget"


@pytest.mark.slow
def test_the_posterior_panel():
    seen = Counter()
    for case in bayesian_cases():
        shown = case.densities()
        sentence = posterior_text.sentence(shown)
        check_captions(case, shown)
        if "rounding hides" in sentence:
            assert case.smooth_part(case.values)[0] + case.linear @ np.abs(case.values) > 1e11
            continue
        others = len(case.fit.weights) + case.settings.penalize_intercept - len(shown.pair)
        assert (f"the other weights ({others})" in sentence) == (others > 0)
        assert ("there is no posterior" in sentence) == (not case.has_posterior())
        if "there is no posterior" in sentence:
            seen["improper"] += 1
        elif "inexact" in sentence:
            assert case.fit.status == "inexact"
        elif "the prior is flat" in sentence:
            assert (case.fit.lam, case.is_mode()) == (0, True)
            seen["flat"] += 1
        else:
            assert "is exactly the regularized optimum" in sentence
            assert case.is_mode()
            assert (
                check_more_points(case, posterior_text.details(shown, case.settings.held))
                == case.settings.held
            )
            seen[case.settings.held] += 1
    assert_reached(seen, "improper", "flat", "lam", "budget", "width")


def check_settled_draws(case, draws, sentence):
    """Return the branch of the sentence."""
    assert numbers(sentence)[0] == len(draws.values)
    # Each term of the virial has a variance of about 2, or a few times that for heavy tails.
    assert case.virial(draws.values) == pytest.approx(1, abs=8 / np.sqrt(draws.values.size))
    zeros = np.count_nonzero(case.values[1:] == 0)
    if counts := draws_text.zero_counts(draws):
        weights = draws.values[:, 1:]
        assert [*map(numbers, counts)] == [[zeros, len(weights.T)], [(weights == 0).sum(), weights.size]]
    if "They assume noise" in sentence:
        error = ((case.design @ case.values - case.targets) ** 2).mean()
        assert numbers(sentence)[1:] == [case.noise, printed(error)]
        assert error > 10 * case.noise
        return "noise"
    if "The mode is sparse" in sentence:
        assert (zeros > 0, draws.values.all(), case.is_mode()) == (True, True, True)
        return "sparse"
    return "plain"


@pytest.mark.slow
def test_the_draws_panel():
    seen = Counter()
    for case in bayesian_cases():
        if case.fit.lam:
            draws = last(PriorDrawsRequest(case.fit, case.prior, seed=0).run())
            sentence = draws_text.sentence(draws)
            assert sentence.startswith(f"{len(draws.values)} draws from the prior")
            assert ("b has a flat prior" in sentence) == (not draws.values[:, 0].any())
        is_gaussian = case.scene.loss_name == "squared" and not case.linear.any()
        draws = case.draws()
        sentence = draws_text.sentence(draws)
        assert ("there is no posterior" in sentence) == (not case.has_posterior())
        if "draws from the posterior" in sentence:
            assert ("exact" in draws_text.method(draws)) == is_gaussian
            seen[check_settled_draws(case, draws, sentence)] += 1
        else:
            seen[draws.state] += 1
    assert_reached(seen, "improper", "noise", "sparse", "plain")


def test_too_few_points_under_a_flat_prior_have_no_posterior_in_either_panel():
    points = Points.of_curve(np.array([-0.5, 0.5]), np.array([0.2, 0.7]))
    case = Case(Scene.of(points, Settings(degree=3, regularized=False), "regression"))
    shown = case.densities()
    assert posterior_text.sentence(shown).startswith(draws_text.sentence(case.draws()))
    assert "there is no posterior" in posterior_text.sentence(shown)
    assert posterior_text.captions(shown)[2].startswith("fit at")


def test_a_belief_enters_the_formula():
    case = Case(Scene.generated(CURVE_RECIPE, Settings(penalty="l2", belief="smooth")))
    assert posterior_text.formula(case.fit, case.prior) == "λ = s²/(Nγσ²) = 0.005"


def test_a_penalised_intercept_is_not_counted_as_a_weight():
    settings = Settings(degree=1, penalize_intercept=True, strength=1.0)
    draws = Case(Scene.generated(Recipe("overlapping", 20), settings)).draws()
    assert draws_text.zero_counts(draws) == ("mode: 2 of 2", "draws: 0 of 40")


@pytest.mark.parametrize(("product", "stretch"), [(0.2, 0.4), (1, 1), (1.3, 1.05), (2, 2.5)])
def test_the_valley(product, stretch):
    least = optimize.minimize_scalar(lambda u: u**2 + (product / u) ** 2, bounds=(0.1, 10)).fun
    cost = [] if stretch == 1 else [printed(product * (stretch**2 + stretch**-2))]
    assert numbers(valley.sentence(product, stretch)) == [*cost, printed(least)]


class TestRatings:
    @pytest.mark.slow
    @pytest.mark.parametrize("seed", [0, 4, 11])
    def test_the_numbers_are_those_of_the_factors(self, seed):
        found = last(RatingsRequest(seed).run())
        stars, given = found.table.stars, found.table.given
        guesses = stars[given].mean() + np.einsum("lpr,lfr->lpf", found.people, found.films)
        errors = np.sqrt(((guesses - stars)[:, ~given] ** 2).mean(axis=1))
        for place in range(len(LAMS)):
            sentence = ratings.sentence(found, place)
            expected = LAMS[place], errors[place], LAMS[errors.argmin()], errors.min()
            assert numbers(sentence) == [printed(value, 2) for value in expected]
            assert ("edge" in sentence) == (errors.argmin() in (0, len(LAMS) - 1))

    def without_factors(self):
        people, films = (np.zeros((len(LAMS), count, RANK)) for count in (PEOPLE, FILMS))
        return Factorization(generate_table(0), people, films, finished=True)

    def test_a_best_that_lasts_to_the_end_of_the_range_is_at_its_edge(self):
        found = self.without_factors()
        found.people[:20] = found.films[:20] = 1
        assert "the edge of the range, λ = 0.3 " in ratings.sentence(found, 0)

    def test_an_unfinished_search_names_no_best(self):
        sentence = ratings.sentence(replace(self.without_factors(), finished=False), 0)
        assert ("has not finished" in sentence, "best" in sentence) == (True, False)
