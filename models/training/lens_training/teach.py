"""Writes an ensemble's probabilities for the training splits, as soft targets for a student."""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from .corpus import Dialogue, load_sources, load_split
from .run import Run, Settings, true_labels
from .scoring import Floats, sigmoid

SOURCES = Settings().sources
NGRAM_SHARE = 0.2
TRUE_LABEL_SHARE = 0.2


def ngram_logits(games: list[Dialogue]) -> Floats:
    """From a TF-IDF logistic regression, each game scored by a fit that has not seen it."""
    words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True, token_pattern=r"[\w']+|[?!.]")
    features = words.fit_transform([line.text for game in games for line in game])
    groups = [index for index, game in enumerate(games) for _ in game]
    model = LogisticRegression(C=6, solver="liblinear")
    columns = [
        cross_val_predict(
            model, features, truth, groups=groups, cv=GroupKFold(10), method="decision_function"
        )
        for truth in true_labels(games).T
    ]
    return np.stack(columns, axis=1)


def run_logits(folder: Path, games: list[Dialogue]) -> Floats:
    kept = folder / "train-logits.npy"
    if not kept.exists():
        np.save(kept, Run.load(folder).logits(games)["context"])
    logits: Floats = np.load(kept)
    return logits


def taught_games(dataset: Path | None, source: str, teacher: Path) -> list[Dialogue]:
    """A source's training games, each line with its soft target."""
    games = load_split(dataset, source, "train")
    taught, truth = np.load(teacher)[source], true_labels(games)
    if taught.shape != truth.shape:
        raise SystemExit(
            f"{teacher} is for {len(taught)} {source} utterances; this dataset has {len(truth)}."
        )
    targets = iter((TRUE_LABEL_SHARE * truth + (1 - TRUE_LABEL_SHARE) * taught).tolist())
    return [[replace(line, target=tuple(next(targets))) for line in game] for game in games]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the .npz file to write")
    parser.add_argument("runs", type=Path, nargs="+", help="finished runs")
    parser.add_argument("--dataset", type=Path, help="the dataset's folder; without it, the hub")
    options = parser.parse_args()
    games = load_sources(options.dataset, SOURCES, "train")
    networks = np.mean([run_logits(folder, games) for folder in options.runs], axis=0)
    probabilities = sigmoid((1 - NGRAM_SHARE) * networks + NGRAM_SHARE * ngram_logits(games))
    ends = np.cumsum([sum(map(len, load_split(options.dataset, source, "train"))) for source in SOURCES])
    parts = np.split(probabilities.astype(np.float16), ends[:-1])
    np.savez_compressed(options.output, allow_pickle=False, **dict(zip(SOURCES, parts, strict=True)))


if __name__ == "__main__":
    main()
