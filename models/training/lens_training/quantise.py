"""Weight-only 8-bit quantisation."""

import numpy as np
from numpy.typing import NDArray

LARGEST_STEP = 127


def quantise_rows(weights: NDArray[np.float32]) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """Whole steps, and one scale for each index of the first axis. Their product is the weights."""
    largest = np.abs(weights).max(axis=tuple(range(1, weights.ndim)), keepdims=True)
    scales = (np.maximum(largest, 1e-12) / LARGEST_STEP).astype(np.float32)
    return np.round(weights / scales).astype(np.int8), scales
