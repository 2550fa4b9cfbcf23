"""Sparseye's exact lasso and OMP beside scikit-learn's, one thread each and answers checked; then every solver."""

import os
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.linear_model import lars_path_gram, lasso_path, orthogonal_mp_gram
from threadpoolctl import threadpool_info, threadpool_limits

import problems
from problems import Array, Problem
from race import Timed, best_of_several, print_row, require, run_builds

L1 = 0.01
SPARSITY = 10
ACCURACY = 1e-6  # Our objectives must be within this share of the least that any solver finds.
OTHER_SOLVERS = (
    "ren tssr elastic-net adaptive-net doubly-adaptive-net homotopy ista fista interior-point cosamp iht gisa bregman "
    "alb fsr fsrm ridge nearest"
)


def yale() -> Problem | None:
    """Every other image of Extended Yale B, at 32 by 32, and an eighth of the rest as the signals."""
    if not (folder := os.environ.get("SPARSEYE_YALE")):
        return None
    vectors = problems.eye_vectors(sorted(Path(folder).glob("*/*_P00A[+-]*.pgm")), (32, 32))
    return Problem("Yale B", vectors[:, ::2], vectors[:, 1::16])


def ours(problem: Problem, **settings: object) -> dict[str, Timed]:
    return run_builds("solve", settings, {"atoms": problem.atoms, "signals": problem.signals}, ["codes"])


def lars(problem: Problem, gram: Array) -> Array:
    rows = len(problem.atoms)
    solve = partial(lars_path_gram, n_samples=rows, alpha_min=L1 / rows, method="lasso", return_path=False)
    return np.stack([solve(products, gram)[2] for products in problem.signals.T @ problem.atoms], axis=1)


def coordinate_descent(problem: Problem, gram: Array, tolerance: float) -> Array:
    atoms = np.asfortranarray(problem.atoms)
    solve = partial(lasso_path, alphas=[L1 / len(atoms)], precompute=gram, tol=tolerance, max_iter=10**6)
    signals = np.ascontiguousarray(problem.signals.T)
    pairs = zip(signals, signals @ atoms, strict=True)
    return np.hstack([solve(atoms, signal, Xy=products, check_input=False)[1] for signal, products in pairs])


def matching_pursuit(problem: Problem, gram: Array) -> Array:
    products = problem.atoms.T @ problem.signals
    return np.asarray(orthogonal_mp_gram(gram, products, n_nonzero_coefs=SPARSITY, copy_Xy=False))


def excess(problem: Problem, l1: float, codes: Array, results: dict[str, Timed]) -> float:
    least = np.min([problem.objectives(other, l1) for _, other in results.values()], axis=0)
    return float(np.max(problem.objectives(codes, l1) / least - 1))


def report(title: str, problem: Problem, l1: float, results: dict[str, Timed]) -> None:
    (rows, size), count = problem.atoms.shape, problem.signals.shape[1]
    print(f"\n{title}: {count} signals over {size} atoms of {rows} values, {problem.name}; time a signal")
    peer = min(seconds for name, (seconds, _) in results.items() if name.startswith("scikit-learn"))
    for name, (seconds, codes) in results.items():
        above = excess(problem, l1, codes, results)
        print_row(name, seconds / count, peer / count, f"objective within {above:.0e} of the least")
        require(above <= ACCURACY or name.startswith("scikit-learn"), f"{name} missed the minimum.")


def race(problem: Problem) -> None:
    gram = np.asfortranarray(problem.atoms.T @ problem.atoms).T
    results = {"scikit-learn LARS": best_of_several(partial(lars, problem, gram))} | ours(
        problem, solver="lasso", l1=L1
    )
    # Coordinate descent gets the loosest tolerance that is accurate enough.
    for tolerance in 10.0 ** -np.arange(3, 9):
        descent = best_of_several(partial(coordinate_descent, problem, gram, tolerance))
        if excess(problem, L1, descent[1], results) <= ACCURACY:
            break
    results = {f"scikit-learn coordinate descent (tol {tolerance:.0e})": descent} | results
    report(f"Exact lasso, l1 = {L1}", problem, L1, results)

    results = {"scikit-learn OMP": best_of_several(partial(matching_pursuit, problem, gram))}
    report(f"OMP, {SPARSITY} atoms", problem, 0, results | ours(problem, solver="omp", sparsity=SPARSITY))


def time_other_solvers(problem: Problem) -> None:
    print(
        f"\nThe other solvers at their defaults, after any set-up, {problem.name}; µs a signal, native and WebAssembly"
    )
    for solver in OTHER_SOLVERS.split():
        times = (seconds / problem.signals.shape[1] for seconds, _ in ours(problem, solver=solver).values())
        print(f"  {solver:<24}", *(f"{seconds * 1e6:>10.0f}" for seconds in times), flush=True)


def main() -> None:
    pools = (pool for pool in threadpool_info() if pool["user_api"] == "blas")
    libraries = {f"{pool['internal_api']} {pool.get('architecture')}" for pool in pools}
    print(f"The peers' BLAS: {', '.join(libraries)}. Ratios are to the faster peer.")
    eyes = problems.ubipr()
    if eyes is None:
        print("SPARSEYE_DATA does not hold ubipr/, so the solvers run on the smaller set of shipped samples.")
        eyes = problems.london()
    with threadpool_limits(1):
        race(eyes)
        if faces := yale():
            race(faces)
        else:
            print("\nSPARSEYE_YALE is not set, so Yale B is left out.")
    time_other_solvers(eyes.first(6))


if __name__ == "__main__":
    main()
