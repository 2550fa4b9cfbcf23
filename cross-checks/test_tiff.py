"""The command reads TIFF files as Pillow does."""

import subprocess

import numpy as np
import pytest
from PIL import Image, ImageOps

import problems

ORIENTATION = 274


@pytest.fixture
def eye():
    return Image.open(problems.ROOT / "samples/probes/001/left-smiling-front.jpg").resize((48, 40))


def decompose(path):
    command = [problems.ROOT / "build/native/sparseye", "decompose", path, "--out", path.parent, "--npy"]
    return subprocess.run(command, capture_output=True, text=True)


def assert_read_as(path, expected):
    assert decompose(path).stderr == ""
    pixels = np.dstack([np.load(path.parent / f"{name}.npy") for name in ("red", "green", "blue")])
    np.testing.assert_allclose(255 * pixels, np.asarray(expected.convert("RGB")), atol=1.01)


@pytest.mark.parametrize(
    ("mode", "compression"),
    [
        ("RGB", "raw"),
        ("RGB", "tiff_lzw"),
        ("RGB", "tiff_adobe_deflate"),
        ("RGB", "jpeg"),
        ("L", "packbits"),
        ("P", "raw"),
        ("CMYK", "raw"),
    ],
)
def test_kinds(tmp_path, eye, mode, compression):
    path = tmp_path / "eye.tiff"
    eye.convert(mode).save(path, compression=compression)
    assert_read_as(path, Image.open(path))


@pytest.mark.parametrize("orientation", range(1, 9))
def test_orientations(tmp_path, eye, orientation):
    eye.save(tmp_path / "eye.tif", tiffinfo={ORIENTATION: orientation})
    eye.getexif()[ORIENTATION] = orientation
    assert_read_as(tmp_path / "eye.tif", ImageOps.exif_transpose(eye))


@pytest.mark.parametrize("mode", ["RGB", "L"])
def test_transparency_is_laid_over_white(tmp_path, eye, mode):
    image = eye.convert(mode)
    image.putalpha(Image.linear_gradient("L").resize(eye.size))
    image.save(tmp_path / "eye.tif")
    white = Image.new("RGBA", eye.size, "white")
    assert_read_as(tmp_path / "eye.tif", Image.alpha_composite(white, image.convert("RGBA")))


def test_a_cut_file_and_a_rare_codec_are_refused(tmp_path, eye):
    path = tmp_path / "eye.tif"
    eye.save(path)
    path.write_bytes(path.read_bytes()[:2000])
    assert "the TIFF file cannot be read" in decompose(path).stderr
    eye.save(path, compression="zstd")
    assert "ZSTD compression" in decompose(path).stderr
