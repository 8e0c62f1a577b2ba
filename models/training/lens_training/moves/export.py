"""Exports a finished run for each fold, together, as the model folder that reads moves."""

import argparse
import json
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..compress import round_weights
from ..corpus import Utterance
from ..export import KNOWN_ANSWER_TOLERANCE
from ..manifest import describe_file, write_manifest
from .decoding import FLOOR, Thresholds, chances_of, predict
from .graphs import cell_size, write_table, write_words
from .held_out import held_out_chances, scores_by_split, thresholds_for, write_held_out
from .key_words import KEY_WORDS
from .labels import ROLES, SCENES, STAGED, Game
from .marks import FADING, FAINT_TIE, MEMORY, REACH
from .run import FOLDS, TRAIN, Run

KNOWN_GAME = Game(
    ["Ada", "Ben", "Cyrus"],
    [Utterance("Ada", "I robbed Cyrus."), Utterance("Ben", "You're lying, so let's vote for Ada.")],
)
PARITY_GAME = Game(
    ["Zoë", "José Luis", "Will", "Mei"],
    [
        Utterance("Zoë", "I\u2019m the Seer, and José\u2019s card said \u201cwerewolf\u201d\u2026"),
        Utterance("José Luis", "That's naïve 😂 why would I, José, lie to you?"),
        Utterance(None, "will you vote for zoe or mei"),
        Utterance("Will", ""),
        *[Utterance("Mei", "I switched Will and Zoë."), Utterance("Will", "Did you?")] * 6,
        Utterance("Narrator", "Time is up."),
        Utterance("Zoë", "Mei, who do you vote for?"),
        Utterance("Mei", "Will."),
    ],
)


def said_in(game: Game) -> dict[str, Any]:
    return {
        "players": game.players,
        "lines": [{"speaker": one.speaker, "text": one.text} for one in game.lines],
    }


def known_answer(runs: list[Run]) -> dict[str, Any]:
    """The last line's chances, column by column."""
    [game] = runs[0].readings.encoder.read([KNOWN_GAME])
    chances = [round(float(one), 4) for one in chances_of([run.network for run in runs], game)[:, -1].flat]
    return {**said_in(KNOWN_GAME), "chances": chances, "tolerance": KNOWN_ANSWER_TOLERANCE}


def parity_of(runs: list[Run]) -> dict[str, Any]:
    [game] = runs[0].readings.encoder.read([PARITY_GAME])
    moves = predict([run.network for run in runs], {0: game})
    return {**said_in(PARITY_GAME), "moves": [[*move[1:], round(p, 4)] for move, p in sorted(moves.items())]}


def write_model(
    runs: list[Run], folder: Path, model_id: str, thresholds: Thresholds, scores: dict[str, Any]
) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    files = {"tap": folder / "tap.pb", "words": folder / "words.onnx", "table": folder / "table.onnx"}
    encoder, settings, networks = runs[0].readings.encoder, runs[0].settings, [run.network for run in runs]
    files["tap"].write_bytes(encoder.tap)
    write_words(networks, files["words"])
    write_table(networks, files["table"])
    entries = {
        "id": model_id,
        "name": "Moves",
        "licence": "Apache-2.0",
        "files": {role: describe_file(path) for role, path in files.items()},
        "encoder": {"id": encoder.manifest["id"], "sha256": encoder.manifest["files"]["encoder"]["sha256"]},
        "stateSize": encoder.width,
        "cellSize": cell_size(networks),
        "reach": REACH,
        "ties": {"memory": MEMORY, "fading": FADING, "faint": FAINT_TIE},
        "contextLength": MEMORY + 1 + REACH * settings.table_blocks,
        "roles": ROLES,
        "keyWords": list(KEY_WORDS.values()),
        "thresholds": thresholds,
        "floor": FLOOR,
        "trainingData": [*TRAIN, *[STAGED, SCENES] * bool(settings.staged_share)],
        "training": {
            k: v for k, v in json.loads(settings.to_json()).items() if k not in ("text_model", "fold")
        },
        "scores": scores,
        "knownAnswer": known_answer(runs),
    }
    write_manifest(folder, "moves", entries)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", type=Path, nargs=FOLDS, metavar="run")
    parser.add_argument("folder", type=Path, help="the model folder to write")
    parser.add_argument("--dataset", type=Path, help="the dataset's folder; without it, the hub")
    parser.add_argument("--id", default="my-moves", help="the model's id")
    parser.add_argument("--held-out", action="store_true", help="rewrite the moves that votes are fitted on")
    parser.add_argument("--parity", type=Path, help="write PyTorch's answers here, for the page's tests")
    options = parser.parse_args()
    runs = [Run.load(folder, options.dataset) for folder in options.runs]
    if {run.settings for run in runs} != {replace(runs[0].settings, fold=fold) for fold in range(FOLDS)}:
        raise SystemExit(f"This needs one run for each --fold from 0 to {FOLDS - 1}, alike in all else.")
    for run in runs:
        run.readings = runs[0].readings
        round_weights(run.network)
    chances = held_out_chances(runs)
    thresholds = thresholds_for(chances)
    scores = scores_by_split(chances, thresholds)
    print(json.dumps(scores))
    write_model(runs, options.folder, options.id, thresholds, scores)
    if options.held_out:
        write_held_out(chances, thresholds)
    if options.parity:
        options.parity.write_text(json.dumps(parity_of(runs)) + "\n")


if __name__ == "__main__":
    main()
