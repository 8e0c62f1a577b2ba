import pytest

from lens_training.corpus import Utterance
from lens_training.moves.agreement import agreement
from lens_training.moves.labels import Game, Move, read_moves, write_rows
from lens_training.moves.sheets import read_answers, write_sheet

GAME = Game(["Ada", "Ben Two", "Cy"], [Utterance("Ada", "I robbed Cy."), Utterance("Cy", "One of you lies.")])


def test_a_sheet_shows_names_and_words_alone():
    assert write_sheet(GAME) == "Players: Ada, Ben_Two, Cy\n0 Ada: I robbed Cy.\n1 Cy: One of you lies.\n"


def test_answers_become_numbers_and_read_back(tmp_path):
    moves = set(read_answers("0 claim Robber; swap Ada Cy\n\n1 accuse Ben_Two; accuse ?\n", 7, GAME))
    assert moves == {Move(7, 0, 0, role=3), Move(7, 0, 5, 2, 0), Move(7, 1, 1, 1), Move(7, 1, 1)}
    write_rows(tmp_path / "moves.csv", moves)
    assert read_moves(tmp_path / "moves.csv") == moves


@pytest.mark.parametrize("row", ["2 ask Ada", "0 ask Dee", "0 claim Cook", "0 swap Ada", "0 greet Ada"])
def test_a_wrong_answer_is_named(row):
    with pytest.raises(SystemExit, match=row):
        list(read_answers(row, 0, GAME))


def test_agreement_needs_the_same_target_and_leaves_out_moves_without_one():
    first = {Move(0, 0, 1, 2), Move(0, 1, 1, 0), Move(0, 2, 1), Move(0, 3, 4, 1)}
    second = {Move(0, 0, 1, 2), Move(0, 1, 1, 1), Move(0, 2, 1)}
    assert agreement(first, second, ("accuse",)) == 50
