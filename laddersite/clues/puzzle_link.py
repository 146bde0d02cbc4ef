"""A setter's puzzle in a link: "1." and then packed JSON. People keep links, so this format stays.

[language code, title, words, clues of the middle words, clue of the ends]
"""

import json
import zlib
from typing import Any

from laddersite.core.packing import compressed, decompressed
from solver.errors import InputError
from solver.languages import LANGUAGES
from solver.puzzles.clue_ladder import ClueLadder, read_words

PREFIX = "1."
MAX_SETTER_CLUE = 160  # Characters. With the next two limits, every puzzle fits in a link.
MAX_SETTER_TITLE = 60
MAX_BYTES = 5_000


def pack_puzzle(ladder: ClueLadder) -> str:
    content = [ladder.language.code, ladder.title, ladder.words, ladder.clues, ladder.ends_clue]
    text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
    if len(text.encode()) >= MAX_BYTES:
        raise InputError("Those clues are too long to fit in a link. Shorten some of them.")
    return PREFIX + compressed(text, zlib.Z_BEST_COMPRESSION)


def unpack_puzzle(packed: str) -> ClueLadder:
    """The puzzle, or an InputError."""
    text = packed.startswith(PREFIX) and decompressed(packed.removeprefix(PREFIX), MAX_BYTES)
    try:
        return ladder_in(json.loads(text or ""))
    except (ValueError, RecursionError):
        raise InputError(
            "This link is damaged or cut short. Ask its setter to send it again."
        ) from None


def ladder_in(content: Any) -> ClueLadder:
    match content:
        case [str(code), title, [*words], [*clues], ends_clue] if (
            code in LANGUAGES
            and len(clues) == len(words) - 2
            and is_text(title, MAX_SETTER_TITLE)
            and all(is_text(each, MAX_SETTER_CLUE) and each for each in (*words, *clues, ends_clue))
        ):
            language = LANGUAGES[code]
            return ClueLadder(read_words(words, language), tuple(clues), ends_clue, language, title)
    raise ValueError


def is_text(value: object, most: int) -> bool:
    """Whether it is a short enough string. A lone surrogate, legal in JSON, is a ValueError."""
    return isinstance(value, str) and len(value.encode().decode()) <= most
