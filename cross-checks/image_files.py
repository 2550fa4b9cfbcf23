"""Image files of many kinds, made from one sample, each with the picture that it holds or the words of its refusal."""

import io
import struct
import zlib
from collections.abc import Iterator
from typing import Any

import numpy as np
import tifffile
from PIL import Image, ImageOps

import problems

ORIENTATION = 274
EYE = Image.open(problems.ROOT / "samples/probes/001/left-smiling-front.jpg").resize((48, 40))
ALPHA = Image.linear_gradient("L").resize(EYE.size)

type Case = tuple[str, bytes, Image.Image | str]


def as_seen(image: Image.Image) -> Image.Image:
    """Upright, in 8 bits, and laid over white."""
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):
        levels = np.asarray(image)
        alpha = Image.fromarray(levels != image.info.get("transparency"))
        image = with_alpha(Image.fromarray((levels >> 8).astype(np.uint8)), alpha.convert("L"))
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")


def with_alpha(image: Image.Image, alpha: Image.Image = ALPHA) -> Image.Image:
    image = image.copy()
    image.putalpha(alpha)
    return image


def saved(image: Image.Image, kind: str, **options: Any) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def tiff(pixels: np.ndarray, **options: Any) -> bytes:
    file = io.BytesIO()
    tifffile.imwrite(file, pixels, **options)
    return file.getvalue()


def by_pillow(name: str, file: bytes) -> Case:
    return name, file, as_seen(Image.open(io.BytesIO(file)))


def orientations() -> Iterator[Case]:
    for orientation in range(1, 9):
        turned = EYE.copy()
        turned.getexif()[ORIENTATION] = orientation
        yield f"{orientation}.tif", saved(EYE, "tiff", tiffinfo={ORIENTATION: orientation}), as_seen(turned)
        for kind in ("jpeg", "png", "webp"):
            yield by_pillow(f"{orientation}.{kind}", saved(EYE, kind, exif=turned.getexif()))


def ordinary() -> Iterator[Case]:
    for mode in ("RGB", "L", "CMYK"):
        yield by_pillow(f"{mode}.jpg", saved(EYE.convert(mode), "jpeg"))
        yield by_pillow(f"progressive-{mode}.jpg", saved(EYE.convert(mode), "jpeg", progressive=True))
    for kind in ("png", "webp", "tiff"):
        yield by_pillow(f"alpha.{kind}", saved(with_alpha(EYE), kind))
    for mode in ("RGB", "P", "1"):
        yield by_pillow(f"{mode}.bmp", saved(EYE.convert(mode), "bmp"))
    yield by_pillow("lossless.webp", saved(with_alpha(EYE), "webp", lossless=True))
    yield by_pillow("eye.gif", saved(EYE, "gif"))
    yield by_pillow("really-webp.JPG", saved(EYE, "webp"))
    yield by_pillow("really-tiff.png", saved(EYE, "tiff"))
    yield "windows.ppm", b"P6\r\n48 40\r\n255\r\n" + EYE.tobytes(), EYE


