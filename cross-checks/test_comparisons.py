"""Works out the scores of the comparison recognisers again, from scikit-image's descriptors."""

import csv
import subprocess

import numpy as np
import pytest
from PIL import Image
from scipy.ndimage import gaussian_filter
from skimage.feature import hog, local_binary_pattern

import problems

pytestmark = pytest.mark.filterwarnings("ignore:Applying `local_binary_pattern` to floating-point")


def blurred(picture):
    return gaussian_filter(picture, 1, mode="nearest", truncate=3)


def patterns(picture, radius, method):
    return local_binary_pattern(np.pad(picture, 2, mode="edge"), 8, radius, method)[2:-2, 2:-2].astype(int)


def shares(bins, across, down, count):
    cells = [cell for row in np.vsplit(bins, down) for cell in np.hsplit(row, across)]
    return np.concatenate([np.bincount(cell.ravel(), minlength=count) / cell.size for cell in cells])


def euclidean(a, b):
    return np.linalg.norm(a - b)


def chi_squared(a, b):
    return np.sum((a - b) ** 2 / (a + b + 1e-12))


RECOGNISERS = {
    "park-lbp": (lambda picture: shares(patterns(blurred(picture), 1, "default") // 32, 7, 5, 8), euclidean),
    "park-hog": (lambda picture: hog(blurred(picture), 8, (24, 24), (1, 1), "L1"), euclidean),
    "bharadwaj-ulbp": (lambda picture: shares(patterns(picture, 2, "nri_uniform"), 8, 8, 59), chi_squared),
}


@pytest.mark.parametrize("name", RECOGNISERS)
def test_scores_are_the_distances_between_descriptors(name, tmp_path):
    describe, distance = RECOGNISERS[name]
    described = {}
    for person in ["001", "002", "003", "004"]:
        for folder, view in [("enrolled", "neutral"), ("probes", "smiling")]:
            source = problems.ROOT / "samples" / folder / person / f"left-{view}-front.jpg"
            picture = Image.open(source).convert("L").resize((168, 120))
            (tmp_path / folder / person).mkdir(parents=True)
            picture.save(tmp_path / folder / person / "eye.png")
            described[folder, person] = describe(np.asarray(picture) / 255)

    options = ["--gallery", "enrolled", "--probes", "probes", "--recogniser", name, "--report", "."]
    subprocess.run([problems.ROOT / "build/native/sparseye", "evaluate", *options], cwd=tmp_path, check=True)
    with (tmp_path / "scores.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))

    assert len(rows) == 4
    for row in rows:
        expected = distance(described["probes", row["label"]], described["enrolled", row["label"]])
        # We give border pixels no gradient, where scikit-image keeps the part along the border.
        assert -float(row["own_score"]) == pytest.approx(expected, rel=0.04 if name == "park-hog" else 0.005)
