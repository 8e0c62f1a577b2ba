"""Writes games as sheets to label by moves/GUIDE.md, and turns the answers into numbers without text."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from .labels import CLAIM, KINDS, NONE, POINTERS, ROLES, SPLITS, Game, Move, load_games, write_rows


def player_names(game: Game) -> list[str]:
    return [name.replace(" ", "_") for name in game.players]


def write_sheet(game: Game) -> str:
    lines = [f"{n} {line.speaker}: {line.text}" for n, line in enumerate(game.lines)]
    return "\n".join([f"Players: {', '.join(player_names(game))}", *lines, ""])


def read_move(words: list[str], index: int, line: int, players: list[str]) -> Move:
    kind, *named = words
    if kind not in KINDS + POINTERS or len(named) != (2 if kind == "swap" else 1):
        raise ValueError("not a move")
    if kind == "claim":
        return Move(index, line, CLAIM, role=ROLES.index(named[0]))
    # A swap has no direction, so one order stands for both.
    targets = sorted((NONE if name == "?" else players.index(name) for name in named), reverse=True)
    return Move(index, line, (KINDS + POINTERS).index(kind), *targets)


def read_answers(answers: str, index: int, game: Game) -> Iterator[Move]:
    for row in filter(str.strip, answers.splitlines()):
        number, _, moves = row.strip().partition(" ")
        try:
            if not 0 <= int(number) < len(game.lines):
                raise ValueError("no such line")
            for move in moves.split(";"):
                yield read_move(move.split(), index, int(number), player_names(game))
        except ValueError as error:
            raise SystemExit(f'Game {index}, "{row}": {error}.') from error


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("split", choices=SPLITS)
    parser.add_argument("folder", type=Path, help="for the sheets, or with --collect the answers: N.txt")
    parser.add_argument("--collect", type=Path, metavar="CSV", help="where the numbers go")
    parser.add_argument("--dataset", type=Path, help="the dataset's folder; without it, the hub")
    parser.add_argument("--games", type=int, help="only the first so many")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    moves: set[Move] = set()
    for index, game in enumerate(load_games(options.dataset, options.split)[: options.games]):
        path = options.folder / f"{index}.txt"
        if options.collect:
            moves.update(read_answers(path.read_text(encoding="utf-8"), index, game))
        else:
            path.write_text(write_sheet(game), encoding="utf-8")
    if options.collect:
        write_rows(options.collect, moves)


if __name__ == "__main__":
    main()