def tiffs() -> Iterator[Case]:
    for mode, compression in [
        ("RGB", "tiff_lzw"),
        ("RGB", "tiff_adobe_deflate"),
        ("RGB", "jpeg"),
        ("YCbCr", "jpeg"),
        ("L", "jpeg"),
        ("L", "packbits"),
        ("1", "group4"),
        ("P", "raw"),
        ("CMYK", "raw"),
    ]:
        file = saved(EYE.convert(mode), "tiff", compression=compression, strip_size=2400)
        yield by_pillow(f"{mode}-{compression}.tif", file)
    yield by_pillow("pages.tif", saved(EYE, "tiff", save_all=True, append_images=[ALPHA]))

    alpha = np.asarray(ALPHA)[..., None]
    for mode, colours in (("RGB", "rgb"), ("L", "minisblack")):
        image = EYE.convert(mode)
        pixels = np.atleast_3d(np.asarray(image))
        for extra, samples, picture in [
            ("unassalpha", pixels, as_seen(with_alpha(image))),
            ("assocalpha", np.round(pixels * (alpha / 255)).astype(np.uint8), as_seen(with_alpha(image))),
            ("unspecified", pixels, as_seen(image)),
        ]:
            stack = np.dstack([samples, alpha])
            for bits, values in ((8, stack), (16, stack.astype(np.uint16) * 257)):
                options = {"photometric": colours, "extrasamples": [extra]}
                name = f"{mode}-{extra}-{bits}"
                lost = (mode, bits) == ("L", 16) and extra != "unspecified"
                yield f"{name}.tif", tiff(values, planarconfig="contig", **options), "transparent" if lost else picture
                yield f"{name}-planar.tif", tiff(np.moveaxis(values, 2, 0), planarconfig="separate", **options), picture

    rgb = np.asarray(EYE)
    yield "tiled.tif", tiff(rgb, tile=(32, 32), compression="zlib"), EYE
    yield (
        "planar-tiled.tif",
        tiff(np.moveaxis(rgb, 2, 0), photometric="rgb", planarconfig="separate", tile=(32, 32)),
        EYE,
    )
    yield "big.tif", tiff(rgb, bigtiff=True, byteorder=">", extratags=[(ORIENTATION, "H", 1, 3)]), EYE.rotate(180)


def refused() -> Iterator[Case]:
    for kind in ("jpeg", "png", "bmp", "gif", "ppm", "tiff", "webp"):
        file = saved(EYE, kind)
        yield f"cut.{kind}", file[: len(file) * 3 // 4], f"(?i){kind} file"
    altered = bytearray(saved(EYE, "png", compress_level=0))
    altered[1000] ^= 0x80
    yield "altered.png", bytes(altered), "PNG file is damaged"
    yield "zstd.tif", saved(EYE, "tiff", compression="zstd"), "(?i)TIFF.*compression.*JPEG or PNG"
    yield "float.tif", saved(EYE.convert("F"), "tiff"), "floating-point TIFF.*JPEG or PNG"
    yield "animated.webp", saved(EYE, "webp", save_all=True, append_images=[ALPHA]), "animated WebP.*JPEG or PNG"
    yield "raw.dng", tiff(np.asarray(EYE), extratags=[(50706, "B", 4, (1, 4, 0, 0))]), "camera RAW.*JPEG or PNG"
    for name, file in {
        "AVIF": b"\0\0\0\x18ftypavif\0\0\0\0mif1avif",
        "HEIC": b"\0\0\0\x18ftypheic\0\0\0\0mif1heic",
        "JPEG 2000": saved(EYE, "jpeg2000"),
        "JPEG XL": b"\0\0\0\x0cJXL \r\n\x87\n",
        "PDF": saved(EYE, "pdf"),
        "SVG": b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"/>',
    }.items():
        yield f"{name}.jpg", file, f"{name} files cannot be read.*JPEG or PNG"


def too_large() -> Iterator[Case]:
    """Headers that claim 16,000 pixels each way."""
    side = 16_000

    def patched(file: bytes, offset: int, layout: str, *values: int) -> bytes:
        return file[:offset] + struct.pack(layout, *values) + file[offset + struct.calcsize(layout) :]

    jpeg = saved(EYE, "jpeg")
    png = patched(saved(EYE, "png"), 16, ">II", side, side)
    for kind, file in {
        "jpg": patched(jpeg, jpeg.index(b"\xff\xc0") + 5, ">HH", side, side),
        "png": patched(png, 29, ">I", zlib.crc32(png[12:29])),
        "bmp": patched(saved(EYE, "bmp"), 18, "<ii", side, -side),
        "gif": patched(saved(EYE, "gif"), 6, "<HH", side, side),
        "pgm": b"P5 16000 16000 255\n",
        "tif": patched(patched(saved(EYE, "tiff"), 18, "<I", side), 30, "<I", side),
        "webp": patched(saved(EYE, "webp"), 26, "<HH", side, side),
    }.items():
        yield f"huge.{kind}", file, "16000.16000 pixels, but the limit is 120 megapixels"


MADE = [*orientations(), *ordinary(), *tiffs(), *refused(), *too_large()]
