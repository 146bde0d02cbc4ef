"""The books: for each age, a term of ladders with hidden last words. They are in English only."""

import tomllib
from dataclasses import dataclass
from functools import cache
from typing import Any

from solver.languages import DATA, ENGLISH, Size
from solver.lexicons import list_of
from solver.worksheets.ages import AGES, AgeGroup
from solver.worksheets.sheet import Sheet, SheetLadder


@dataclass(frozen=True, slots=True)
class Week:
    number: int  # From 1.
    title: str  # What it practises.
    sheet: Sheet  # A ladder a day.


@dataclass(frozen=True, slots=True)
class Book:
    age: int
    weeks: tuple[Week, ...]

    @property
    def group(self) -> AgeGroup:
        return AGES[self.age]

    @property
    def ladders(self) -> list[SheetLadder]:
        return [ladder for week in self.weeks for ladder in week.sheet.ladders]


def books() -> list[Book]:
    """Every book, the youngest first."""
    return [*map(read_book, AGES)]


@cache
def read_book(age: int) -> Book:
    """The book for one of AGES.

    >>> week = read_book(5).weeks[0]
    >>> week.title, len(week.sheet.ladders)
    ('Short a', 5)
    """
    text = (DATA / ENGLISH.code / "books" / f"{age}.toml").read_text(encoding="utf-8")
    lexicon = list_of(ENGLISH, Size.EASY)
    weeks = (
        Week(number, week["title"], Sheet(tuple(map(book_ladder, week["ladders"])), lexicon))
        for number, week in enumerate(tomllib.loads(text)["weeks"], 1)
    )
    return Book(age, tuple(weeks))


def book_ladder(content: dict[str, Any]) -> SheetLadder:
    words = tuple(content["words"].split())
    clues = dict(zip(words[1:], content["clues"], strict=True))
    return SheetLadder(words, title=content["title"], clues=clues)
