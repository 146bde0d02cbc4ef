"""The text of one pair or ladder: its words, its clues and its number of steps."""

import re

from solver.reading.entries import HAS_LETTER, LETTERS, entries, words_in
from solver.reading.report import Report, SkipReason
from solver.reading.rows import JOINING
from solver.reading.rungs import ROUND_BRACKETS, rung_places
from solver.reading.typed import TypedLadder
from solver.reading.vocabulary import NUMBERS, known, one_of
from solver.words import is_turkish, tidy, undotted

INSTRUCTIONS = known("instructions")
STEP_COUNT = re.compile(
    rf"[(\[]?(?:\b(?i:in|en) )?\b(\d{{1,3}}|{one_of('numbers')})[ -]{one_of('steps')}\b[.)\]]*"
    r"|[\s,;(]\s*+(\d{1,2})(?:[.,]0+)?\)?\s*+$"
)
BRACKETED = re.compile(
    r"""(?mx) \ ? (?<![^\W\d_]) (?!^\(\w{1,3}\))  # But not the (s) of pet(s), nor the number (ii).
    ( \[ [^\[\]\n]*+ \] | \( (?: [^()\n]++ | \([^()\n]*+\) )*+ \) ) \ ?"""
)
FIRST_STAND_IN, MAX_STAND_INS = 0xF0000, 20_000
STAND_IN = re.compile("([\U000f0000-\U000fffff])")
BETWEEN_LADDERS = re.compile(r"[,;\t]")
BETWEEN_WORDS = re.compile(r"[-=>&]+")


class LadderReader:
    """Reads the ladders of one text.

    In `text` a private character stands in for each note in brackets, so that no cut falls in one.
    """

    def __init__(self, text: str, are_pairs: bool, left_out: Report) -> None:
        self.are_pairs, self.left_out = are_pairs, left_out
        self.notes: dict[int, str] = {}
        self.text = self.with_stand_ins(STAND_IN.sub("", text))
        self.is_turkish = is_turkish(self.text.split())

    def with_stand_ins(self, text: str) -> str:
        return BRACKETED.sub(lambda note: self.stand_in(note[1]), text, MAX_STAND_INS)

    def stand_in(self, note: str) -> str:
        self.notes[code := FIRST_STAND_IN + len(self.notes)] = self.as_typed(note)
        return f" {chr(code)} "

    def as_typed(self, text: str) -> str:
        return text.translate(self.notes)

    def across(self, line: int, text: str) -> list[TypedLadder]:
        """The ladders between a line's commas, or one ladder if the commas only part its words."""
        parts = [part for part in BETWEEN_LADDERS.split(text) if HAS_LETTER.search(part)]
        fewest = 2 if self.are_pairs else 3
        are_ladders = len(parts) > 1 and all(len(words_in(part)) >= fewest for part in parts)
        return [self.ladder(line, part) for part in (parts if are_ladders else [text])]

    def ladder(self, line: int, text: str, is_literal: bool = False) -> TypedLadder:
        """One ladder or pair. If `is_literal`, every word is a rung."""
        typed, steps = " ".join(self.as_typed(text).split()), None
        if self.are_pairs and (asked := STEP_COUNT.search(typed)):
            number = (asked[1] or asked[2]).lower()
            steps = int(number) if number.isdecimal() else NUMBERS.get(number)
            text = self.with_stand_ins(STEP_COUNT.sub(" ", typed, 1))
        words, clues = self.words_and_clues(line, text)
        words = words if is_literal else self.without_instruction(line, text, words)
        places = range(len(words)) if is_literal else rung_places(words, self.are_pairs)
        return TypedLadder(line, typed, tuple((words[n], clues.get(n, "")) for n in places), steps)

    def words_and_clues(self, line: int, text: str) -> tuple[list[str], dict[int, str]]:
        """The words, and each clue by its word's index. Clues come first if the text starts so."""
        first, *rest = STAND_IN.split(text)
        words, clues = self.words(first), {}
        side = -1 if words else 0
        for note, after in zip(map(self.as_typed, rest[::2]), rest[1::2], strict=True):
            is_count = note[0] == "(" and (STEP_COUNT.match(note) or not HAS_LETTER.search(note))
            if self.are_pairs or is_count or len(words) + side in clues:
                self.left_out.add(line, note, SkipReason.NOTE)
            else:
                clues[len(words) + side] = " ".join(note[1:-1].translate(ROUND_BRACKETS).split())
            words += self.words(after)
        return words, clues

    def without_instruction(self, line: int, text: str, words: list[str]) -> list[str]:
        """The words less those round a pair: "Change cold into warm", "Is a CAT ever a DOG?"."""
        capitals = [word for word in LETTERS.findall(STAND_IN.split(text)[0]) if word[1:].isupper()]
        if len(words) > 3 and words[-2] in JOINING and INSTRUCTIONS.issuperset(words[:-3]):
            kept, rest = words[-3:], words[:-3]
        elif len(words) > 3 and self.are_pairs and len(capitals) == 2:
            kept = self.words(" ".join(capitals))
            rest = [word for word in words if word not in kept]
        else:
            return words
        self.left_out.add(line, " ".join(rest), SkipReason.LABEL)
        return kept

    def words(self, text: str) -> list[str]:
        found = (entry for entry, _ in entries(BETWEEN_WORDS.sub(" ", text), spaced=True))
        return list(filter(None, map(tidy, map(undotted, found) if self.is_turkish else found)))
