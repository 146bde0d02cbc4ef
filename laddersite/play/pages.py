"""The pages without a board: the choice of a puzzle, a collection, the archive and the record."""

from collections.abc import Mapping
from dataclasses import dataclass

from laddersite.core.calendar import Month
from laddersite.core.forms import FormState
from laddersite.core.links import Params, link, question_params, url
from laddersite.core.wording import gettext, language_name
from laddersite.play.board import pair_key
from laddersite.play.edition import Edition
from laddersite.play.forms import NewPuzzleForm, PuzzleForm
from solver.languages import ENGLISH, LANGUAGES, Size
from solver.puzzles.collection import RatedPuzzle, collection
from solver.puzzles.generate import LENGTHS, STEPS


@dataclass(frozen=True, slots=True)
class ChoosePage:
    edition: Edition
    new: FormState
    pair: FormState
    summary: FormState
    hidden: Params  # Options of the link that the form has no box for.
    unboxed_errors: list[str]  # The fields that have a problem and no box.
    lengths: range = LENGTHS
    steps: range = STEPS


def choose_page(
    edition: Edition, params: Params, problems: Mapping[str, list[str]], is_new: bool
) -> ChoosePage:
    """The `params` and `problems` belong to the form for a new puzzle, or else to the pair's."""
    lists = edition.language.lists
    new = NewPuzzleForm({"list": lists[Size.EASY], **(params if is_new else {})}).typed
    pair = PuzzleForm({"list": lists[Size.COMMON], **({} if is_new else params)}).typed
    return ChoosePage(
        edition=edition,
        new=FormState(new, problems if is_new else {}),
        pair=FormState(pair, {} if is_new else problems),
        summary=FormState({}, problems),
        hidden={name: pair[name] for name in ("avoid", "extra") if name not in problems},
        unboxed_errors=[name for name in ("avoid", "extra", "words", "level") if name in problems],
    )


@dataclass(frozen=True, slots=True)
class CollectionPage:
    edition: Edition
    theme: str
    puzzles: list[tuple[RatedPuzzle, str, str]]  # Each with its link, and its game's key.


def collection_page(edition: Edition, theme: str) -> CollectionPage:
    puzzles = [
        (puzzle, link(url("play:puzzle"), params, theme=theme), pair_key(params))
        for puzzle in collection(theme, edition.language)
        for params in [question_params(puzzle.question)]
    ]
    return CollectionPage(edition, theme, puzzles)


@dataclass(frozen=True, slots=True)
class ArchivePage:
    edition: Edition
    month: Month


def store_labels() -> dict[str, str]:
    """What each of the browser's stores holds, by its name."""
    dailies = {
        "play" if each is ENGLISH else f"play:{each.code}": gettext(
            "Puzzles in %(language)s", language=language_name(each)
        )
        for each in LANGUAGES.values()
    }
    return {"clues": gettext("Daily clue ladder"), **dailies, "games": gettext("Other puzzles")}
