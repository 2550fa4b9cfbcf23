"""Sparseye's cartoon-texture split beside scikit-image's Chambolle iteration, with its answer checked."""

from functools import partial

import numpy as np
from PIL import Image
from skimage.restoration import denoise_tv_chambolle

import problems
from problems import Array
from race import best_of_several, print_row, require, run_builds

SIZE, LAMBDA, THETA, EDGE_WEIGHT, ITERATIONS = (400, 300), 0.1, 0.05, 10, 80


def plain_split(image: Array) -> tuple[Array, Array]:
    """The REN paper's dual iteration as written, in double precision."""

    def gradient(u: Array) -> Array:
        return np.stack([np.diff(u, axis=0, append=u[-1:]), np.diff(u, axis=1, append=u[:, -1:])])

    edge_weight = 1 / (1 + EDGE_WEIGHT * (gradient(image) ** 2).sum(axis=0))
    dual, divergence, texture = np.zeros((2, *image.shape)), np.zeros_like(image), np.zeros_like(image)
    for _ in range(ITERATIONS):
        step = gradient(divergence - (image - texture) / THETA) / 8
        dual = (dual + step) / (1 + np.hypot(*step) / edge_weight)
        divergence = np.diff(dual[0], axis=0, prepend=0) + np.diff(dual[1], axis=1, prepend=0)
        removed = texture + THETA * divergence
        texture = removed - removed.clip(-THETA * LAMBDA, THETA * LAMBDA)
    return image - texture - THETA * divergence, texture


def main() -> None:
    image = problems.gray(problems.sample_images("probes")[0], SIZE, Image.Resampling.BICUBIC)
    peer, _ = best_of_several(partial(denoise_tv_chambolle, image.astype(np.float32), eps=0, max_num_iter=ITERATIONS))
    print(f"\nTotal variation, {SIZE[0]}x{SIZE[1]}, {ITERATIONS} iterations")
    print_row("scikit-image Chambolle", peer, peer, "plain denoising: no edge weights, no texture")
    settings = {"lambda": LAMBDA, "theta": THETA, "edgeWeight": EDGE_WEIGHT, "iterations": ITERATIONS}
    expected = np.vstack(plain_split(image))
    for name, (seconds, split) in run_builds("tv", settings, {"image": image}, ["cartoon", "texture"]).items():
        error = np.abs(expected - split).max()
        print_row(name, seconds, peer, f"within {error:.0e} of the same steps in NumPy")
        require(error < 1e-4, f"{name} gave another split.")


if __name__ == "__main__":
    main()
