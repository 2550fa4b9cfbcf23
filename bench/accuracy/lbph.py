"""OpenCV's LBPH recogniser, with its defaults, on the UBIPr protocols of docs/accuracy.md."""

import csv
import sys
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

type Photos = list[tuple[NDArray[np.uint8], str]]


def read(folder: Path, name: str) -> Photos:
    with (folder / f"{name}.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    return [(cv2.imread(str(folder / row["path"]), cv2.IMREAD_GRAYSCALE), row["label"]) for row in rows]


def answers(enrolled: Photos, probes: Photos) -> tuple[NDArray[np.bool_], NDArray[np.float64]]:
    """Whether each probe's nearest image has its label, and how far that image is."""
    model = cv2.face.LBPHFaceRecognizer_create()
    model.train([image for image, _ in enrolled], np.arange(len(enrolled)))
    nearest = [model.predict(image) for image, _ in probes]
    right = [enrolled[index][1] == label for (index, _), (_, label) in zip(nearest, probes, strict=True)]
    return np.array(right), np.array([distance for _, distance in nearest])


def measure(folder: Path, side: str) -> None:
    six, enrolled, later = (read(folder, f"{side}-{name}") for name in ("six", "enrol", "later"))
    folds = [answers([photo for i, photo in enumerate(six) if i % 6 != k], six[k::6])[0] for k in range(6)]
    figures = {"same visit": np.mean(folds), "later": answers(enrolled, later)[0].mean()}

    members = read(folder, f"{side}-open-enrol")
    right, distances = answers(members, later)
    strangers = np.sort(answers(members, read(folder, f"{side}-open-strangers"))[1])
    figures["open set"] = np.mean(right & (distances < strangers[len(strangers) // 100]))
    if side == "left":
        figures["loose"] = answers(enrolled, read(folder, "left-loose"))[0].mean()
    print(f"OpenCV {cv2.__version__} LBPH, {side}:", ", ".join(f"{k} {100 * v:.1f}" for k, v in figures.items()))


if __name__ == "__main__":
    for eye in ("left", "right"):
        measure(Path(sys.argv[1]), eye)
