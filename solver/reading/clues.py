"""A ladder with a clue to each rung. Its words are told from its clues by making steps."""

import re
from collections.abc import Callable
from itertools import pairwise

from solver.reading.entries import HAS_LETTER, unmarked, words_in
from solver.reading.headings import is_label, is_section, is_title, names_column
from solver.reading.lines import most
from solver.reading.rungs import ROUND_BRACKETS, Rung, is_clue, is_ladder, is_near, letters_changed
from solver.reading.vocabulary import known

END_LABELS = known("starts", "ends")
ANSWER, QUESTION = r"(?P<word>[^\W\d_]{2,20}+)", r"(?P<clue>[^\t|→]{1,200})"
IN_BRACKETS = (re.compile(rf"{QUESTION}\({ANSWER}\)\.?"), re.compile(rf"\({ANSWER}\){QUESTION}"))
IN_CAPITALS = re.compile(rf"{QUESTION}[ _]\[?{ANSWER}\]?")
BEFORE_COLON = re.compile(rf"{ANSWER} ?: *+{QUESTION}")

Lines = dict[int, str]  # Some of a text's lines, by their index.
Rewritten = dict[int, str | None]  # A line that is None is removed.


def with_clues_in_brackets(text: str) -> str:
    """`text` with "CAT [A pet]" for "A pet (CAT)", "CAT: A pet", or CAT over or under "A pet"."""
    lines = text.split("\n")
    bodies = {at: unmarked(x.strip()) for at, x in enumerate(lines) if HAS_LETTER.search(x)}
    rewritten = on_one_line(bodies, quiz_rung) or on_alternate_lines(bodies)
    if most(map(colon_rung, bodies.values())):
        rewritten = on_one_line(bodies, colon_rung) or rewritten
    kept = (rewritten.get(at, line) for at, line in enumerate(lines))
    return "\n".join(line for line in kept if line is not None)


def written(word: str, clue: str) -> str:
    only_names_it = clue.lower() in END_LABELS or is_section(clue)  # Start: CAT
    return word if only_names_it else f"{word} [{clue.translate(ROUND_BRACKETS)}]"


def on_one_line(lines: Lines, split: Callable[[str], Rung | None]) -> Rewritten:
    """The lines that `split`, rewritten, if their words make steps and their clues do not."""
    rungs = {at: rung for at, x in lines.items() if (rung := (x, "") if x.isalpha() else split(x))}
    words = [word.lower() for word, _ in rungs.values()]
    clues = [words_in(clue) for _, clue in rungs.values()]
    are_steps = most(is_near(*step) for step in pairwise(words))
    are_clues_steps = most(
        a and b and (is_ladder(a) and is_ladder(b) if a[1:] else is_ladder(a + b))
        for a, b in pairwise(clues)
    )
    if are_clues_steps or not are_steps:
        return {}
    return {at: written(word, clue) for at, (word, clue) in rungs.items() if clue}


def quiz_rung(line: str) -> Rung | None:
    """The word and clue of "A pet (CAT)", "(CAT) A pet" or "A pet ____ CAT"."""
    found = IN_BRACKETS[0].fullmatch(line) or IN_BRACKETS[1].fullmatch(line)
    if not found and (last := IN_CAPITALS.fullmatch(line)) and last["word"].isupper():
        before = re.findall(r"\w+", last["clue"].replace("_", " "))
        found = last if before and not before[-1].isupper() else None
    return (found["word"], re.sub(r"^\W* |[-–—=>:_ ]+$", "", found["clue"])) if found else None


def colon_rung(line: str) -> Rung | None:
    """The word and clue of "CAT: A pet", but not of "Word: Clue" or "Monday: cat cot"."""
    if not (found := BEFORE_COLON.fullmatch(line)) or not HAS_LETTER.search(found["clue"]):
        return None
    word, clue = found.groups()
    is_header = names_column(word) and names_column(clue)
    return None if is_header or is_label(word, clue) else (word, clue)


def on_alternate_lines(lines: Lines) -> Rewritten:
    """Each word's line with its clue moved onto it, if words and clues take turns.

    If the last line is a word, each clue is over its word. Otherwise it is under it.
    """
    places, texts = list(lines), list(lines.values())
    words = {n: text.lower() for n, text in enumerate(texts) if text.isalpha()}
    adjacent, alternate = (
        [(n, n + gap) for n in words if n + gap in words and is_near(words[n], words[n + gap])]
        for gap in (1, 2)
    )
    rungs = {n for step in alternate for n in step}
    side = -1 if len(texts) - 1 in rungs else 1
    clues = {
        n - side: text
        for n, text in enumerate(texts)
        if n - side in rungs and n not in rungs and not (is_title(text) or is_section(text))
    }
    if sum(is_clue_to(words[n], clue) for n, clue in clues.items()) <= len(adjacent):
        return {}
    moved: Rewritten = {places[n + side]: None for n in clues}
    return moved | {places[n]: written(texts[n], clue) for n, clue in clues.items()}


def is_clue_to(word: str, line: str) -> bool:
    """Whether a line is a clue, and not the next rung with its own: "cot (a bed)" after cat."""
    words = words_in(line)
    return is_clue(line) and all(letters_changed(word, end) > 1 for end in (words[0], words[-1]))
