"""The paper's experiments, each as one command that prints a Markdown table. Finished runs are reused."""

import argparse
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from .corpus import LABELS, Dialogue, load_split
from .run import Run, Settings, true_labels
from .scoring import Flags, sigmoid, summarise
from .train import train

CONTEXT_LENGTHS = (0, 1, 3, 5, 7, 9)
# As in the paper. Tuning one would use the very split that these experiments report.
THRESHOLD = 0.5
Rows = Iterator[tuple[str, dict[str, float]]]


@dataclass(frozen=True)
class Bench:
    dataset: Path | None
    folder: Path
    settings: Settings
    split: str

    def run_folder(self, name: str) -> Path:
        settings = self.settings
        return self.folder / f"{Path(settings.backbone).name}-{name}-{settings.epochs}-{settings.seed}"

    def on_ego4d(self, context: int) -> Run:
        settings = replace(self.settings, sources=("Ego4D",), context=context)
        return train(settings, self.dataset, self.run_folder(f"ego4d-context{context}"))

    def games(self, source: str = "Ego4D", split: str | None = None) -> list[Dialogue]:
        return load_split(self.dataset, source, split or self.split)


def predict(run: Run, games: list[Dialogue], mode: str = "context") -> Flags:
    return sigmoid(run.logits(games)[mode]) >= THRESHOLD


def score(run: Run, games: list[Dialogue], mode: str = "context") -> dict[str, float]:
    return summarise(true_labels(games), predict(run, games, mode))


def context_lengths(bench: Bench) -> Rows:
    for context in CONTEXT_LENGTHS:
        yield f"context {context}", score(bench.on_ego4d(context), bench.games())


def data_domains(bench: Bench) -> Rows:
    yield "Ego4D only", score(bench.on_ego4d(bench.settings.context), bench.games())
    youtube = bench.run_folder("youtube")
    run = train(replace(bench.settings, sources=("Youtube",)), bench.dataset, youtube)
    yield "YouTube to Ego4D", score(run, bench.games())
    further = replace(
        bench.settings,
        sources=("Ego4D",),
        start_from=str(youtube),
        learning_rate=bench.settings.learning_rate / 4,
    )
    run = train(further, bench.dataset, bench.run_folder("youtube-then-ego4d"))
    yield "YouTube, fine-tuned on Ego4D", score(run, bench.games())


def game_domains(bench: Bench) -> Rows:
    run, avalon = bench.on_ego4d(bench.settings.context), bench.games(split="avalon")
    yield "Ego4D Werewolf to Avalon, Base", score(run, avalon, "base")
    yield "Ego4D Werewolf to Avalon, +C", score(run, avalon)


def model_per_label(bench: Bench) -> Rows:
    games, columns = bench.games(), []
    for column, label in enumerate(LABELS):
        settings = replace(bench.settings, sources=("Ego4D",), labels=(label,))
        run = train(settings, bench.dataset, bench.run_folder(f"ego4d-label{column}"))
        columns.append(predict(run, games)[:, column])
    yield "one model a label", summarise(true_labels(games), np.stack(columns, axis=1))
    yield "one model for all", score(bench.on_ego4d(bench.settings.context), games)


def majority(bench: Bench) -> Rows:
    for source, split in (("Ego4D", bench.split), ("Youtube", "test")):
        commonest = true_labels(bench.games(source, "train")).mean(0) > 0.5
        truth = true_labels(bench.games(source, split))
        yield f"majority, {source}/{split}", summarise(truth, np.broadcast_to(commonest, truth.shape))


EXPERIMENTS: dict[str, Callable[[Bench], Rows]] = {
    "context": context_lengths,
    "domain": data_domains,
    "avalon": game_domains,
    "per-label": model_per_label,
    "majority": majority,
}


def print_table(rows: Rows) -> None:
    lines = [f"| {name} | {scores['avgF1']} | {scores['jointAccuracy']} |" for name, scores in rows]
    print("| | Avg F1 | Joint accuracy |", "|---|---|---|", *lines, sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("experiment", choices=EXPERIMENTS)
    parser.add_argument("--dataset", type=Path, help="the dataset's folder; without it, the hub")
    parser.add_argument("--runs", type=Path, default=Path("runs"), help="where the runs are kept")
    parser.add_argument("--backbone", default="minilm-6")
    parser.add_argument("--epochs", type=int, default=2)
    parser.add_argument("--learning-rate", type=float, default=2e-4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--split", choices=("val", "test"), default="val", help="the Ego4D split to report")
    options = parser.parse_args()
    settings = Settings(
        backbone=options.backbone,
        epochs=options.epochs,
        learning_rate=options.learning_rate,
        seed=options.seed,
    )
    print_table(
        EXPERIMENTS[options.experiment](Bench(options.dataset, options.runs, settings, options.split))
    )


if __name__ == "__main__":
    main()
