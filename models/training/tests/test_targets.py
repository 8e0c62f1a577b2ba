import re

import numpy as np
import pytest

from lens_training import staged
from lens_training.corpus import load_sources, load_split
from lens_training.run import Settings, true_labels
from lens_training.staged import FOLDER, load_staged, read_round
from lens_training.targets import STAGED_PARTS, taught, training_games
from lens_training.teach import SOURCES, chance_logits, teach
from lens_training.train import train


def test_staged_training_leaves_out_the_validation_games_and_avalon(made_up_dataset):
    def games(split):
        return {path.stem.rsplit("-", 1)[0] for path in (FOLDER / split).glob("*.tsv")}

    assert games("val") and not games("val") & games("train")
    rounds = load_staged("werewolf") + load_staged("train")
    plain = training_games(made_up_dataset, Settings())
    assert training_games(made_up_dataset, Settings(staged=True)) == plain * 2 + rounds
    talk = " ".join(line.text for game in rounds + load_staged("val") for line in game)
    assert not re.search(r"avalon|merlin|percival|morgana|mordred", talk, re.IGNORECASE)


def test_a_staged_round_is_read_with_labels_or_chances(tmp_path):
    path = tmp_path / "round.tsv"
    path.write_text("speaker\tutterance\tlabels\nAda\tHe hid it.\tAccusation; Evidence\nBo\tOh.\t\n")
    assert [sum(line.labels) for line in read_round(path)] == [2, 0]
    path.write_text("speaker\tutterance\tchances\nAda\tHe hid it.\t080003\n")
    [line] = read_round(path)
    assert line.target == (0, 0.8, 0, 0, 0, 0.3)
    assert line.labels == (False, True, False, False, False, False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("speaker\tutterance\tlabels\nAda\tNot me.\tDefence\n", "Defence"),
        ("speaker\tutterance\tchances\nAda\tNot me.\t80\n", "one digit a strategy"),
        ("speaker,utterance,chances\nAda,Not me.,000080\n", "needs the columns"),
    ],
)
def test_a_bad_round_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "round.tsv").write_text(text)
    with pytest.raises(SystemExit, match=cause):
        read_round(tmp_path / "round.tsv")


def test_the_committed_teacher_fits_the_staged_rounds():
    teacher = np.load(FOLDER.parent / "teacher.npz")
    for key, part in STAGED_PARTS.items():
        chances = np.array([line.target for game in load_staged(part) for line in game])
        assert np.corrcoef(teacher[key].ravel(), chances.ravel())[0, 1] > 0.8


def test_a_teacher_for_other_data_is_refused(made_up_dataset, tmp_path):
    np.savez(tmp_path / "teacher.npz", Youtube=np.zeros((3, 6)))
    with pytest.raises(SystemExit, match="is for 3 Youtube utterances"):
        taught(load_split(made_up_dataset, "Youtube", "train"), str(tmp_path / "teacher.npz"), "Youtube", 0)


def test_a_teacher_may_lack_staged_rounds_but_not_a_source(made_up_dataset, tmp_path):
    teacher, games = str(tmp_path / "teacher.npz"), load_split(made_up_dataset, "Ego4D", "train")
    np.savez(teacher, Youtube=np.zeros((3, 6)))
    assert taught(games, teacher, "Staged/train", 0) == games
    with pytest.raises(SystemExit, match="no targets for Ego4D"):
        taught(games, teacher, "Ego4D", 0)


def test_a_stated_chance_becomes_the_annotators_rate():
    known = np.array([[1]] * 4 + [[9]] * 4)
    truth = np.array([[1], [0], [0], [0], [1], [1], [1], [0]], dtype=bool)
    np.testing.assert_allclose(chance_logits(np.array([[1], [9]]), known, truth), np.log([[1 / 3], [3]]))


def test_the_teacher_blends_in_chances_for_real_and_staged_lines(
    tiny_backbone, made_up_dataset, tmp_path, monkeypatch
):
    monkeypatch.setattr(staged, "FOLDER", tmp_path)
    for part in STAGED_PARTS.values():
        (tmp_path / part).mkdir()
        (tmp_path / part / "1.tsv").write_text(
            "speaker\tutterance\tchances\nA\tokay\t900000\nB\tokay\t000000\n"
        )
    train(Settings(backbone=tiny_backbone, epochs=1), made_up_dataset, tmp_path / "run")
    truth = {source: true_labels(load_split(made_up_dataset, source, "train")) for source in SOURCES}
    truth["val"] = true_labels(load_sources(made_up_dataset, SOURCES, "val"))
    np.savez(tmp_path / "chances.npz", **{key: 9 * labels for key, labels in truth.items()})

    alone = teach(made_up_dataset, [tmp_path / "run"], None)
    blended = teach(made_up_dataset, [tmp_path / "run"], tmp_path / "chances.npz")
    for key, labels in truth.items():
        assert ((blended[key] > alone[key]) == labels).all()
    for key in STAGED_PARTS:
        assert blended[key][0, 0] > 0.5 > blended[key][1, 0]
