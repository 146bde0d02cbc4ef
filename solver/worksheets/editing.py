"""Changing one ladder of a sheet, and nothing else."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from random import Random

from solver.errors import InputError
from solver.languages import OTHER
from solver.reading.ladders import read_ladders
from solver.words import Ladder, word_length
from solver.worksheets.ages import AGES
from solver.worksheets.choosing import choose_ladders
from solver.worksheets.own_ladders import typed_clues, whole_ladder
from solver.worksheets.own_pairs import PairSolver
from solver.worksheets.recipe import Recipe, ends
from solver.worksheets.sheet import MAX_LADDERS, Sheet, SheetLadder
from solver.worksheets.spelling import SpellingLadders
from solver.worksheets.used_words import UsedWords

NEW = 0  # The number of a ladder that is being added.


class Verb(StrEnum):
    KEEP = "keep"
    SWAP = "swap"
    REMOVE = "remove"
    UP = "up"
    DOWN = "down"
    ADD = "add"


@dataclass(frozen=True, slots=True)
class Edits:
    """What the teacher typed, by the ladder's number, and then the button that was pressed."""

    retyped: Mapping[int, str] = field(default_factory=dict)
    verb: Verb = Verb.KEEP
    number: int = NEW


@dataclass(frozen=True, slots=True)
class EditResult:
    sheet: Sheet
    errors: dict[int, InputError]  # By the ladder's number. With any, the sheet is not to be used.
    number: int  # Where the ladder that was worked on now stands; 0 if there is none.


def edited(sheet: Sheet, edits: Edits, clued: bool, chance: Random) -> EditResult:
    """The sheet with what was typed, and then with what the button does."""
    errors = {}
    for number, text in edits.retyped.items():
        try:
            sheet = retyped(sheet, number, text, clued)
        except InputError as error:
            errors[number] = error
    # A typed ladder has been added already, so Add has nothing left to do.
    verb = Verb.KEEP if edits.verb is Verb.ADD and NEW in edits.retyped else edits.verb
    if not errors:
        try:
            sheet = sheet.with_ladders(*after_button(sheet, verb, edits.number - 1, chance))
        except InputError as error:
            errors[edits.number] = error
    return EditResult(sheet, errors, min(worked_on(edits), len(sheet.ladders)))


def worked_on(edits: Edits) -> int:
    """The number that the edited ladder has afterwards. It may be past the sheet's last."""
    if edits.verb is Verb.ADD or NEW in edits.retyped:
        return MAX_LADDERS
    if edits.verb is Verb.UP:
        return max(edits.number - 1, 1)
    return edits.number + 1 if edits.verb is Verb.DOWN else edits.number


def retyped(sheet: Sheet, number: int, text: str, clued: bool) -> Sheet:
    """The sheet with a typed ladder at that number, or with ours between two typed words.

    The ladder keeps its language, its title and the clues of the words that stay.
    """
    ladders = list(sheet.ladders)
    at = next_place(sheet) if number == NEW else number - 1
    blank = SheetLadder((), OTHER if sheet.is_foreign else sheet.language)
    old = blank if number == NEW else ladders.pop(at)
    lines = read_ladders(text).ladders
    if len(lines) != 1:
        raise InputError("Type one ladder: all its words, or just its two ends.")
    if len(lines[0].words) == 2:
        check_has_word_list(old)
        words = ladder_between(lines[0].words, sheet, [each.words for each in ladders], clued)
        clues = {}
    else:
        words = whole_ladder(lines[0].words, old.language)
        clues = typed_clues(lines[0], replace(old, words=words))
    ladders.insert(at, replace(old, words=words, clues=clues_that_stay(old, words) | clues))
    return sheet.with_ladders(*ladders)


def clues_that_stay(old: SheetLadder, words: Ladder) -> dict[str, str]:
    return {word: clue for word, clue in old.clues.items() if word in words}


def check_has_word_list(ladder: SheetLadder) -> None:
    if ladder.is_foreign:
        raise InputError("We have no word list for this language. Type the whole ladder.")


def ladder_between(pair: Ladder, sheet: Sheet, others: list[Ladder], clued: bool) -> Ladder:
    """Our ladder between two typed words, with the sheet's moves and unlike its `others`."""
    moves = recipe_like(sheet.ladders[-1], sheet).moves
    if word_length(pair[0]) != word_length(pair[1]):
        moves = moves._replace(resize=True)
    used = UsedWords(sheet.language, others)
    return PairSolver(sheet.lexicon, moves, clued, set(), used).ladder(pair)


def after_button(sheet: Sheet, verb: Verb, at: int, chance: Random) -> list[SheetLadder]:
    """The ladders once a button has been pressed for the one at index `at`."""
    ladders = list(sheet.ladders)
    if verb is Verb.SWAP:
        ladders[at] = replacement_for(ladders[at], sheet, chance)
    elif verb is Verb.ADD:
        ladders.insert(next_place(sheet), another_like(ladders[-1], sheet, chance))
    elif verb is Verb.REMOVE:
        if len(ladders) == 1:
            raise InputError("A sheet needs one ladder. Swap this one, or retype it.")
        del ladders[at]
    elif verb in (Verb.UP, Verb.DOWN):
        ladders.insert(max(at - 1, 0) if verb is Verb.UP else at + 1, ladders.pop(at))
    return ladders


def next_place(sheet: Sheet) -> int:
    """The index for one more ladder, or an InputError if the sheet is full."""
    if len(sheet.ladders) == MAX_LADDERS:
        raise InputError("A sheet holds %(most)s ladders. Remove one first.", most=MAX_LADDERS)
    return len(sheet.ladders)


def replacement_for(ladder: SheetLadder, sheet: Sheet, chance: Random) -> SheetLadder:
    """Another ladder in its place. On a spelling sheet, one that practises the same words."""
    wanted = [word for word in ladder.answers if word in sheet.spelling]
    if not wanted:
        return another_like(ladder, sheet, chance)
    others = [other.words for other in sheet.ladders if other != ladder]
    recipe = recipe_like(ladder, sheet)
    builder = SpellingLadders([*sheet.spelling], ladder.language, recipe, chance, others)
    builder.used.ends.add(ends(ladder.words))
    for words in builder.ladders(wanted, most=1):
        return SheetLadder(words, ladder.language, clues=clues_that_stay(ladder, words))
    raise InputError("We found no other ladder for these words. Retype it, or remove it.")


def another_like(ladder: SheetLadder, sheet: Sheet, chance: Random) -> SheetLadder:
    """A new ladder of the same shape; failing that, one with any number of letters."""
    check_has_word_list(ladder)
    recipe, beside = recipe_like(ladder, sheet), [each.words for each in sheet.ladders]
    for attempt in (recipe, replace(recipe, length=0)):
        for words in choose_ladders(1, attempt, sheet.lexicon, chance, beside):
            return SheetLadder(words, sheet.language)
    raise InputError("We found no other ladder like these in this word list. Type your own here.")


def recipe_like(ladder: SheetLadder, sheet: Sheet) -> Recipe:
    """How the sheet was chosen; or, if the teacher typed it, the shape of this ladder."""
    if sheet.recipe:
        return sheet.recipe
    hardest = max(map(ladder.language.age, ladder.words))
    suited = next((years for years, group in AGES.items() if hardest <= group.known_by), max(AGES))
    # With anagrams the ends are seldom related, so another ladder's anagram does not count.
    moves = sheet.moves._replace(anagram=ladder.moves.anagram)
    return Recipe(suited, "", word_length(ladder.words[0]), max(len(ladder.words) - 1, 2), moves)
