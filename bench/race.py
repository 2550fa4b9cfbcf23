"""What the benchmarks against Python's libraries share: running both builds of kernels.cpp, timing and printing."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from problems import ROOT, Array

BUILDS = {
    "native": [str(ROOT / "build/native/bench/sparseye_bench")],
    "WebAssembly": ["node", str(ROOT / "build/wasm/bench/sparseye_bench.cjs")],
}

type Timed = tuple[float, Array]


def require(holds: bool | np.bool_, failure: str) -> None:
    if not holds:
        sys.exit(failure)


def best_of_several[Answer](work: Callable[[], Answer]) -> tuple[float, Answer]:
    """The least processor time of as many runs as fit in two seconds, and the answer."""
    times: list[float] = []
    while sum(times) < 2:
        start = time.process_time()
        answer = work()
        times.append(time.process_time() - start)
    return min(times), answer


def run_builds(
    task: str, settings: Mapping[str, object], inputs: Mapping[str, Array], outputs: list[str]
) -> dict[str, Timed]:
    """Each build's time, and its outputs one above the other."""
    results = {}
    with TemporaryDirectory() as folder:
        for name, array in inputs.items():
            np.save(Path(folder, name), array)
        for build, program in BUILDS.items():
            unit, seconds = subprocess.check_output([*program, task, folder, json.dumps(settings)], text=True).split()
            require(unit != "scalar", f"The {build} build runs no vector code.")
            answer = np.vstack([np.load(Path(folder, f"{name}.npy")) for name in outputs])
            results[f"Sparseye, {build} ({unit})"] = (float(seconds), answer)
    return results


def print_row(name: str, seconds: float, peer_seconds: float, note: str = "") -> None:
    print(f"  {name:<48}{seconds * 1e6:>10.1f} µs{peer_seconds / seconds:>9.1f}x   {note}".rstrip(), flush=True)
