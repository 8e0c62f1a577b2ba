"""Exports a finished run as a model folder that the page and the command line load."""

import argparse
import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from .augment import STAND_IN_NAMES
from .batching import MAX_TOKENS
from .compress import compress
from .corpus import LABELS, Dialogue, Utterance, load_sources, load_split
from .manifest import describe_file, write_manifest
from .run import Run, true_labels
from .scoring import Floats, choose_thresholds, fit_calibration, sigmoid, summarise
from .staged import load_staged
from .targets import training_games
from .text_graphs import Calibration, write_context, write_encoder

# Room for every ASCII token. 7,500 would save 8 MB, and lose a little on other games.
VOCABULARY_SIZE = 30_000
BACKBONE_LICENCES = {
    "minilm": "Apache-2.0",
    "minilm-6": "Apache-2.0",
    "e5-small": "MIT",
    "bert": "Apache-2.0",
    "roberta": "MIT",
}
KNOWN_ANSWER_TOLERANCE = 0.01
KNOWN_DIALOGUE = [
    Utterance("Maren", "Tobin is lying."),
    Utterance("Tobin", "No, I only looked at the middle."),
]
PARITY_DIALOGUE = [
    Utterance("Zoë", "I\u2019m the Seer, and José\u2019s card said \u201cwerewolf\u201d\u2026"),
    Utterance("José", "That's naïve 😂 why would I lie?"),
    Utterance(None, "VOTE FOR ZOË!!! 🐺🐺 ❤️ 👩‍👩‍👧"),
    Utterance("Zoë", "Doppelgänger or troublemaker \u2014 50/50, señor."),
    Utterance("José", "cafe\u0301\tfaçade\u00a0Łukasz Straße İstanbul"),
    Utterance("Mei", "我是狼人 and I swapped Þóra's card."),
    Utterance("Mei", ""),
    Utterance("Zoë", "Who did you rob, Mei? Supercalifragilistic, isn't it?"),
]


@dataclass
class Predictor:
    """A compressed run, with the calibration and thresholds chosen on validation data."""

    run: Run
    calibrations: dict[str, Calibration]
    thresholds: dict[str, Floats]

    @classmethod
    def tuned(cls, run: Run, validation: list[Dialogue]) -> "Predictor":
        truth, predictor = true_labels(validation), cls(run, {}, {})
        for mode, logits in run.logits(validation).items():
            predictor.calibrations[mode] = fit_calibration(truth, logits)
            predictor.thresholds[mode] = choose_thresholds(truth, predictor.calibrated(mode, logits))
        return predictor

    def calibrated(self, mode: str, logits: Floats) -> Floats:
        slope, offset = self.calibrations[mode]
        return sigmoid(slope * logits + offset)

    def probabilities(self, games: list[Dialogue]) -> dict[str, Floats]:
        return {mode: self.calibrated(mode, logits) for mode, logits in self.run.logits(games).items()}

    def scores(self, games: list[Dialogue]) -> dict[str, dict[str, float]]:
        return {
            mode: summarise(true_labels(games), probabilities >= self.thresholds[mode])
            for mode, probabilities in self.probabilities(games).items()
        }

    def answers(self, dialogue: Dialogue, rows: int | slice) -> dict[str, Any]:
        lines = [{"speaker": line.speaker, "text": line.text} for line in dialogue]
        answers = self.probabilities([dialogue])
        return {"lines": lines, **{mode: values[rows].round(5).tolist() for mode, values in answers.items()}}


def write_model(predictor: Predictor, folder: Path, model_id: str, scores: dict[str, Any]) -> None:
    run, settings = predictor.run, predictor.run.settings
    folder.mkdir(parents=True, exist_ok=True)
    files = {
        "encoder": folder / "encoder.onnx",
        "context": folder / "context.onnx",
        "tokenizer": folder / "tokenizer.json",
        "tokenizerConfig": folder / "tokenizer_config.json",
    }
    write_encoder(run.network, predictor.calibrations["base"], files["encoder"])
    write_context(run.network, settings.context, predictor.calibrations["context"], files["context"])
    run.tokenizer.backend_tokenizer.no_truncation()
    run.tokenizer.backend_tokenizer.save(str(files["tokenizer"]), pretty=False)
    files["tokenizerConfig"].write_text(json.dumps({"model_max_length": MAX_TOKENS}) + "\n")
    licence = BACKBONE_LICENCES.get(settings.backbone, "see the base model")
    entries = {
        "id": model_id,
        "name": "Persuasion strategies",
        "licence": "Apache-2.0",
        "files": {role: describe_file(path) for role, path in files.items()},
        "inputs": {
            "encoder": ["token_ids", "positions", "attention_bias", "pooling"],
            "context": ["window", "marks", "window_bias"],
        },
        "outputs": {"encoder": ["embeddings", "probabilities"], "context": ["probabilities"]},
        "language": "en",
        "labels": LABELS,
        "thresholds": dict(zip(LABELS, predictor.thresholds["context"].tolist(), strict=True)),
        "baseThresholds": dict(zip(LABELS, predictor.thresholds["base"].tolist(), strict=True)),
        "contextLength": settings.context,
        "maxTokens": MAX_TOKENS,
        "embeddingSize": run.network.backbone.config.hidden_size,
        "baseModel": {"name": settings.backbone_name, "licence": licence},
        "trainingData": [f"{source}/train" for source in (*settings.sources, *["Staged"] * settings.staged)],
        "training": {k: v for k, v in json.loads(settings.to_json()).items() if k != "start_from"},
        "scores": scores,
        "knownAnswer": {**predictor.answers(KNOWN_DIALOGUE, -1), "tolerance": KNOWN_ANSWER_TOLERANCE},
    }
    write_manifest(folder, "text", entries)


def prepare(run: Run, dataset: Path | None, vocabulary_size: int = VOCABULARY_SIZE) -> Predictor:
    games = training_games(dataset, replace(run.settings, teacher=None))
    texts = [line.text for game in games for line in game]
    compress(run, texts + STAND_IN_NAMES, vocabulary_size)
    return Predictor.tuned(run, load_sources(dataset, run.settings.sources, "val"))


def write_parity(predictor: Predictor, path: Path) -> None:
    token_ids = predictor.run.tokenizer([line.text for line in PARITY_DIALOGUE])["input_ids"]
    path.write_text(
        json.dumps({**predictor.answers(PARITY_DIALOGUE, slice(None)), "tokenIds": token_ids}) + "\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("folder", type=Path, help="the model folder to write")
    parser.add_argument("--dataset", type=Path, help="the dataset's folder; without it, the hub")
    parser.add_argument("--id", help="the model's id; without it, the run's name")
    parser.add_argument("--vocabulary", type=int, default=VOCABULARY_SIZE, help="WordPiece tokens to keep")
    parser.add_argument("--score", nargs="*", default=["Youtube/val", "Ego4D/val"], metavar="SOURCE/SPLIT")
    parser.add_argument("--parity", type=Path, help="write PyTorch's answers here, for the page's tests")
    options = parser.parse_args()

    run = Run.load(options.run)
    if run.settings.labels != LABELS:
        raise SystemExit("Only a run trained on all six labels can be exported.")
    predictor = prepare(run, options.dataset, options.vocabulary)
    scores = {name: predictor.scores(load_split(options.dataset, *name.split("/"))) for name in options.score}
    print(json.dumps({**scores, "Staged/val": predictor.scores(load_staged("val"))}))
    write_model(predictor, options.folder, options.id or options.run.name, scores)
    if options.parity:
        write_parity(predictor, options.parity)


if __name__ == "__main__":
    main()
