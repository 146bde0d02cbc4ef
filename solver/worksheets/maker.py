"""Making a worksheet, in each of the four ways."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import islice
from random import Random

from solver.errors import InputError
from solver.languages import OTHER, Language
from solver.lexicons import BuiltIn
from solver.reading.ladders import read_ladders, read_pairs
from solver.reading.report import EVERY_WORD, Reading, Report
from solver.reading.typed import TypedLadder, TypedLadders
from solver.reading.wordlist import read_spelling
from solver.steps import Moves
from solver.words import Ladder
from solver.worksheets.choosing import check_has_length, choose_ladders
from solver.worksheets.own_ladders import (
    from_lines,
    has_offensive_word,
    typed_ladder,
    with_accents,
)
from solver.worksheets.own_pairs import PairSolver
from solver.worksheets.recipe import Recipe
from solver.worksheets.sheet import MAX_LADDERS, Sheet, SheetLadder
from solver.worksheets.spelling import SpellingLadders
from solver.worksheets.used_words import UsedWords

MAX_TEXT = 20_000
MAX_SPELLING = 100


@dataclass(frozen=True, slots=True)
class SheetRequest:
    """What the teacher asks for."""

    way: str  # generate, pairs, ladders or spelling.
    text: str  # The teacher's list, in the last three ways.
    reading: str  # The name of a way to take the text; "" for the likeliest.
    count: int  # Ladders to generate.
    recipe: Recipe
    lexicon: BuiltIn
    clued: bool
    is_foreign: bool = False  # The words are in a language that we lack.
    keeps_nonsense: bool = False  # A ladder is wanted even if most of its steps are not steps.

    @property
    def language(self) -> Language:
        return OTHER if self.is_foreign else self.lexicon.language


@dataclass(frozen=True, slots=True)
class Draft:
    """A sheet as far as it could be made, which may be with no ladder."""

    sheet: Sheet
    errors: Sequence[InputError] = ()  # One for each line or word that was refused.
    typed_words: Sequence[str] = ()  # All that were read from the text.
    left_out: Report = field(default_factory=Report)  # The rest of the text.
    readings: tuple[Reading, ...] = ()  # Other ways to take the text.
    plain: str = ""  # The text as it was read. The errors' line numbers are of this.


def make_draft(request: SheetRequest, chance: Random) -> Draft:
    """The draft, or an InputError if the request as a whole is refused."""
    if request.way == "generate":
        return from_recipe(request, chance)
    if len(request.text) > MAX_TEXT:
        raise InputError("That is more than a sheet holds: %(most)s ladders.", most=MAX_LADDERS)
    ways = {"pairs": from_pairs, "ladders": from_ladders, "spelling": from_spelling}
    return ways[request.way](request)


def from_recipe(request: SheetRequest, chance: Random) -> Draft:
    """Ladders that we choose. They may be fewer than were asked for."""
    check_has_length(request.recipe, request.lexicon)
    ladders = choose_ladders(request.count, request.recipe, request.lexicon, chance)
    return Draft(sheet_of(ladders, request))


def from_ladders(request: SheetRequest) -> Draft:
    read = read_ladders(request.text, request.reading)
    ladder = partial(typed_ladder, language=request.language, keeps_nonsense=request.keeps_nonsense)
    ladders, errors = from_lines(plain_lines(read), ladder)
    sheet = Sheet(tuple(ladders), request.lexicon)
    return Draft(sheet, errors, words_of(read.ladders), read.left_out, read.others, read.plain)


def from_pairs(request: SheetRequest) -> Draft:
    read = read_pairs(request.text, request.reading)
    draft = joined_pairs(plain_lines(read), request.lexicon, request.recipe.moves, request.clued)
    return replace(draft, left_out=read.left_out, readings=read.others, plain=read.plain)


def plain_lines(read: TypedLadders) -> list[TypedLadder]:
    """The ladders, numbered as their plain form has them."""
    return [replace(chain, line=number) for number, chain in enumerate(read.ladders, 1)]


def from_link(pairs: list[str], lexicon: BuiltIn, moves: Moves, clued: bool) -> Draft:
    """The sheet of a `puzzles=` link."""
    lines = (
        replace(line, line=number)
        for number, pair in enumerate(pairs, 1)
        for line in read_pairs(pair, EVERY_WORD.name).ladders
    )
    return joined_pairs(lines, lexicon, moves, clued)


def joined_pairs(
    lines: Iterable[TypedLadder], lexicon: BuiltIn, moves: Moves, clued: bool
) -> Draft:
    pairs = list(islice(lines, 2 * MAX_LADDERS))  # `from_lines` reads no more than these.
    printed = {lexicon.usual(word) for word in words_of(pairs)}
    solver = PairSolver(lexicon, moves, clued, printed, UsedWords(lexicon.language))
    ladders, errors = from_lines(pairs, solver.sheet_ladder)
    return Draft(Sheet(tuple(ladders), lexicon), errors, words_of(pairs))


def from_spelling(request: SheetRequest) -> Draft:
    """The list seeds the choices, so that carrying on gives the sheet that was shown."""
    read, language = read_spelling(request.text, request.reading), request.language
    lost = sum(entry.reason.is_loss for entry in read.left_out.named)
    if len(read.words) + lost > MAX_SPELLING:
        raise InputError("That is over %(most)s words. Enter fewer.", most=MAX_SPELLING)
    refused = {w: line for line, w in enumerate(read.words, 1) if has_offensive_word(w, language)}
    words = [*dict.fromkeys(with_accents(w, language) for w in read.words if w not in refused)]
    builder = SpellingLadders(words, language, request.recipe, Random(read.plain))
    ladders = builder.ladders(words)
    unplaced = builder.unplaced(is_full=len(ladders) == MAX_LADDERS)
    sheet = replace(sheet_of(ladders, request), spelling={w: unplaced.get(w, "") for w in words})
    errors = [
        InputError("Line %(line)s has a word that isn’t used on worksheets here.", line=line)
        for line in refused.values()
    ]
    return Draft(sheet, errors, [*read.words], read.left_out, read.others, read.plain)


def sheet_of(ladders: Iterable[Ladder], request: SheetRequest) -> Sheet:
    """A sheet of ladders that we chose."""
    chosen = tuple(SheetLadder(words, request.language) for words in ladders)
    return Sheet(chosen, request.lexicon, recipe=request.recipe)


def words_of(lines: Iterable[TypedLadder]) -> list[str]:
    return [word for line in lines for word in line.words]
