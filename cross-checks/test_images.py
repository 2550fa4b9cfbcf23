"""The command and the npm package give the pixels that Pillow does, or a refusal that names the cause."""

import base64
import json
import os
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest
import tifffile
from PIL import Image

import problems
from image_files import MADE, as_seen

MAX_SIDE = 512
FORMATS = Path(os.environ.get("SPARSEYE_DATA", "/nonexistent")) / "formats"
PUBLIC = sorted(path for path in FORMATS.glob("*/*") if path.parent.name != "LICENSES")
REFUSED = {
    "heic/*": "HEIC",
    "pal?rle.bmp": "compressed BMP",
    "testimgari.jpg": "arithmetic-coded JPEG",
    "testorig12.jpg": "12-bit JPEG",
    "*.pbm": "PBM",
    "extended_anim.webp": "animated WebP",
}


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("images")
    for name, file, _ in MADE:
        (folder / name).write_bytes(file)
    return folder


@pytest.fixture(scope="module")
def in_node(made):
    paths = [*made.iterdir(), *PUBLIC]
    command = ["node", problems.ROOT / "wasm/tests/preview_files.js", str(MAX_SIDE), *paths]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    assert result.stderr == ""
    return dict(zip(paths, map(json.loads, result.stdout.splitlines()), strict=True))


def assert_shows(pixels, expected, lossy):
    size = pixels.shape[1::-1]
    if max(expected.size) > MAX_SIDE:
        assert size[0] / size[1] == pytest.approx(expected.width / expected.height, rel=0.01)
        assert np.abs(pixels - expected.resize(size, Image.Resampling.BILINEAR)).mean() < 3
    else:
        assert size == expected.size
        errors = np.abs(pixels - expected)
        # JPEG leaves a decoder some freedom, most of all in how it enlarges colour.
        assert errors.mean() < 1 if lossy else errors.max() < 2.01


def reference(path):
    """Pillow's reading, but for two files that it cannot open."""
    if path.name == "rgb32bf.bmp":
        return Image.open(path.with_name("rgb24.bmp"))
    if path.name == "minisblack-2c-8b-alpha.tiff":
        grey, alpha = tifffile.imread(path)
        return Image.fromarray(grey + (255 - alpha))
    return Image.open(path)


@pytest.fixture
def check(in_node, tmp_path):
    def run(path, expected):
        options = ["--out", tmp_path, "--npy", "--max-side", str(MAX_SIDE), "--tv-iterations", "1"]
        command = [problems.ROOT / "build/native/sparseye", "decompose", path, *options]
        result = subprocess.run(command, capture_output=True, text=True)
        node = in_node[path]
        if isinstance(expected, str):
            assert result.returncode == 1
            assert re.search(expected, result.stderr)
            assert re.search(expected, node["message"])
            assert node["code"] in ("unreadable-image", "too-large")
            return

        assert (result.stderr, node.get("message")) == ("", None)
        pixels = 255 * np.dstack([np.load(tmp_path / f"{name}.npy") for name in ("red", "green", "blue")])
        rgba = np.frombuffer(base64.b64decode(node["rgba"]), np.uint8).reshape(node["height"], node["width"], 4)
        assert_shows(pixels, expected, lossy="jp" in path.name)
        assert_shows(rgba[..., :3].astype(float), expected, lossy="jp" in path.name)

    return run


@pytest.mark.parametrize(
    ("name", "expected"), [(name, expected) for name, _, expected in MADE], ids=[c[0] for c in MADE]
)
def test_made_files(check, made, name, expected):
    check(made / name, expected)


@pytest.mark.skipif(not PUBLIC, reason="SPARSEYE_DATA does not hold formats/")
@pytest.mark.parametrize("path", PUBLIC, ids=lambda path: path.name)
def test_public_files(check, path):
    kind = next((kind for pattern, kind in REFUSED.items() if path.match(pattern)), None)
    check(path, f"{kind} files cannot be read; save" if kind else as_seen(reference(path)))
