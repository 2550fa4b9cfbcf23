"""Works out the figures of `sparseye evaluate` again, with scikit-learn, from what `sparseye identify` prints."""

import csv
import json
import subprocess
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from sklearn.metrics import auc, roc_auc_score, roc_curve, top_k_accuracy_score

import problems

SAMPLES = problems.ROOT / "samples"


def sparseye(*arguments):
    command = [problems.ROOT / "build/native/sparseye", *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


# Few pixels make enough errors to measure, and most people tie with a score of zero.
@pytest.fixture(
    scope="module", params=[["--preset", "paper", "--size", "4x3"], ["--preset", "pixels", "--size", "6x5"]]
)
def run(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("evaluation")
    lists = ["--gallery", SAMPLES / "probes", "--probes", SAMPLES / "enrolled", "--strangers", SAMPLES / "strangers"]
    result = json.loads(sparseye("evaluate", *lists, *request.param, "--json", "--report", folder))
    with (folder / "scores.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))

    sparseye("enroll", folder / "g", SAMPLES / "probes", *request.param)
    lines = sparseye("identify", folder / "g", SAMPLES / "enrolled", SAMPLES / "strangers", "--top", "0", "--json")
    answers = [json.loads(line) for line in lines.splitlines()]
    labels = np.array([[candidate["label"] for candidate in answer["candidates"]] for answer in answers])
    scores = np.array([[candidate["score"] for candidate in answer["candidates"]] for answer in answers])
    genuine = labels == np.array([[Path(answer["path"]).parent.name] for answer in answers])
    return SimpleNamespace(result=result, rows=rows, scores=scores, genuine=genuine, enrolled=genuine.any(axis=1))


def equal_error(false_accepts, true_accepts):
    return np.interp(0, false_accepts + true_accepts - 1, false_accepts)


def test_cmc(run):
    # Candidates come best first, so a column's number is its rank.
    ranks = run.genuine[run.enrolled].argmax(axis=1)
    order = np.tile(-np.arange(20), (len(ranks), 1))
    expected = [top_k_accuracy_score(ranks, order, k=k, labels=range(20)) for k in range(1, 4)]
    assert run.result["identification"]["cmc"][:3] == pytest.approx(expected, abs=0.005)
    assert run.result["identification"]["rank1"]["value"] == pytest.approx(expected[0])


def test_verification(run):
    truth, scores = run.genuine.ravel(), run.scores.ravel()
    false_accepts, true_accepts, _ = roc_curve(truth, scores, drop_intermediate=False)
    ours = run.result["verification"]
    assert ours["eer"]["value"] == pytest.approx(equal_error(false_accepts, true_accepts))
    assert ours["atOnePercent"]["value"] == pytest.approx(true_accepts[false_accepts <= 0.01].max())

    roc = ours["roc"]
    assert auc(roc["falseAccepts"], roc["trueAccepts"]) == pytest.approx(roc_auc_score(truth, scores))
    accepted = scores[:, None] > np.array(roc["threshold"])
    assert roc["falseAccepts"] == pytest.approx(accepted[~truth].mean(axis=0))
    assert roc["trueAccepts"] == pytest.approx(accepted[truth].mean(axis=0))


def test_open_set(run):
    best = run.scores[:, 0]
    highest_stranger = best[~run.enrolled].max()  # 1 % of 48 strangers is none of them.
    identified = (run.genuine[:, 0] & (best > highest_stranger))[run.enrolled].mean()
    assert run.result["openSet"]["atOnePercent"]["value"] == pytest.approx(identified)


def test_sci_roc_from_the_csv(run):
    assert [float(row["score"]) for row in run.rows] == list(run.scores[:, 0])
    rows = [row for row in run.rows if row["kind"] == "enrolled"]
    right, sci = [row["best"] == row["label"] for row in rows], [float(row["sci"]) for row in rows]
    false_accepts, true_accepts, _ = roc_curve(right, sci, drop_intermediate=False)
    ours = run.result["sciRoc"]
    assert ours["auc"]["value"] == pytest.approx(roc_auc_score(right, sci))
    assert ours["eer"]["value"] == pytest.approx(equal_error(false_accepts, true_accepts))
    assert ours["sensitivity"]["value"] == pytest.approx(true_accepts[false_accepts <= 0.1].max())
