"""Writes an ensemble's probabilities for the training games, as soft targets for a student."""

import argparse
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.isotonic import IsotonicRegression
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold, cross_val_predict

from .corpus import Dialogue, load_sources, load_split
from .run import Run, Settings, true_labels
from .scoring import Flags, Floats, choose_thresholds, sigmoid, summarise
from .staged import load_staged

SOURCES = Settings().sources
# Of the logit that the chances leave; the runs' mean has the rest. The shipped model's first stage had a
# teacher without chances, made from an e5-small run and a MiniLM run.
NGRAM_SHARE = 0.2
# Chances for validation lines serve only to choose this share, and to score the teacher.
CHANCES_SHARE = 0.5
LEAST_PROBABILITY = 0.002

Tenths = NDArray[np.integer]


def ngram_logits(known: list[Dialogue], new: list[Dialogue]) -> Floats:
    """From a TF-IDF logistic regression, each game scored by a fit that has not seen it."""
    words = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True, token_pattern=r"[\w']+|[?!.]")
    features = words.fit_transform([line.text for game in known for line in game])
    new_features = words.transform([line.text for game in new for line in game])
    groups = [index for index, game in enumerate(known) for _ in game]
    model, folds = LogisticRegression(C=6, solver="liblinear"), GroupKFold(min(10, len(known)))
    columns = [
        [
            *cross_val_predict(model, features, truth, groups=groups, cv=folds, method="decision_function"),
            *model.fit(features, truth).decision_function(new_features),
        ]
        for truth in true_labels(known).T
    ]
    return np.array(columns).T


def run_logits(folder: Path, games: list[Dialogue]) -> Floats:
    kept = folder / f"logits-{sum(map(len, games))}.npy"
    if not kept.exists():
        np.save(kept, Run.load(folder).logits(games)["context"])
    logits: Floats = np.load(kept)
    return logits


def chance_logits(tenths: Tenths, known_tenths: Tenths, truth: Flags) -> Floats:
    """Replaces each stated chance by how often the annotators gave the label at that chance."""
    fit = IsotonicRegression(y_min=LEAST_PROBABILITY, y_max=1 - LEAST_PROBABILITY, out_of_bounds="clip")
    columns = [fit.fit(known_tenths[:, n], truth[:, n]).predict(tenths[:, n]) for n in range(truth.shape[1])]
    rates = np.array(columns).T
    logits: Floats = np.log(rates / (1 - rates))
    return logits


def staged_tenths(games: list[Dialogue]) -> Tenths:
    tenths: Tenths = np.rint(10 * np.array([line.target for game in games for line in game])).astype(int)
    return tenths


def teach(dataset: Path | None, runs: list[Path], chances: Path | None) -> dict[str, Floats]:
    """Probabilities for each source's train split, the staged rounds, and the validation splits together."""
    real = {source: load_split(dataset, source, "train") for source in SOURCES}
    new = {"Staged/werewolf": load_staged("werewolf"), "val": load_sources(dataset, SOURCES, "val")}
    known_games, new_games = ([game for games in parts.values() for game in games] for parts in (real, new))
    networks = np.mean([run_logits(folder, known_games + new_games) for folder in runs], axis=0)
    mixed = (1 - NGRAM_SHARE) * networks + NGRAM_SHARE * ngram_logits(known_games, new_games)
    ends = np.cumsum([sum(map(len, games)) for games in (real | new).values()])
    logits = dict(zip(real | new, np.split(mixed, ends[:-1]), strict=True))
    if chances is not None:
        tenths = {**np.load(chances), "Staged/werewolf": staged_tenths(new["Staged/werewolf"])}
        known = np.concatenate([tenths[source] for source in SOURCES]), true_labels(known_games)
        for key, own in logits.items():
            logits[key] = (1 - CHANCES_SHARE) * own + CHANCES_SHARE * chance_logits(tenths[key], *known)
        # The networks know only Werewolf, so they have no say on other games.
        logits["Staged/train"] = chance_logits(staged_tenths(load_staged("train")), *known)
    return {key: sigmoid(values) for key, values in logits.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path, help="the .npz file to write")
    parser.add_argument("runs", type=Path, nargs="+", help="finished runs")
    parser.add_argument("--dataset", type=Path, help="the dataset's folder; without it, the hub")
    parser.add_argument("--chances", type=Path, help="a language model's chances for the dataset's lines")
    options = parser.parse_args()
    probabilities = teach(options.dataset, options.runs, options.chances)
    truth, validation = true_labels(load_sources(options.dataset, SOURCES, "val")), probabilities.pop("val")
    print("validation", summarise(truth, validation >= choose_thresholds(truth, validation)))
    halved = {key: values.astype(np.float16) for key, values in probabilities.items()}
    np.savez_compressed(options.output, allow_pickle=False, **halved)


if __name__ == "__main__":
    main()
