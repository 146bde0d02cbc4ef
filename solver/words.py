"""Words: reading them as people type them, and comparing them."""

import re
from collections.abc import Iterable
from itertools import pairwise
from operator import ne
from unicodedata import category, combining, normalize

Ladder = tuple[str, ...]

MAX_LETTERS = 10
MAX_TYPED = 100  # Longer text is never normalised, which is quadratic in a run of accents.

INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f"
    "\u2800\u3164\ufe00-\ufe0f\ufeff\uffa0]"
)
WRAPPING = " \t\r\n\u00a0\"'`´‘’‚“”„«»‹›「」.,;…。"
SEPARATORS = re.compile(r"[\s,;，；、]+")
ARROWS = re.compile(r"[-–—=>→⇒➡➔]+")
NUMBERING = re.compile(r"(?<!\w)\d+[.)]")
JOINING_WORDS = {"to", "into", "and", "vs", "vs."}
UNACCENTED = str.maketrans({"æ": "ae", "œ": "oe", "ß": "ss", "ø": "o", "ł": "l", "ı": "i"})


def read_word(text: str) -> str:
    """The one word in `text`, of any alphabet and length, or a ValueError that says why not.

    >>> read_word(" “Ｃold.” ")
    'cold'
    """
    word = tidy(text)
    if is_word(word):
        return word
    if not word:
        raise ValueError("Enter a word.")
    if len(split_words(word)) > 1:
        raise ValueError(f"{quoted(word)} is more than one word. Enter just one.")
    if len(word) > MAX_TYPED:
        raise ValueError(f"{quoted(word)} is too long. Enter up to {MAX_LETTERS} letters.")
    stray = next(character for character in word if not is_letter(character))
    raise ValueError(f"{quoted(word)} has {describe(stray)} in it. Use letters only.")


def tidy(text: str) -> str:
    """`text` in lower case, less what phones and word processors put in and around a word."""
    text = INVISIBLE.sub("", text).strip().strip(WRAPPING)
    if len(text) > MAX_TYPED:
        return text
    lower = normalize("NFKC", text).replace("İ", "i").lower()
    return normalize("NFC", lower).strip(WRAPPING)


def is_word(text: str) -> bool:
    """Whether tidy `text` is letters alone."""
    return 0 < len(text) <= MAX_TYPED and (text.isalpha() or all(map(is_letter, text)))


def is_letter(character: str) -> bool:
    """Whether this is a letter, or a mark such as the vowel signs of Hindi."""
    return category(character)[0] in "LM"


def unaccented(word: str) -> str:
    """The word as English word lists spell it: cafe for café."""
    letters = normalize("NFD", word.translate(UNACCENTED))
    return "".join(letter for letter in letters if not combining(letter))


def split_words(words: str | Iterable[str]) -> list[str]:
    """The pieces of a text between spaces, commas, semicolons and line ends. A list stays whole."""
    pieces = SEPARATORS.split(words) if isinstance(words, str) else words
    return [piece for piece in pieces if tidy(piece)]


def split_ladder(text: str) -> list[str]:
    """The pieces of a ladder as people write one.

    >>> split_ladder("1. cat -> cot → dot, dog")
    ['cat', 'cot', 'dot', 'dog']
    >>> split_ladder("cat to cot to dot"), split_ladder("ant and end")
    (['cat', 'cot', 'dot'], ['ant', 'and', 'end'])
    """
    texts = split_words(ARROWS.sub(" ", NUMBERING.sub(" ", text)))
    between = {piece.lower() for piece in texts[1::2]}
    is_joined = len(texts) % 2 and len(between) == 1 and between <= JOINING_WORDS
    return texts[::2] if is_joined and not is_ladder(texts) else texts


def is_ladder(texts: Iterable[str]) -> bool:
    """Whether each of `texts` is one step from the one before, words or not."""
    return not any(step_fault(*step) for step in pairwise(map(str.lower, texts)))


def changes(before: str, after: str) -> int:
    """How many letters differ between two words of one length: 2 for cot -> dog."""
    return sum(map(ne, before, after))


def changed_position(before: str, after: str) -> int:
    """The index of the one letter that differs: 2 for cold -> cord."""
    return list(map(ne, before, after)).index(True)


def check_same_length(start: str, end: str) -> None:
    """Raise a ValueError unless a ladder could join these words."""
    if len(start) != len(end):
        raise ValueError(
            f"{quoted(start)} has {counted(len(start), 'letter')} and {quoted(end)} has "
            f"{len(end)}. Enter two words of the same length."
        )


def step_fault(before: str, after: str) -> str:
    """Why `before` to `after` is not a step, or "" if it is one."""
    if len(after) != len(before):
        letters = counted(len(after), "letter")
        return f"{quoted(after)} has {letters}. Enter a word of {len(before)}."
    if after == before:
        return f"{quoted(after)} is the same as the word before it. Change one letter."
    if (changed := changes(before, after)) > 1:
        return f"{quoted(before)} to {quoted(after)} changes {changed} letters. Change just one."
    return ""


def describe(character: str) -> str:
    """A character that is no letter, named for a message."""
    if character.isdigit():
        return "a digit"
    readable = character.isprintable() and character != "\ufffd"
    return quoted(character) if readable else "an unreadable character"


def quoted(text: str) -> str:
    """Someone's text for a message: in quotes, and cut short if it is long."""
    return f"“{text}”" if len(text) <= 40 else f"“{text[:40]}…”"


def counted(number: int, noun: str) -> str:
    """A number with its noun: 1 step, 6,636 ladders."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
