"""OMP, the LARS path, ridge coding and the lasso's relatives against scikit-learn."""

import json
import subprocess

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import Ridge, lars_path, orthogonal_mp

import problems
from test_scikit_learn import reference


def test_omp(solve, problem):
    norms = np.linalg.norm(problem.atoms, axis=0)
    expected = orthogonal_mp(problem.atoms / norms, problem.signals, n_nonzero_coefs=10) / norms[:, None]
    assert_allclose(solve(problem.atoms, problem.signals, "--solver", "omp", "--sparsity", 10), expected, atol=1e-9)


def test_ridge(solve, problem):
    expected = Ridge(2 * 0.01, fit_intercept=False).fit(problem.atoms, problem.signals).coef_.T
    assert_allclose(solve(problem.atoms, problem.signals, "--solver", "ridge", "--l2", 0.01), expected, atol=1e-8)


def test_lars_path(tmp_path, problem):
    atoms, signal, end = problem.atoms, problem.signals[:, 0], 0.003
    np.save(tmp_path / "A.npy", atoms)
    np.save(tmp_path / "y.npy", signal)
    arguments = ["analyse", "path", "--dictionary", "A.npy", "--signal", "y.npy", "--l1", str(end)]
    output = subprocess.check_output([problems.ROOT / "build/native/sparseye", *arguments], cwd=tmp_path)
    knots = json.loads(output)["knots"]

    # scikit-learn stops at any knot near its end, so it is sent further, and the end itself is not compared.
    alphas, _, codes = lars_path(atoms, signal, method="lasso", alpha_min=0.9 * end / len(signal))
    inside = alphas * len(signal) > end
    alphas, codes = alphas[inside], codes[:, inside]
    assert knots.pop()["l1"] == end
    assert len(knots) > 10
    assert_allclose([knot["l1"] for knot in knots], alphas * len(signal), atol=1e-9)
    for knot, code in zip(knots, codes.T, strict=True):
        ours = np.zeros_like(code)
        ours[knot["atoms"]] = knot["weights"]
        assert_allclose(ours, code, atol=1e-8)


@pytest.mark.parametrize("solver", ["homotopy", "fista", "interior-point"])
def test_lasso_algorithms(solve, problem, solver):
    expected = np.stack([reference(problem.atoms, y, 0.01, 0) for y in problem.signals.T], axis=1)
    assert_allclose(solve(problem.atoms, problem.signals, "--solver", solver, "--l1", 0.01), expected, atol=1e-6)


@pytest.mark.parametrize(("solver", "ridge_power"), [("adaptive-net", 0), ("doubly-adaptive-net", 2)])
def test_adaptive_elastic_nets(solve, problem, solver, ridge_power):
    atoms, signal = problem.atoms, problem.signals[:, 0]
    weights = (np.abs(reference(atoms, signal, 0.01, 0.02)) + 1 / len(signal)) ** -0.7
    expected = reference(atoms, signal, 0.01 * weights, 0.02 * weights**ridge_power)
    codes = solve(atoms, signal, "--solver", solver, "--l1", 0.01, "--l2", 0.02, "--power", 0.7)
    assert_allclose(codes, expected, atol=1e-6)


def test_error_term(solve, problem):
    atoms, signal = problem.atoms, problem.signals[:, 0].copy()
    signal[:5] += 1
    expected = reference(np.hstack([atoms, np.eye(len(signal))]), signal, 0.02, 0)[: atoms.shape[1]]
    assert_allclose(solve(atoms, signal, "--solver", "lasso", "--l1", 0.02, "--error-term"), expected, atol=1e-6)
