import subprocess

import numpy as np
import pytest

import problems

MAKERS = {
    "wide": lambda: problems.gaussian(40, 120, seed=1),
    "tall": lambda: problems.gaussian(80, 30, seed=2),
    "london": problems.london,
    "ubipr": problems.ubipr,
}


@pytest.fixture(scope="session", params=MAKERS)
def problem(request):
    made = MAKERS[request.param]()
    if made is None:
        pytest.skip("SPARSEYE_DATA does not hold ubipr/")
    return made.first(4)


@pytest.fixture
def solve(tmp_path):
    """Runs `sparseye solve` on two arrays and returns the codes. Any complaint from it fails the test."""

    def run(atoms, signals, *options):
        np.save(tmp_path / "A.npy", atoms)
        np.save(tmp_path / "Y.npy", signals)
        files = ["--dictionary", "A.npy", "--signals", "Y.npy", "--out", "X.npy"]
        command = [problems.ROOT / "build/native/sparseye", "solve", *files, *map(str, options)]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        if result.returncode != 0 or result.stderr:
            raise RuntimeError(result.stderr)
        return np.load(tmp_path / "X.npy")

    return run
