"""Writes the benchmarks' large inputs, from the samples: `made_up_photos.py FOLDER [GALLERY_SIZE...]`.

Plain copies would flatter the default preset, which leaves repeats out of its dictionary. A made-up person has a
quarter of the eye region from each of four sample people, and shares at most two quarters with anybody else.
"""

import sys
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

SAMPLES = Path(__file__).resolve().parent.parent / "samples"
WIDTH, HEIGHT = 160, 144
PROBES = 150


def write_people(folder: Path, count: int, photos: list[list[Path]]) -> None:
    """`photos` holds each sample person's, and a made-up person gets as many."""
    pixels = np.array([[Image.open(path).convert("RGB") for path in person] for person in photos], dtype=np.float32)
    right = np.clip((np.arange(WIDTH) - 0.5 * WIDTH) / 16 + 0.5, 0, 1)[None, :, None]
    lower = np.clip((np.arange(HEIGHT) - 0.55 * HEIGHT) / 16 + 0.5, 0, 1)[:, None, None]
    masks = np.array([a * b for a in (1 - lower, lower) for b in (1 - right, right)], dtype=np.float32)
    triples = np.random.default_rng(1).permutation(list(product(range(len(photos)), repeat=3)))
    for number, triple in enumerate(triples[:count]):
        (person := folder / f"{number:04}").mkdir(parents=True)
        mosaics = (pixels[[*triple, triple.sum() % len(photos)]] * masks[:, None]).sum(axis=0)
        for index, mosaic in enumerate(mosaics):
            Image.fromarray(mosaic.round().astype(np.uint8)).save(person / f"{index}.jpg", quality=90)


def left_eyes(kind: str) -> list[list[Path]]:
    return [sorted(person.glob("left-*.jpg")) for person in sorted((SAMPLES / kind).iterdir())]


def main(folder: Path, sizes: list[int]) -> None:
    with Image.open(min(SAMPLES.glob("faces/*/*.jpg"))) as face:
        ImageOps.pad(face, (8000, 6000), color="white").save(folder / "large.jpg", quality=90)
    enrolled = left_eyes("enrolled")
    for size in sizes:
        write_people(folder / str(size) / "enrolled", size // len(enrolled[0]), enrolled)
        write_people(folder / str(size) / "probes", PROBES, left_eyes("probes"))


if __name__ == "__main__":
    main(Path(sys.argv[1]), [int(size) for size in sys.argv[2:]])
