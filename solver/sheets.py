"""A worksheet's ladders and edited clues, and their packed form in a `sheet=` link.

Format 1 is "1." and then URL-safe base64, unpadded, of zlib-compressed UTF-8 JSON:
{"list": "easy", "ladders": ["cat cot dot dog"], "clues": {"cot": "a small bed"}}.
Links are kept for good, so unpacking consults no word list and a new format takes a new number.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field

from solver.lexicons import FILES
from solver.meanings import clue
from solver.words import MAX_LETTERS, Ladder, is_ladder, is_word

MAX_LADDERS = 30
MAX_STEPS = 12  # Thirteen rows of boxes fit under the heading on both A4 and Letter.
MAX_CLUE = 90
MAX_UNPACKED = 64_000


@dataclass(frozen=True, slots=True)
class Sheet:
    ladders: tuple[Ladder, ...]
    list_name: str
    clues: Mapping[str, str] = field(default_factory=dict)  # Only those the teacher wrote.

    @property
    def answers(self) -> list[str]:
        """The words that pupils write, each once, in the sheet's order."""
        return list(dict.fromkeys(word for ladder in self.ladders for word in ladder[1:-1]))

    def clue(self, word: str) -> str:
        return self.clues.get(word) or clue(word)


def pack(sheet: Sheet) -> str:
    ladders = [" ".join(ladder) for ladder in sheet.ladders]
    content = {"list": sheet.list_name, "ladders": ladders, "clues": dict(sheet.clues)}
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    return "1." + urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(packed: str) -> Sheet:
    """The sheet in a link, or a ValueError if the link is damaged."""
    version, _, body = packed.strip().partition(".")
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(urlsafe_b64decode(body + "=="), MAX_UNPACKED)
        content = json.loads(text)
        ladders = tuple(tuple(ladder.split()) for ladder in content["ladders"])
        sheet = Sheet(ladders, content["list"], content["clues"])
        if version == "1" and inflater.eof and is_sound(sheet):
            return sheet
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError, zlib.error):
        pass
    raise ValueError("This worksheet link is cut short or damaged. Copy the whole link again.")


def is_sound(sheet: Sheet) -> bool:
    words = [word for ladder in sheet.ladders for word in ladder]
    return (
        sheet.list_name in FILES
        and 1 <= len(sheet.ladders) <= MAX_LADDERS
        and all(2 <= len(set(rungs)) == len(rungs) <= MAX_STEPS + 1 for rungs in sheet.ladders)
        and all(word.isascii() and word.islower() and is_word(word) for word in words)
        and all(2 <= len(word) <= MAX_LETTERS for word in words)
        and all(map(is_ladder, sheet.ladders))
        and set(words).issuperset(sheet.clues)
        and all(len(text) <= MAX_CLUE and text.isprintable() for text in sheet.clues.values())
    )
