"""Random changes that keep the model from leaning on the cast's names or on punctuation."""

import random
import re
from dataclasses import replace

from .corpus import Dialogue

STAND_IN_NAMES = """
Aaron Abby Adam Aisha Alice Amir Amy Ana Andre Anika Anna Arjun Beatriz Ben Beth Bianca Bruno Caleb Camila
Carlos Chen Chloe Claire Colin Daria David Deepa Diego Dmitri Eli Elena Emma Ethan Eva Farah Felix Fiona
Freya Gabe Gina Greg Hana Hassan Helen Henry Hugo Ian Imani Ines Ingrid Isaac Ivan Jamal Jane Javier Jin
Joel Jonas Jorge Josh Julia Kai Karen Keiko Kenji Kofi Lars Leah Leo Liam Lily Lucas Lucy Luis Marco Maria
Maya Mei Mia Miguel Nadia Naomi Nate Nia Nick Nina Noah Nora Olga Oliver Omar Oscar Owen Pablo Phil Priya
Quinn Rachel Raj Ravi Rita Rosa Ruth Sam Sanjay Sara Simon Sofia Steve Sven Tara Tariq Tess Theo Tom Uma
Vera Victor Wei Wendy Xavier Yara Yuki Yusuf Zara Zoe Oluwaseun Siobhan Przemek Thandiwe Xiaoming Eilidh
""".split()  # noqa: SIM905

SHORTEST_NICKNAME = 4
ORDINARY_WORDS = {"Just", "Hunt", "Hail"}
# Of games for the first, and of stretches for the others, which stand for automatic captions and subtitles.
RENAME_SHARE = 0.7
CAPTION_SHARE = 0.15
NO_SPEAKER_SHARE = 0.1


def rename_players(game: Dialogue, rng: random.Random) -> Dialogue:
    """Gives each speaker a new name, in the text too, where "Rosa" also stands for "Rosamund"."""
    speakers = sorted({line.speaker for line in game if line.speaker and line.speaker.isalpha()})
    new_names = dict(zip(speakers, rng.sample(STAND_IN_NAMES, len(speakers)), strict=True))
    spellings = dict(new_names)
    for speaker, name in new_names.items():
        for length in range(SHORTEST_NICKNAME, len(speaker)):
            if speaker[:length] not in ORDINARY_WORDS:
                spellings.setdefault(speaker[:length], name)
    # "Hunter" is a player in some games, but after an article it is the role.
    word = re.compile(r"(?<!\bthe )(?<!\ba )\b[A-Z][A-Za-z]+\b")
    return [
        replace(
            line,
            speaker=new_names.get(line.speaker or "", line.speaker),
            text=word.sub(lambda match: spellings.get(match[0], match[0]), line.text),
        )
        for line in game
    ]


def as_caption(text: str) -> str:
    """Lower case without punctuation, as automatic captions give it."""
    return " ".join(re.sub(r"[^\w\s']", " ", text.lower()).split())


def degrade(stretch: Dialogue, rng: random.Random) -> Dialogue:
    if rng.random() < CAPTION_SHARE:
        stretch = [replace(line, text=as_caption(line.text)) for line in stretch]
    if rng.random() < NO_SPEAKER_SHARE:
        stretch = [replace(line, speaker=None) for line in stretch]
    return stretch


def epoch_stretches(games: list[Dialogue], length: int, rng: random.Random) -> list[Dialogue]:
    """Cuts every game into runs of consecutive utterances, at new places each epoch."""
    stretches: list[Dialogue] = []
    for original in games:
        game = rename_players(original, rng) if rng.random() < RENAME_SHARE else original
        for start in range(-rng.randrange(length), len(game), length):
            stretches.append(degrade(game[max(start, 0) : start + length], rng))
    rng.shuffle(stretches)
    return stretches
