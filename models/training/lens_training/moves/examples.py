"""Cuts labelled games into training steps, with the random changes that a real transcript may have."""

import random
from collections import defaultdict
from dataclasses import dataclass, replace

import torch
from torch import Tensor

from .encoder import ReadGame
from .labels import CLAIM, KINDS, NONE, Move
from .marks import FIRST_PLAYER, WHOLE, marks_of
from .network import OUTPUTS, SPEAKS_NEXT

STRETCH_LENGTH = 48
STRETCHES_PER_STEP = 2
CAPTION_SHARE = 0.2
NO_SPEAKER_SHARE = 0.07
NO_PLAYER_SHARE = 0.02
# No real game has more than six players, so some get silent ones.
CROWD_SHARE, CROWD = 0.04, 12
NEXT_WITHIN = 3
NEXT_SPEAKER_WEIGHT, POINTER_WEIGHT = 0.1, 0.5


@dataclass(frozen=True)
class Example:
    """A game or a stretch of one. Its tensors are columns x lines x marks or outputs."""

    game: ReadGame
    marks: Tensor
    answers: Tensor
    weights: Tensor


# A game's examples in each form that it may take, with that form's share.
Forms = list[tuple[Example, float]]


def answers_of(game: ReadGame, moves: list[Move]) -> tuple[Tensor, Tensor]:
    answers = torch.zeros(FIRST_PLAYER + game.players, len(game.lines), OUTPUTS)
    weights = torch.zeros_like(answers)
    weights[:WHOLE, :, CLAIM] = weights[WHOLE, :, : len(KINDS)] = 1
    for _, line, kind, player, second_player, role in moves:
        targets = [role] if kind == CLAIM else [FIRST_PLAYER + player, FIRST_PLAYER + second_player]
        answers[[WHOLE, *targets], line, kind] = 1
        if kind != CLAIM:
            weights[FIRST_PLAYER:, line, kind] = 1 if kind < len(KINDS) else POINTER_WEIGHT
    # Who answers is a free lesson in whom a line is to.
    weights[FIRST_PLAYER:, :, SPEAKS_NEXT] = NEXT_SPEAKER_WEIGHT
    for place, said in enumerate(game.lines):
        later = game.lines[place + 1 : place + 1 + NEXT_WITHIN]
        answering = next((one.speaker for one in later if one.speaker != said.speaker), NONE)
        answers[FIRST_PLAYER + answering, place, SPEAKS_NEXT] = 1
    return answers, weights


def forms_of(game: ReadGame, moves: list[Move], as_captions: ReadGame | None) -> Forms:
    answers, weights = answers_of(game, moves)

    def example(read: ReadGame) -> Example:
        # A column past the game's own is a silent player's, who is about nothing.
        columns = torch.arange(FIRST_PLAYER + read.players)
        own = columns.clamp(max=len(answers) - 1)
        answered = answers[own] * (columns == own)[:, None, None]
        return Example(read, torch.from_numpy(marks_of(read)), answered, weights[own])

    speakerless = [replace(line, speaker=NONE) for line in (as_captions or game).lines]
    nameless = [replace(line, speaker=NONE, named=[NONE] * len(line.named)) for line in game.lines]
    others = [
        (replace(game, lines=speakerless), NO_SPEAKER_SHARE),
        (ReadGame(0, nameless), NO_PLAYER_SHARE),
        (replace(game, players=max(game.players, CROWD)), CROWD_SHARE),
        *([(as_captions, CAPTION_SHARE)] if as_captions else []),
    ]
    return [
        (example(read), share) for read, share in [(game, 1 - sum(share for _, share in others)), *others]
    ]


def stretch_of(forms: Forms, part: slice, rng: random.Random) -> Example:
    [(whole, _)] = rng.choices(forms, [share for _, share in forms])
    game = replace(whole.game, lines=whole.game.lines[part])
    return Example(game, whole.marks[:, part], whole.answers[:, part], whole.weights[:, part])


def epoch_steps(games: list[Forms], rng: random.Random) -> list[list[Example]]:
    by_players: dict[int, list[Example]] = defaultdict(list)
    for forms in games:
        for start in range(-rng.randrange(STRETCH_LENGTH), len(forms[0][0].game.lines), STRETCH_LENGTH):
            stretch = stretch_of(forms, slice(max(start, 0), start + STRETCH_LENGTH), rng)
            by_players[stretch.game.players].append(stretch)
    steps = []
    for stretches in by_players.values():
        rng.shuffle(stretches)
        steps += [stretches[n : n + STRETCHES_PER_STEP] for n in range(0, len(stretches), STRETCHES_PER_STEP)]
    rng.shuffle(steps)
    return steps
