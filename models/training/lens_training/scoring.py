"""Scores, calibration and the choice of thresholds."""

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

Floats = NDArray[np.floating]
Flags = NDArray[np.bool_]

THRESHOLD_GRID = np.round(np.arange(0.25, 0.601, 0.01), 2)
# Neighbouring thresholds share their score, so that a lucky spike on validation data does not win.
SMOOTHING_STEPS = 5
# Lower thresholds buy F1 with joint accuracy, of which there is more to spare.
JOINT_WEIGHT = 0.3


def sigmoid(logits: Floats) -> Floats:
    probabilities: Floats = 1 / (1 + np.exp(-logits))
    return probabilities


def label_f1(truth: Flags, predicted: Flags) -> Floats:
    hits = (truth & predicted).sum(0)
    scores: Floats = 200 * hits / np.maximum(truth.sum(0) + predicted.sum(0), 1)
    return scores


def summarise(truth: Flags, predicted: Flags) -> dict[str, float]:
    return {
        "avgF1": round(float(label_f1(truth, predicted).mean()), 1),
        "jointAccuracy": round(float(100 * (truth == predicted).all(1).mean()), 1),
    }


def fit_calibration(truth: Flags, logits: Floats) -> tuple[Floats, Floats]:
    """Platt scaling: a slope and an offset for each label."""
    fits = [LogisticRegression(C=100).fit(logits[:, [n]], truth[:, n]) for n in range(truth.shape[1])]
    return np.array([fit.coef_[0, 0] for fit in fits]), np.array([fit.intercept_[0] for fit in fits])


def choose_thresholds(truth: Flags, probabilities: Floats) -> Floats:
    """Maximises Avg F1 plus a share of joint accuracy, one label at a time."""
    thresholds = np.full(truth.shape[1], 0.45)
    distance = np.abs(np.arange(len(THRESHOLD_GRID))[:, None] - np.arange(len(THRESHOLD_GRID)))
    kernel = np.exp(-0.5 * (distance / SMOOTHING_STEPS) ** 2)
    for label in list(range(truth.shape[1])) * 2:
        scores = []
        for threshold in THRESHOLD_GRID:
            thresholds[label] = threshold
            predicted = probabilities >= thresholds
            joint = 100 * (truth == predicted).all(1).mean()
            scores.append(label_f1(truth, predicted).mean() + JOINT_WEIGHT * joint)
        thresholds[label] = THRESHOLD_GRID[np.argmax(kernel @ scores / kernel.sum(1))]
    return thresholds
