"""A worksheet's ladders from a teacher's own lines: pairs to solve, or whole ladders to keep."""

from collections.abc import Callable, Iterable, Set
from dataclasses import replace

from solver.errors import InputError, shortened
from solver.languages import Language, Size
from solver.lexicons import BuiltIn, judge, larger_lists, list_of
from solver.reading.typed import TypedLadder
from solver.search.plainest import plainest, plainness, rare_rungs
from solver.search.question import Question
from solver.search.shape import Shape
from solver.search.shaped_solution import shaped_solution
from solver.search.solution import Solution
from solver.steps import Moves
from solver.words import MAX_LETTERS, Ladder, read_word, word_length
from solver.worksheets.recipe import has_real_clue
from solver.worksheets.sheet import MAX_LADDER_WORDS, MAX_LADDERS, SheetLadder
from solver.worksheets.variety import UsedWords, words_in

MAX_DETOUR = 2  # Steps that a pair's ladder may grow, to be unlike the others.
MAX_RETRIES = 3


def from_lines(
    lines: Iterable[TypedLadder], make: Callable[[TypedLadder], SheetLadder]
) -> tuple[list[SheetLadder], list[InputError]]:
    """A ladder from each line, and an error for each line that gives none."""
    ladders: list[SheetLadder] = []
    errors: list[InputError] = []
    for line in lines:
        if MAX_LADDERS in (len(ladders), len(errors)):
            errors.append(
                InputError(
                    "Lines from %(line)s on were left out: a sheet holds %(most)s ladders.",
                    line=line.line,
                    most=MAX_LADDERS,
                )
            )
            break
        try:
            ladders.append(make(line))
        except InputError as error:
            errors.append(on_line(line, error))
    return ladders, errors


def on_line(line: TypedLadder, error: InputError) -> InputError:
    """The error with its line, which is quoted unless it has an offensive word."""
    if error.code == "offensive":
        return InputError("Line %(line)s: %(error)s", line=line.line, error=error)
    return InputError(
        "Line %(line)s, “%(text)s”: %(error)s",
        line=line.line,
        text=shortened(line.text),
        error=error,
        code=error.code,
    )


def typed_ladder(line: TypedLadder, language: Language, keeps_nonsense: bool) -> SheetLadder:
    """A line's ladder with its clues. One that is plainly no ladder must be asked for twice."""
    ladder = SheetLadder(whole_ladder(line.words, language), language)
    if line.is_nonsense and not keeps_nonsense:
        raise InputError(
            "Most of these words are not a step apart, so we may have misread the line.",
            code="nonsense",
        )
    return replace(ladder, clues=typed_clues(line, ladder))


def typed_clues(line: TypedLadder, ladder: SheetLadder) -> dict[str, str]:
    """The clues of the line that gave this ladder, or an InputError if one cannot be printed."""
    texts = ("".join(filter(str.isprintable, clue)) for _, clue in line.rungs)
    typed = {word: text for word, text in zip(ladder.words, texts, strict=True) if text}
    return {word: ladder.own_clue(word, text) or text for word, text in typed.items()}


def whole_ladder(words: Ladder, language: Language) -> Ladder:
    """A ladder as the teacher wrote it, with any accents put back. No step is judged."""
    check_clean(words, language)
    ladder = tuple(with_accents(read_word(word), language) for word in sized(words))
    for word in ladder:
        if word_length(word) > MAX_LETTERS:
            raise InputError(
                "“%(word)s” has more than %(most)s letters.", word=shortened(word), most=MAX_LETTERS
            )
    return ladder


def with_accents(word: str, language: Language) -> str:
    """The word in a real spelling, león for leon, or as it was typed if we do not know it."""
    if not language.accented:
        return word
    full_list, written = list_of(language, Size.ALL), language.written(word)
    return full_list.real(written) if written in full_list else word


def has_offensive_word(text: str, language: Language) -> bool:
    return not language.offensive.isdisjoint(words_in(language.written(text.lower()), language))


def check_clean(words: Ladder, language: Language) -> None:
    if has_offensive_word(" ".join(words), language):
        raise InputError("It has a word that isn’t used on worksheets here.", code="offensive")


def sized(ladder: Ladder) -> Ladder:
    if len(ladder) < 3:
        raise InputError("That leaves no rung to fill in. A ladder here needs 3 words or more.")
    if len(ladder) > MAX_LADDER_WORDS:
        raise InputError(
            "That takes %(count)s words. A page holds %(most)s.",
            count=len(ladder),
            most=MAX_LADDER_WORDS,
        )
    return ladder


