"""Makes up people of five photos each from the sample eyes, and a probe of some: `mosaics.py FOLDER PEOPLE PROBES`.

Plain copies would flatter the default preset, which leaves repeats out of its dictionary. A made-up person has a
quarter of the eye region from each of four sample people, and shares at most two quarters with anybody else.
"""

import sys
from itertools import product
from pathlib import Path

import numpy as np
from PIL import Image

SAMPLES = Path(__file__).resolve().parent.parent / "samples"
WIDTH, HEIGHT = 160, 144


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


def main(folder: Path, people: int, probes: int) -> None:
    def left_eyes(kind: str) -> list[list[Path]]:
        return [sorted(person.glob("left-*.jpg")) for person in sorted((SAMPLES / kind).iterdir())]

    write_people(folder / "enrolled", people, left_eyes("enrolled"))
    write_people(folder / "probes", probes, left_eyes("probes"))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3]))
