"""Prints how far two labellings of moves agree: the F1 of one against the other."""

import argparse
from pathlib import Path

from .labels import KINDS, NONE, Move, read_moves

GROUPS = {**{kind: (kind,) for kind in KINDS}, "targets": ("accuse", "defend", "vote")}


def agreement(first: set[Move], second: set[Move], kinds: tuple[str, ...]) -> float:
    """Line, kind and players or role must all be the same. Moves without a target are left out."""
    one, other = (
        {move for move in moves if KINDS[move.kind] in kinds and (move.player, move.role) != (NONE, NONE)}
        for moves in (first, second)
    )
    return 200 * len(one & other) / (len(one) + len(other)) if one or other else float("nan")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labellings", type=Path, nargs=2, metavar="CSV")
    first, second = map(read_moves, parser.parse_args().labellings)
    for name, kinds in GROUPS.items():
        print(f"{name}: {agreement(first, second, kinds):.1f}")


if __name__ == "__main__":
    main()
