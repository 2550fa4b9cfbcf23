"""`sparseye solve` against scikit-learn's coordinate descent, run to convergence."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import Lasso

pytestmark = pytest.mark.filterwarnings("error::sklearn.exceptions.ConvergenceWarning")

ALGORITHMS = ["active-set", "gradient-projection"]


def reference(atoms, signal, l1, l2, non_negative=False):
    """The weighted elastic net as a plain lasso: extra rows carry l2, and scaled columns carry l1."""
    size = atoms.shape[1]
    l1, l2 = np.broadcast_to(l1, size), np.broadcast_to(l2, size)
    design = np.vstack([atoms, np.diag(np.sqrt(2 * l2))]) / l1
    target = np.concatenate([signal, np.zeros(size)])
    lasso = Lasso(
        1 / len(target), fit_intercept=False, precompute=True, positive=non_negative, tol=1e-12, max_iter=10**6
    )
    return lasso.fit(design, target).coef_ / l1


@pytest.mark.parametrize("non_negative", [False, True], ids=["signed", "non-negative"])
@pytest.mark.parametrize(("l1", "l2"), [(0.01, 0), (0.1, 0), (0.01, 0.02)])
def test_both_algorithms_reach_the_minimiser(solve, problem, l1, l2, non_negative):
    expected = np.stack([reference(problem.atoms, y, l1, l2, non_negative) for y in problem.signals.T], axis=1)
    assert np.count_nonzero(expected) > problem.signals.shape[1]

    options = ["--solver", "elastic-net", "--l2", l2] if l2 else ["--solver", "lasso"]
    options += ["--l1", l1, "--non-negative" if non_negative else "--signed"]
    for algorithm in ALGORITHMS:
        codes = solve(problem.atoms, problem.signals, *options, "--algorithm", algorithm)
        assert_allclose(codes, expected, atol=1e-6, err_msg=algorithm)
        assert_allclose(problem.objectives(codes, l1, l2), problem.objectives(expected, l1, l2), rtol=1e-9)


@pytest.mark.parametrize(("l1", "l2", "gamma"), [(0.02, 0.002, 1), (0.03, 0.05, 1.5)])
def test_ren_round_by_round(solve, problem, l1, l2, gamma):
    weights = np.full((problem.signals.shape[1], problem.atoms.shape[1]), 0.5)
    previous = 0
    for rounds in range(1, 5):
        pairs = zip(problem.signals.T, weights, strict=True)
        expected = np.stack([reference(problem.atoms, y, l1 * w, l2 * (1 - w) ** 2) for y, w in pairs], axis=1)
        assert np.abs(expected - previous).max() > 5e-6, "rounds that agree would prove nothing"

        options = ["--solver", "ren", "--l1", l1, "--l2", l2, "--gamma", gamma, "--rounds", rounds]
        for algorithm in ALGORITHMS:
            codes = solve(problem.atoms, problem.signals, *options, "--algorithm", algorithm)
            assert_allclose(codes, expected, atol=1e-6, err_msg=f"{algorithm}, round {rounds}")
        previous, weights = expected, 1 / (np.abs(expected.T) + gamma)


def test_refit_is_least_squares_on_the_support(solve, problem):
    codes = solve(problem.atoms, problem.signals, "--solver", "lasso", "--l1", 0.05, "--refit")
    for code, signal in zip(codes.T, problem.signals.T, strict=True):
        support = reference(problem.atoms, signal, 0.05, 0) != 0
        assert_allclose(code[support], np.linalg.lstsq(problem.atoms[:, support], signal)[0], atol=1e-7)
        assert not code[~support].any()
