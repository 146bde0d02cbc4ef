"""The height of text on paper, in Andika. Lengths are in millimetres."""

from functools import lru_cache
from math import ceil
from unicodedata import east_asian_width

POINT = 0.3528
LINE = 1.15
BOLD = 1.07

# Each character's width in ems, rounded up. Other characters are taken to be wide.
WIDTHS = {
    character: width
    for width, characters in {
        0.3: " 'ijl",
        0.35: ",.:;",
        0.45: "!()-frt",
        0.5: "cs",
        0.55: '"?egkvxyz',
        0.6: "0123456789abdhnopqu",
        0.65: "_",
        0.9: "@Mmw",
        1.05: "W",
    }.items()
    for character in characters
}


def text_height(text: str, points: float, width: float, is_bold: bool = False) -> float:
    size = points * POINT
    return line_count(text, max(1, width / size / (BOLD if is_bold else 1))) * size * LINE


def line_count(text: str, room: float) -> int:
    """How many lines a text takes, if a line is `room` ems wide."""
    lines, left = 0, 0.0
    for word in text.split():
        needed = word_ems(word)
        if needed > left:
            taken = ceil(needed / room)  # A word that is longer than a line is broken.
            lines, left = lines + taken, taken * room
        left -= needed + WIDTHS[" "]
    return lines


@lru_cache(maxsize=4096)
def word_ems(word: str) -> float:
    return sum(map(ems, word))


def ems(character: str) -> float:
    return WIDTHS.get(character) or (1 if east_asian_width(character) in "WF" else 0.75)
