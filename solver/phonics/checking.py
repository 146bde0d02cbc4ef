"""A teacher's own chain: whether each step is one sound, and what the class may not know."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from solver.languages import ENGLISH
from solver.lexicons import lexicon
from solver.phonics.chains import Chain, sound_step
from solver.phonics.lessons import Lesson, skills
from solver.phonics.sounding_out import sounded_out
from solver.phonics.spellings import Accent
from solver.phonics.words import Word, listed_words, pronunciations
from solver.steps import Step, edits


@dataclass(frozen=True, slots=True)
class BadWord:
    """A word that is offensive, or else one that we cannot split into sounds."""

    text: str
    is_offensive: bool


@dataclass(frozen=True, slots=True)
class BadStep:
    """Two words that are not one sound apart."""

    before: Word
    after: Word
    accent: Accent


@dataclass(frozen=True, slots=True)
class UnlistedWord:
    text: str


@dataclass(frozen=True, slots=True)
class OtherAccent:
    text: str


@dataclass(frozen=True, slots=True)
class Untaught:
    text: str
    skills: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Respelling:
    """A step that also changes the spelling of a sound that stays: cat to kit."""

    before: str
    after: str


Fault = BadWord | BadStep
Caveat = UnlistedWord | OtherAccent | Untaught | Respelling


def checked(texts: Sequence[str], accent: Accent) -> tuple[Chain, list[Fault]]:
    """These lower-case words as a chain, and the faults that stop them from being one."""
    words = best_pronunciations(texts, accent)
    faults: list[Fault] = []
    for text, before, word in zip(texts, [None, *words], words, strict=False):
        if not word:
            faults.append(BadWord(text, text in ENGLISH.offensive))
        elif before and not sound_step(before, word, accent):
            faults.append(BadStep(before, word, accent))
    return Chain(tuple(word for word in words if word), accent), faults


def step_by_sound(before: str, after: str) -> Step | None:
    """The step between two written words, if in either accent it is one sound.

    >>> step_by_sound("loin", "lawn").new, step_by_sound("ship", "slip")
    ('aw', None)
    """
    steps = (
        sound_step(first, second, accent)
        for accent in Accent
        for first in pronunciations(before, accent)
        for second in pronunciations(after, accent)
    )
    return next(filter(None, steps), None)


def caveats(chain: Chain, lesson: Lesson) -> Iterator[Caveat]:
    """What a teacher should know before using a chain that has no faults."""
    for word in chain.words:
        if word.text not in listed_words():
            yield UnlistedWord(word.text)
        if not word.suits(chain.accent):
            yield OtherAccent(word.text)
        if lesson.taught and (untaught := word.needs() - lesson.taught):
            yield Untaught(word.text, tuple(name for name in skills() if name in untaught))
    for before, after in pairwise(chain.words):
        if edits(before.tiles, after.tiles) > 1:
            yield Respelling(before.text, after.text)


def best_pronunciations(texts: Sequence[str], accent: Accent) -> list[Word | None]:
    """Each word said in the way that fits its neighbours: bow after cow, or after low."""
    options = [ways_to_say(text, accent) for text in texts]
    chosen: list[Word | None] = []
    for ways, following in zip(options, [*options[1:], []], strict=True):
        beside = [[word for word in chosen[-1:] if word], following]
        fits = [
            sum(any(sound_step(way, other, accent) for other in side) for side in beside)
            for way in ways
        ]
        chosen.append(ways[fits.index(max(fits))] if ways else None)
    return chosen


def ways_to_say(text: str, accent: Accent) -> list[Word]:
    """A typed word's listed pronunciations, or else those that its letters give."""
    if text in ENGLISH.offensive:
        return []
    # A common word that words.tsv lacks is irregular: sounded out, "put" would rhyme with "cut".
    if text in listed_words() or text in lexicon("common"):
        return pronunciations(text, accent)
    return sounded_out(text)
