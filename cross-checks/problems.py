"""Sparse coding problems, made without Sparseye, for the cross-checks and the benchmark."""

import csv
import os
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

type Array = NDArray[np.float64]

ROOT = Path(__file__).resolve().parent.parent


@dataclass(frozen=True)
class Problem:
    """Atoms and signals are columns."""

    name: str
    atoms: Array
    signals: Array

    def objectives(self, codes: Array, l1: float | Array, l2: float | Array = 0.0) -> Array:
        """Each signal's weighted elastic-net objective."""
        residuals = self.signals - self.atoms @ codes
        return np.asarray(0.5 * (residuals**2).sum(axis=0) + (l1 * np.abs(codes) + l2 * codes**2).sum(axis=0))

    def first(self, count: int) -> "Problem":
        return Problem(self.name, self.atoms, self.signals[:, :count])


def gray(path: Path, size: tuple[int, int], resample: Image.Resampling = Image.Resampling.BOX) -> Array:
    with Image.open(path) as image:
        return np.asarray(image.convert("F").resize(size, resample), dtype=np.float64) / 255


def eye_vectors(paths: list[Path], size: tuple[int, int] = (10, 9)) -> Array:
    """Grey, centred, unit norm."""
    vectors = np.stack([gray(path, size).ravel() for path in paths], axis=1)
    vectors -= vectors.mean(axis=0)
    return np.asarray(vectors / np.linalg.norm(vectors, axis=0))


def sample_images(folder: str) -> list[Path]:
    return sorted((ROOT / "samples" / folder).glob("*/*.jpg"))


def london() -> Problem:
    return Problem("London samples", eye_vectors(sample_images("enrolled")), eye_vectors(sample_images("probes")))


def ubipr() -> Problem | None:
    """Each person's first image over everyone's other five, or None without the data."""
    data = os.environ.get("SPARSEYE_DATA")
    if not data or not (listing := Path(data, "ubipr", "left-six.csv")).exists():
        return None
    people: dict[str, list[Path]] = {}
    for row in csv.DictReader(listing.read_text().splitlines()):
        people.setdefault(row["label"], []).append(listing.parent / row["path"])
    enrolled = [path for paths in people.values() for path in paths[1:]]
    return Problem("UBIPr", eye_vectors(enrolled), eye_vectors([paths[0] for paths in people.values()]))


def gaussian(dimension: int, size: int, seed: int) -> Problem:
    """Noisy mixtures of a few atoms. The atoms' lengths differ, so that any rescaling would show."""
    random = np.random.default_rng(seed)
    atoms = random.normal(size=(dimension, size)) * random.uniform(0.5, 2, size) / np.sqrt(dimension)
    codes = random.normal(size=(size, 8)) * (random.random((size, 8)) < 6 / size)
    return Problem("Gaussian", atoms, atoms @ codes + random.normal(scale=0.01, size=(dimension, 8)))
