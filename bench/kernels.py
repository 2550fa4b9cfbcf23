"""Sparseye's lasso and cartoon-texture split beside scikit-learn and scikit-image: one thread each, answers checked."""

import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image
from skimage.restoration import denoise_tv_chambolle
from sklearn.linear_model import lars_path_gram, lasso_path
from threadpoolctl import threadpool_info, threadpool_limits

import problems
from problems import Array, Problem

L1 = 0.01
ACCURACY = 1e-6  # Every objective must be within this share of the least that any solver finds.
TV_SIZE, TV_LAMBDA, TV_THETA, TV_EDGE_WEIGHT, TV_ITERATIONS = (400, 300), 0.1, 0.05, 10, 80

BUILDS = {
    "native": [str(problems.ROOT / "build/native/bench/sparseye_bench")],
    "WebAssembly": ["node", str(problems.ROOT / "build/wasm/bench/sparseye_bench.cjs")],
}


@dataclass(frozen=True)
class Run:
    """What one build of kernels.cpp did."""

    name: str
    lasso_seconds: float
    tv_seconds: float
    codes: Array
    cartoon: Array
    texture: Array


def require(holds: bool | np.bool_, failure: str) -> None:
    if not holds:
        sys.exit(failure)


def best_of_several[Answer](work: Callable[[], Answer]) -> tuple[float, Answer]:
    """The least processor time of as many runs as fit in three seconds, and the answer."""
    times: list[float] = []
    while sum(times) < 3:
        start = time.process_time()
        answer = work()
        times.append(time.process_time() - start)
    return min(times), answer


def run_build(build: str, problem: Problem, image: Array) -> Run:
    with TemporaryDirectory() as folder:
        for name, array in {"atoms": problem.atoms, "signals": problem.signals, "image": image}.items():
            np.save(Path(folder, name), array)
        command = [*BUILDS[build], folder, *map(str, (L1, TV_LAMBDA, TV_THETA, TV_EDGE_WEIGHT, TV_ITERATIONS))]
        unit, lasso_seconds, tv_seconds = subprocess.check_output(command, text=True).split()
        require(unit != "scalar", f"The {build} build runs no vector code.")
        answers = (np.load(Path(folder, f"{name}.npy")) for name in ("codes", "cartoon", "texture"))
        return Run(f"Sparseye, {build} ({unit})", float(lasso_seconds), float(tv_seconds), *answers)


def lars(problem: Problem, gram: Array) -> Array:
    rows = len(problem.atoms)
    solve = partial(lars_path_gram, n_samples=rows, alpha_min=L1 / rows, method="lasso", return_path=False)
    return np.stack([solve(signal @ problem.atoms, gram)[2] for signal in problem.signals.T], axis=1)


def coordinate_descent(problem: Problem, gram: Array, tolerance: float) -> Array:
    atoms = np.asfortranarray(problem.atoms)
    solve = partial(lasso_path, alphas=[L1 / len(atoms)], precompute=gram, tol=tolerance, max_iter=10**6)
    signals = np.ascontiguousarray(problem.signals.T)
    return np.hstack([solve(atoms, signal, Xy=signal @ atoms, check_input=False)[1] for signal in signals])


def print_row(name: str, seconds: float, peer_seconds: float, note: str = "") -> None:
    print(f"  {name:<48}{seconds * 1000:>10.3f} ms{peer_seconds / seconds:>9.1f}x   {note}".rstrip())


def compare_lasso(problem: Problem, runs: list[Run]) -> None:
    gram = problem.atoms.T @ problem.atoms
    results = {"scikit-learn LARS": best_of_several(partial(lars, problem, gram))}
    results |= {run.name: (run.lasso_seconds, run.codes) for run in runs}
    least = np.min([problem.objectives(codes, L1) for _, codes in results.values()], axis=0)

    def excess(codes: Array) -> float:
        return float(np.max(problem.objectives(codes, L1) / least - 1))

    # Coordinate descent gets the loosest tolerance that is accurate enough.
    for tolerance in 10.0 ** -np.arange(3, 9):
        descent = best_of_several(partial(coordinate_descent, problem, gram, tolerance))
        if excess(descent[1]) <= ACCURACY:
            break
    results = {f"scikit-learn coordinate descent (tol {tolerance:.0e})": descent} | results

    (rows, size), count = problem.atoms.shape, problem.signals.shape[1]
    print(
        f"\nExact lasso, l1 = {L1}: {count} signals over {size} atoms of {rows} values, {problem.name}; time a signal"
    )
    peer = min(seconds for name, (seconds, _) in results.items() if name.startswith("scikit-learn"))
    for name, (seconds, codes) in results.items():
        print_row(name, seconds / count, peer / count, f"objective within {excess(codes):.0e} of the least")
        require(excess(codes) <= ACCURACY, f"{name} missed the minimum.")


def plain_split(image: Array) -> tuple[Array, Array]:
    """The REN paper's dual iteration as written, in double precision."""

    def gradient(u: Array) -> Array:
        return np.stack([np.diff(u, axis=0, append=u[-1:]), np.diff(u, axis=1, append=u[:, -1:])])

    edge_weight = 1 / (1 + TV_EDGE_WEIGHT * (gradient(image) ** 2).sum(axis=0))
    dual, divergence, texture = np.zeros((2, *image.shape)), np.zeros_like(image), np.zeros_like(image)
    for _ in range(TV_ITERATIONS):
        step = gradient(divergence - (image - texture) / TV_THETA) / 8
        dual = (dual + step) / (1 + np.hypot(*step) / edge_weight)
        divergence = np.diff(dual[0], axis=0, prepend=0) + np.diff(dual[1], axis=1, prepend=0)
        removed = texture + TV_THETA * divergence
        texture = removed - removed.clip(-TV_THETA * TV_LAMBDA, TV_THETA * TV_LAMBDA)
    return image - texture - TV_THETA * divergence, texture


def compare_tv(image: Array, runs: list[Run]) -> None:
    peer, _ = best_of_several(
        partial(denoise_tv_chambolle, image.astype(np.float32), eps=0, max_num_iter=TV_ITERATIONS)
    )
    print(f"\nTotal variation, {TV_SIZE[0]}x{TV_SIZE[1]}, {TV_ITERATIONS} iterations")
    print_row("scikit-image Chambolle", peer, peer, "plain denoising: no edge weights, no texture")
    expected = np.array(plain_split(image))
    for run in runs:
        error = np.abs(expected - (run.cartoon, run.texture)).max()
        print_row(run.name, run.tv_seconds, peer, f"within {error:.0e} of the same steps in NumPy")
        require(error < 1e-4, f"{run.name} gave another split.")


def main() -> None:
    problem = problems.ubipr()
    if problem is None:
        print("SPARSEYE_DATA does not hold ubipr/, so the lasso runs on the smaller set of shipped samples.")
        problem = problems.london()
    image = problems.gray(problems.sample_images("probes")[0], TV_SIZE, Image.Resampling.BICUBIC)
    libraries = {
        f"{pool['internal_api']} {pool.get('architecture')}" for pool in threadpool_info() if pool["user_api"] == "blas"
    }
    print(f"The peers' BLAS: {', '.join(libraries)}. Ratios are to the faster peer.")

    runs = [run_build(build, problem, image) for build in BUILDS]
    with threadpool_limits(1):
        compare_lasso(problem, runs)
        compare_tv(image, runs)


if __name__ == "__main__":
    main()