class PairSolver:
    """Joins the pairs of one sheet, each by a ladder unlike those before it."""

    def __init__(
        self, lexicon: BuiltIn, moves: Moves, clued: bool, printed: Set[str], used: UsedWords
    ) -> None:
        self.lexicon, self.moves, self.clued = lexicon, moves, clued
        self.printed, self.used = printed, used

    def sheet_ladder(self, line: TypedLadder) -> SheetLadder:
        return SheetLadder(self.ladder(line.words, line.steps), self.lexicon.language)

    def ladder(self, pair: Ladder, steps: int | None = None) -> Ladder:
        check_clean(pair, self.lexicon.language)
        if len(pair) != 2:
            raise InputError("Enter two words, the start and the end.")
        found = self.solved(*map(self.lexicon.read, pair))
        if steps is None:
            ladder = self.unlike_the_rest(with_clues(found) if self.clued else found)
        else:
            ladder = self.of_steps(found, steps)
        self.used.add(sized(ladder))
        return ladder

    def of_steps(self, found: Solution, steps: int) -> Ladder:
        """Of the ladders with just so many steps, one with clues and in plain, unused words."""
        if steps >= MAX_LADDER_WORDS:
            raise InputError("A page holds a ladder of %(most)s steps.", most=MAX_LADDER_WORDS - 1)
        is_long_enough = steps >= max(len(found.levels) - 1, 1)
        ladders = shaped_solution(found, Shape(steps)).fits if is_long_enough else []
        if not ladders:
            raise InputError(
                "We found no ladder with that number of steps. The fewest is %(steps)s.",
                steps=found.steps,
            )
        language, unwanted = self.lexicon.language, self.printed | self.used.words

        def cost(word: str) -> int:
            is_unclued = self.clued and not has_real_clue(word, language)
            return 4 * is_unclued + 2 * sum(plainness(word, language)) + (word in unwanted)

        costs = {word: cost(word) for word in set().union(*ladders)}
        return min(ladders, key=lambda ladder: sum(map(costs.__getitem__, ladder)))

    def solved(self, start: str, end: str) -> Solution:
        try:
            self.moves.check_ends(start, end)
        except InputError as error:
            raise InputError(
                "%(error)s Or allow adding and taking away letters.", error=error
            ) from None
        found = Question(start, end, self.lexicon, self.moves, clean=True).shortest()
        if found.count:
            return found
        if unknown := [word for word in (start, end) if word not in judge(self.lexicon)]:
            raise InputError(
                "This word list has no ladder between them. Check the spelling of “%(word)s”.",
                word=unknown[0],
            )
        if larger := next((w for w in larger_lists(self.lexicon) if found.on(w).count), None):
            raise InputError(
                "This word list has no ladder between them. Choose “%(list)s”, which has one.",
                list=larger,
            )
        raise InputError("This word list has no ladder between them. Try another pair.")

    def unlike_the_rest(self, found: Solution) -> Ladder:
        """The plainest ladder; if it can be, with no answer that is elsewhere on the sheet."""
        plain, language = plainest(found), self.lexicon.language
        longest = len(plain) + (0 if self.used.is_new(plain) else MAX_DETOUR)
        for unwanted in (self.printed | self.used.words, self.used.answers):
            if unwanted.isdisjoint(plain[1:-1]):
                break
            other = plainest(found.blocking(found.blocked | unwanted))
            has_clues = not self.clued or all(has_real_clue(w, language) for w in other[1:-1])
            is_plain = rare_rungs(found, other) <= rare_rungs(found, plain)
            if other and len(other) <= min(longest, MAX_LADDER_WORDS) and has_clues and is_plain:
                return other
        return plain


def with_clues(found: Solution) -> Solution:
    """The shortest ladders whose rungs all have clues; failing those, the shortest."""
    narrowed, language = found, found.lexicon.language
    for _ in range(MAX_RETRIES):
        rungs = (word for level in narrowed.levels[1:-1] for word in level)
        unclued = {word for word in rungs if not has_real_clue(word, language)}
        if unclued.isdisjoint(plainest(narrowed)):
            return narrowed if 0 < len(narrowed.levels) <= MAX_LADDER_WORDS else found
        narrowed = narrowed.blocking(narrowed.blocked | unclued)
    return found
