"""From an image file to a name with 750 eyes enrolled: OpenCV's LBPH beside the command and the npm package."""

import csv
import json
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np

ROOT = Path(__file__).resolve().parent.parent
COMMAND = ROOT / "build/native/sparseye"
NODE_SCRIPT = """
import { readFileSync as read } from 'node:fs';
import { Gallery } from 'sparseye';
const [file, ...images] = process.argv.slice(1);
const gallery = await Gallery.load(read(file));
for (const image of images) console.log(JSON.stringify(await gallery.identify(read(image)).catch(() => ({}))));
"""


def listed(listing: Path) -> tuple[list[str], list[str]]:
    rows = list(csv.DictReader(listing.read_text().splitlines()))
    return [str(listing.parent / row["path"]) for row in rows], [row["label"] for row in rows]


def lbph(listing: Path) -> Callable[[list[str]], list[str]]:
    cv2.setNumThreads(1)
    paths, labels = listed(listing)
    model = cv2.face.LBPHFaceRecognizer_create()
    model.train([cv2.imread(path, cv2.IMREAD_GRAYSCALE) for path in paths], np.arange(len(paths)))
    return lambda probes: [labels[model.predict(cv2.imread(path, cv2.IMREAD_GRAYSCALE))[0]] for path in probes]


def program(*start: str | Path) -> Callable[[list[str]], list[str]]:
    def identify(probes: list[str]) -> list[str]:
        lines = subprocess.run([*start, *probes], capture_output=True, text=True, cwd=ROOT, check=False).stdout
        return [json.loads(line).get("candidates", [{}])[0].get("label", "") for line in lines.splitlines()]

    return identify


def best_time(identify: Callable[[list[str]], list[str]], probes: list[str]) -> tuple[float, list[str]]:
    times = []
    for _ in range(2):
        start = time.perf_counter()
        names = identify(probes)
        times.append(time.perf_counter() - start)
    return min(times), names


def main(folder: Path, gallery: Path) -> None:
    subprocess.run([COMMAND, "enroll", gallery, folder / "left-enrol.csv"], capture_output=True, check=False)
    recognisers = {
        f"OpenCV {cv2.__version__} LBPH": lbph(folder / "left-enrol.csv"),
        "The command": program(COMMAND, "identify", gallery, "--json", "--threads=1"),
        "The package in Node": program("node", "--input-type=module", "--eval", NODE_SCRIPT, gallery),
    }
    probes, truth = listed(folder / "left-later.csv")
    print(f"\nImage to name, 750 UBIPr eyes enrolled: time for each of {len(probes)} probes, after the first")
    times: list[float] = []
    for name, identify in recognisers.items():
        seconds, names = best_time(identify, probes)
        times.append((seconds - best_time(identify, probes[:1])[0]) / (len(probes) - 1))
        right = np.mean([a == b for a, b in zip(names, truth, strict=True)])
        print(f"  {name:<32}{times[-1] * 1000:>8.2f} ms{times[0] / times[-1]:>7.1f}x   rank-1 {100 * right:.1f} %")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(sys.argv[1]).resolve(), Path(scratch, "gallery"))
