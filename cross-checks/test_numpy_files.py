"""`sparseye solve` on files as NumPy really writes them."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

import problems

PROBLEM = problems.gaussian(20, 30, seed=3)
ATOMS, SIGNALS = PROBLEM.atoms, PROBLEM.signals


@pytest.mark.parametrize("order", ["C", "F"])
@pytest.mark.parametrize("dtype", ["<f4", "<f8", ">f4", ">f8"])
def test_order_width_and_endianness_change_nothing(solve, order, dtype):
    atoms, signals = ATOMS.astype(dtype, order), SIGNALS.astype(dtype, order)
    assert_array_equal(solve(atoms, signals), solve(atoms.astype(float, "C"), signals.astype(float, "C")))


def test_a_vector_in_gives_a_vector_out(solve):
    assert_array_equal(solve(ATOMS, SIGNALS[:, 2]), solve(ATOMS, SIGNALS)[:, 2], strict=True)


def test_threads_change_nothing(solve):
    signals = np.random.default_rng(4).normal(size=(20, 300))
    assert_array_equal(solve(ATOMS, signals, "--threads", 7), solve(ATOMS, signals, "--threads", 1))


@pytest.mark.parametrize("options", [["cosamp", "--sparsity", 3], ["tssr", "--sparsity", 3], ["alb"]], ids=str)
def test_a_planted_code_is_recovered(solve, options):
    atoms = np.random.default_rng(5).normal(size=(60, 100))
    atoms /= np.linalg.norm(atoms, axis=0)
    code = np.zeros(100)
    code[[7, 40, 93]] = 1, -0.7, 0.5
    assert_allclose(solve(atoms, atoms @ code, "--solver", *options), code, atol=0.01)


@pytest.mark.parametrize(
    ("signals", "message"),
    [
        (SIGNALS.T, "has 20 rows and Y.npy has 8"),
        (SIGNALS.astype(int), "Y.npy: .*float32 or float64"),
        (SIGNALS.astype(complex), "float32 or float64"),
        (SIGNALS[:, :, None], "one or two dimensions"),
        (np.float64(1), "one or two dimensions"),
        (SIGNALS[:, :0], "empty"),
        (SIGNALS * np.nan, "NaN or infinity"),
    ],
)
def test_a_bad_array_is_refused_with_the_cause(solve, tmp_path, signals, message):
    with pytest.raises(RuntimeError, match=message):
        solve(ATOMS, signals)
    assert not (tmp_path / "X.npy").exists()


def test_signals_that_do_not_converge_are_reported(solve):
    with pytest.raises(RuntimeError, match="8 signals did not converge"):
        solve(ATOMS, SIGNALS, "--solver", "lasso", "--algorithm", "gradient-projection", "--max-iterations", 2)
