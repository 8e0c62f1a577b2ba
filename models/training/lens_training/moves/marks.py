"""How each player and role relates to a line. src/moves/marks.ts gives the same in the page.

The table has a row for each line. Its columns are the roles, then the line as a whole, and then the
players. A player is known only by these marks, so no name or seat is learnt.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from .encoder import ReadGame, ReadLine
from .key_words import SELF
from .labels import NONE, ROLES

WHOLE = len(ROLES)
FIRST_PLAYER = WHOLE + 1
WEREWOLF = ROLES.index("Werewolf")
# In lines: how far back each step of the network looks, and for how long a role stays tied to a player.
REACH, MEMORY = 10, 60
FADING, FAINT_TIE = 0.97, 0.5
RANKS, TIES = 3, 6
# Those with a gap after them are followed by one for each rank, tie or distance.
WHOLE_LINE, NO_SPEAKER, SPEAKS, NAMED_BY_SPEAKER, NAMED_RANK = range(5)
SPOKE_RANK = NAMED_RANK + RANKS
WAS_NAMED_RANK = SPOKE_RANK + RANKS
TIE = WAS_NAMED_RANK + RANKS
SPOKE_AGO = TIE + TIES
WAS_NAMED_AGO = SPOKE_AGO + REACH
MARKS = WAS_NAMED_AGO + REACH

Mark = tuple[int, int]


def players_in(line: ReadLine) -> list[int]:
    return [player for player in dict.fromkeys(line.named) if player != NONE]


def roles_in(line: ReadLine) -> list[int]:
    return [role for role in dict.fromkeys(line.key_words) if role not in (NONE, SELF)]


def recency_marks(parts: list[list[int]], speaker: int, rank_mark: int, ago_mark: int) -> Iterator[Mark]:
    """For each who has a part in the earlier lines, how long ago, and how many others have had one since."""
    seen = {NONE}
    for ago, some in enumerate(parts):
        for one in some:
            if one not in seen:
                yield one, ago_mark + ago
                if one != speaker:
                    yield one, rank_mark + min(len(seen - {NONE, speaker}), RANKS - 1)
                seen.add(one)


def naming_marks(named: list[list[int]], own: list[bool], speaker: int) -> Iterator[Mark]:
    """`named` begins with the line itself and goes back. `own` says which earlier ones are the speaker's."""
    for rank, one in enumerate(named[0]):
        yield one, NAMED_RANK + min(rank, RANKS - 1)
    yield from recency_marks([some[::-1] for some in named[1:]], speaker, WAS_NAMED_RANK, WAS_NAMED_AGO)
    for one in next((some for some, is_own in zip(named[1:], own, strict=True) if is_own and some), []):
        yield one, NAMED_BY_SPEAKER


def tie_shares(game: ReadGame) -> NDArray[np.floating]:
    """Lines x 2 x roles x players: their share in saying a role with "I", and in being named with it."""
    ties = np.zeros((len(game.lines), 2, len(ROLES), game.players))
    for place, line in enumerate(game.lines):
        for role in roles_in(line):
            if SELF in line.key_words and line.speaker != NONE:
                ties[place, 0, role, line.speaker] = 1
            ties[place, 1, role, players_in(line)] = 1
    ago = np.arange(len(ties))[:, None] - np.arange(len(ties))
    counts = np.tensordot(((ago > 0) & (ago <= MEMORY)) * FADING ** np.abs(ago), ties, 1)
    shares: NDArray[np.floating] = counts / (counts.sum(-1, keepdims=True) + FAINT_TIE)
    return shares


def marks_of(game: ReadGame) -> NDArray[np.float32]:
    """Columns x lines x marks."""
    marks = np.zeros((FIRST_PLAYER + game.players, len(game.lines), MARKS), np.float32)
    marks[WHOLE, :, WHOLE_LINE] = 1
    named, roles = [players_in(line) for line in game.lines], [roles_in(line) for line in game.lines]
    for place, (line, shares) in enumerate(zip(game.lines, tie_shares(game), strict=True)):
        of_roles, of_players = marks[:WHOLE, place], marks[FIRST_PLAYER:, place]
        back = range(place, max(-1, place - REACH - 1), -1)
        speakers = [game.lines[index].speaker for index in back[1:]]
        own = [one == line.speaker != NONE for one in speakers]
        for role, mark in naming_marks([roles[index] for index in back], own, NONE):
            of_roles[role, mark] = 1
        for player, mark in (
            *naming_marks([named[index] for index in back], own, line.speaker),
            *recency_marks([[one] for one in speakers], line.speaker, SPOKE_RANK, SPOKE_AGO),
        ):
            of_players[player, mark] = 1
        just_before = {role for index in back[1:3] for role in roles[index]}
        for topic, some in enumerate(({*roles[place]} - {WEREWOLF}, just_before - {WEREWOLF}, {WEREWOLF})):
            of_players[:, TIE + 2 * topic : TIE + 2 * topic + 2] = shares[:, list(some)].max(1, initial=0).T
        if line.speaker == NONE:
            marks[:, place, NO_SPEAKER] = 1
        else:
            of_players[line.speaker, SPEAKS] = 1
            of_roles[:, TIE : TIE + 2] = shares[..., line.speaker].T
    return marks
