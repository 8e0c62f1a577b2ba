"""The words that name each role, and those for oneself. The manifest hands them to the page."""

import re

from .labels import ROLES

KEY_WORDS = {
    "Villager": "villagers?|townsfolk|townsperson",
    "Werewolf": "(?:were ?)?wol(?:f|ves)",
    "Seer": "seer(?:s|ed)?",
    "Robber": "rob(?:bers?|bed|bing|s)?|stole|steal",
    "Troublemaker": "trouble[ -]?ma[dk][a-z]*|ma[dk]e (?:some )?trouble",
    "Tanner": "tanners?",
    "Drunk": "drunks?",
    "Hunter": "hunters?",
    "Mason": "masons?",
    "Insomniac": "insomnia[a-z]*",
    "Minion": "minions?",
    "Doppelganger": "dopp[a-zä]+",
    "Other": "(?:village )?idiot|witch|revealer|copycat|curator|sentinel|bodyguard|investigator",
    "self": "i|me|my",
}
SELF = len(ROLES)
PATTERN = re.compile(rf"\b(?:{'|'.join(f'({words})' for words in KEY_WORDS.values())})\b", re.ASCII)

# The text since the last one, the word, and what it stands for.
Mention = tuple[str, str, int]


def key_words_in(text: str) -> list[Mention]:
    said, end, found = text.lower(), 0, []
    for match in PATTERN.finditer(said):
        found.append((said[end : match.start()], match[0], (match.lastindex or 0) - 1))
        end = match.end()
    return found
