import json
import random

import pytest
import torch

from lens_training.moves import labels
from lens_training.moves import train as training
from lens_training.moves.encoder import ROOT
from lens_training.moves.export import write_model
from lens_training.moves.held_out import held_out_chances, scores_by_split, thresholds_for
from lens_training.moves.labels import Move, labels_path, write_rows
from lens_training.moves.run import TRAIN, VALIDATION, Settings

NAMES = ["Ada", "Benno", "Cyrus", "Dita"]
TINY = {"text_model": str(ROOT / "tests/fixtures/tiny-models/strategy"), "layers": (1,), "staged_share": 0}
SETTINGS = Settings(**TINY, width=32, table_blocks=1, epochs=12, learning_rate=5e-3)


def made_up_game(index, rng):
    """Only the names, and who spoke before, say whom a line is about."""
    dialogue, moves, before = [], [], 0
    for line in range(80):
        speaker, named = rng.sample([seat for seat in range(len(NAMES)) if seat != before], 2)
        text, move = rng.choice(
            [
                (f"Let's all vote for {NAMES[named]}.", Move(index, line, 3, named)),
                ("What did you see?", Move(index, line, 4, before)),
                ("I'm the seer.", Move(index, line, 0, role=2)),
            ]
        )
        dialogue.append({"speaker": NAMES[speaker], "utterance": text})
        moves.append(move)
        before = speaker
    return {"playerNames": NAMES, "Dialogue": dialogue}, moves


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    folder, rng = tmp_path_factory.mktemp("moves"), random.Random(0)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(labels, "FOLDER", folder)
        for split in (*TRAIN, *VALIDATION):
            games, moves = zip(*(made_up_game(index, rng) for index in range(4)), strict=True)
            path = folder / f"{split.replace('/', '/split/')}.json"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(games))
            write_rows(labels_path(split), [move for some in moves for move in some])
        yield folder


def test_it_learns_to_point_at_players_and_is_exported(dataset):
    run = training.train(SETTINGS, dataset, dataset / "runs/whole")
    chances = held_out_chances([run])
    thresholds = thresholds_for(chances)
    scores = scores_by_split(chances, thresholds)
    assert min(scores["Youtube/val"][kind] for kind in ("vote", "ask", "claim")) > 85
    write_model([run], dataset / "model", "made-up", thresholds, scores)
    manifest = json.loads((dataset / "model/manifest.json").read_text())
    assert (manifest["kind"], manifest["encoder"]["id"], manifest["contextLength"]) == (
        "moves",
        "tiny-text",
        71,
    )


def test_a_resumed_run_ends_with_the_same_weights(dataset, monkeypatch):
    settings, save = Settings(**TINY, width=8, epochs=2), training.save_atomically
    whole = training.train(settings, dataset, dataset / "runs/unbroken")

    def save_and_stop(*given):
        save(*given)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(training, "save_atomically", save_and_stop)
        training.train(settings, dataset, dataset / "runs/broken")
    resumed = training.train(settings, dataset, dataset / "runs/broken")
    torch.testing.assert_close(resumed.network.state_dict(), whole.network.state_dict())


def test_a_fold_is_predicted_and_not_trained_on(dataset):
    run = training.Run.fresh(Settings(**TINY, fold=1), dataset, dataset / "runs/fold")
    assert (list(run.unseen_games("Youtube/train")), len(training.examples_of(run, "Youtube/train"))) == (
        [1],
        3,
    )
    assert [Settings(fold=3).holds_out("Youtube/train", game) for game in (31, 42)] == [True, True]
