"""A teacher's pairs, ladders and spelling list, as she types them."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from solver.cells import MARKER
from solver.headings import HEADINGS, words_in
from solver.wordlist import read_list
from solver.words import quoted, split_ladder, step_fault

Line = tuple[int, str]  # Numbered as the teacher sees it.

LABEL = re.compile(r"^\w+ \d+ ?[:.)]|^from (?=\w+ (?:in)?to )", re.IGNORECASE)
JOINER = re.compile(r"[/&:]|\.\.+|…")
JOINING_WORDS = {"to", "into", "and"}
TITLES = ("spelling", "spellings", "vocab", "vocabulary", "wordlist", "words")


def line_words(line: str) -> list[str]:
    """The words of a pair or a ladder.

    >>> line_words("Ladder 1: cat to cot to dot"), line_words("• hot/cold")
    (['cat', 'cot', 'dot'], ['hot', 'cold'])
    """
    bare = LABEL.sub("", MARKER.sub("", line.strip()))
    texts = split_ladder(JOINER.sub(" ", bare))
    between = {text.lower() for text in texts[1::2]}
    # "And" can be a rung itself, as in "ant and end".
    is_joined = len(texts) % 2 and len(between) == 1 and between <= JOINING_WORDS
    return texts[::2] if is_joined and not is_ladder(texts) else texts


def is_ladder(texts: list[str]) -> bool:
    return not any(step_fault(*step) for step in pairwise(map(str.lower, texts)))


def pair_lines(text: str) -> Iterator[Line]:
    """A line for each pair, though "cat dog, pig hen" has two on one."""
    for number, line in enumerate(text.splitlines(), 1):
        parts = [part for part in re.split("[,;]", line) if part.strip()]
        is_several = all(len(line_words(part)) > 1 for part in parts)
        yield from ((number, pair) for pair in (parts if is_several else [line]))


def ladder_lines(text: str) -> Iterator[Line]:
    """A line for each ladder, though it may be typed down the page, a word a line."""
    numbered = enumerate(text.splitlines(), 1)
    for is_column, run in groupby(numbered, key=lambda line: len(line_words(line[1])) == 1):
        lines = list(run)
        if is_column:
            yield lines[0][0], " ".join(line_words(line)[0] for _, line in lines)
        else:
            yield from lines


def spelling_words(text: str) -> tuple[list[str], list[str]]:
    """The entries of a spelling list, and a sentence on each left out, a title aside."""
    found = read_list(text)
    # A lone word on top is hers to practise: Monday, or "word" over "work" and "world".
    words = [row for row in found.headings if row.isalpha() and row.lower() not in TITLES]
    unsure = (row for row in found.headings if HEADINGS.isdisjoint(words_in(row)))
    left_out = [f"We took {quoted(row)} for a heading." for row in unsure if row not in words]
    left_out += (f"{quoted(entry)} is not one word." for entry in found.examples)
    if unnamed := found.not_words - len(found.examples) + found.other_lengths:
        left_out.append(f"We left out {unnamed} more: not words of 2 to 10 letters.")
    return words + found.words, left_out
