"""A cell's entries: each word, out of its commas, bullets, quotes and brackets."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

import regex

from solver.reading.lines import MAX_JUDGED, lines_of
from solver.reading.report import SkipReason
from solver.reading.vocabulary import known, one_of
from solver.words import MAX_TYPED, is_word, tidy

Entry = tuple[str, SkipReason | None]  # Some text, and the reason if it is no word.

EMOJI = "\u2300-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\ufe0f\u200d"  # And shapes.
BULLETS = f"*+•·‣⁃>\uf020-\uf0ff{EMOJI}"  # Word's own bullets are private characters.
COMMAS = ",;\t\n|/:，；、،؛・→⇒➡➔"
NUMBER = re.compile(
    r"[(#]?\d+(?: ?[.):,;\t]| -|-(?![^\W\d_])| )|\(?(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)]\s"
)
MARKER = re.compile(rf"(?:[{BULLETS}]++|[-–—]\s|{NUMBER.pattern})\s*")
# What parts entries besides commas: a dash between spaces, an arrow, a bullet and dots.
DASH = re.compile(r"[-=&](?<= .)[-=]*+(?= )|[-=]{1,5}+>|–|—|…|•|\.\.++")
PIECE = re.compile(rf"(?:[^{COMMAS}(]++|\([^()]{{0,200}}+\)|\()++")
SPACED = re.compile(r"(?:\([^()]{0,200}+\)|\S)++")
NOTE = re.compile(r"(?<!\S)[(\[][^()\[\]]{0,200}+[)\]]")
OPTIONAL = re.compile(r"(\w+)\((\w{1,4})\)(\w*)")
# What follows a word in a frequency list or on a picture card: abbey*3, the 5.2%, cat 🐱.
TALLY = re.compile(rf"(?:[*+]\d*|[ =]++[\d.]++(?:%|e-\d++)?| *+[{EMOJI}]++)$")
LAST_AND = re.compile(rf"(\S+ )?({one_of('and', 'or')}) (\S+)")
LETTERS = regex.compile(r"\p{L}[\p{L}\p{M}]*")
HAS_LETTER = re.compile(r"[^\W\d_]|\ufffd")
ONE_ENTRY = re.compile(r"[^\W\d_][^\W_]{0,30}+(?:['’-][^\W_]{1,20}+){0,3}+")  # Even can't or mp3.
DECORATIONS = ' "“”„«»‹›`*_[]{}.!?¡¿'
APOSTROPHES = ("'", "’", "‘", "‚")
GRAMMAR = known("grammar")


def entries(text: str, spaced: bool) -> Iterator[Entry]:
    """Each word as written, and each thing that is none. Unless `spaced`, "ice cream" is one."""
    text = DASH.sub(",", unmarked(text.strip()))
    for found in PIECE.finditer(text):
        piece = found[0].strip()
        if found.end() == len(text) and found.start() and (last := LAST_AND.fullmatch(piece)):
            yield from piece_entries(last[1] or "", spaced)
            yield last[2], SkipReason.JOINING
            yield from piece_entries(last[3], spaced)
        elif piece.isalpha():
            yield piece, None
        else:
            yield from piece_entries(piece, spaced)


def plain_words(text: str, spaced: bool) -> Iterator[str] | None:
    """The words of a text that has only words and one kind of gap, far sooner than `entries`."""
    gap = " " if spaced else ", " if ", " in text else ","
    is_plain = (text := text.rstrip(gap)).replace(gap, "").isalpha()
    return filter(None, lines_of(text, gap)) if is_plain else None


def piece_entries(piece: str, spaced: bool) -> Iterator[Entry]:
    """The entries in what stands between two commas."""
    if not HAS_LETTER.search(piece):
        return
    piece = unmarked(piece.strip(' "'))
    if ("(" in piece or "[" in piece) and HAS_LETTER.search(rest := NOTE.sub("", piece)):
        yield from (
            (note, SkipReason.NOTE) for note in NOTE.findall(piece) if HAS_LETTER.search(note)
        )
        piece = rest.strip()
    is_many = spaced or (" " in piece and is_run(words_in(piece)))
    for entry in filter(HAS_LETTER.search, SPACED.findall(piece)) if is_many else [piece]:
        yield from [(entry, None)] if entry.isalpha() else spellings(unmarked(entry))


def spellings(entry: str) -> list[Entry]:
    """The word in one entry, or both in colo(u)r, or the reason that there is none."""
    if entry.isalpha():
        return [(entry, None)]
    if len(entry) > MAX_TYPED:
        return [(entry, SkipReason.PHRASE if " " in entry else SkipReason.TOO_LONG)]
    bare = TALLY.sub("", entry.strip(DECORATIONS)).strip(DECORATIONS)
    if optional := OPTIONAL.fullmatch(bare):
        forms = (optional[1] + optional[3], "".join(optional.groups()))
        return [(form, None if form.isalpha() else SkipReason.NOT_LETTERS) for form in forms]
    bare = bare.strip("()")
    is_clipped = bare.startswith(APOSTROPHES) != bare.endswith(APOSTROPHES)  # 'tis, dogs'
    if is_word(tidy(bare.strip("-"))) and not is_clipped:
        return [(bare, None) if bare == bare.strip("-") else (entry, SkipReason.WORD_PART)]
    return [(entry, SkipReason.PHRASE if is_phrase(bare) else SkipReason.NOT_LETTERS)]


def unmarked(text: str) -> str:
    """`text` without the bullet or number in front of it."""
    marker = MARKER.match(text)
    return text[marker.end() :] if marker else text


def words_in(text: str) -> list[str]:
    """The runs of letters near the start of `text`, in lower case."""
    return LETTERS.findall(text[:MAX_JUDGED].lower())


def is_phrase(text: str) -> bool:
    """Whether there are several words, a note in brackets aside."""
    pieces = NOTE.sub("", text[:MAX_JUDGED]).split()
    return sum(bool(HAS_LETTER.search(piece)) for piece in pieces) > 1


def is_prose(phrase: str) -> bool:
    """Whether small words join others, as in "a small pet" and not in "the of to in"."""
    words = words_in(phrase)
    return 0 < sum(word in GRAMMAR for word in words) * 3 <= len(words) * 2 and not is_run(words)


def is_run(words: Sequence[str]) -> bool:
    """Whether these look like words in a row, as rain wait sail does, and not like a phrase."""
    is_even = len(words) > 2 and len(set(map(len, words))) == 1
    return is_family(words) or (is_even and {"and", "for", "the"}.isdisjoint(words))


def is_family(words: Sequence[str]) -> bool:
    """Whether words begin or end alike, as those of a spelling pattern do: cat cot, work word."""
    return len(words) > 1 and all(
        (len(a), a[0], a[-1]) == (len(b), b[0], b[-1]) or a[:2] == b[:2] or a[-2:] == b[-2:]
        for a, b in pairwise(words)
    )
