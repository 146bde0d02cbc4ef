"""A teacher's own lines: whole ladders to keep, and an error for each line that gives none."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from solver.errors import InputError, shortened
from solver.languages import Language, Size
from solver.lexicons import list_of
from solver.reading.typed import TypedLadder
from solver.words import MAX_LETTERS, Ladder, read_word, word_length
from solver.worksheets.sheet import MAX_LADDER_WORDS, MAX_LADDERS, SheetLadder
from solver.worksheets.word_forms import plain_words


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
    check_size(words)
    ladder = tuple(with_accents(read_word(word), language) for word in words)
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
    words = plain_words(language.written(text.lower()), language)
    return not language.offensive.isdisjoint(words)


def check_clean(words: Ladder, language: Language) -> None:
    if has_offensive_word(" ".join(words), language):
        raise InputError("It has a word that isn’t used on worksheets here.", code="offensive")


def check_size(ladder: Ladder) -> None:
    if len(ladder) < 3:
        raise InputError("That leaves no rung to fill in. A ladder here needs 3 words or more.")
    if len(ladder) > MAX_LADDER_WORDS:
        raise InputError(
            "That takes %(count)s words. A page holds %(most)s.",
            count=len(ladder),
            most=MAX_LADDER_WORDS,
        )
