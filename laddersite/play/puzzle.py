"""The page of a puzzle with a par, the daily included."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from django.utils import timezone
from django.utils.formats import date_format

from laddersite.core.calendar import day_before
from laddersite.core.keyboard import keys_for
from laddersite.core.links import Action, Params, State, fits, link, question_params, url
from laddersite.core.map import Map, player_map
from laddersite.core.params import is_on
from laddersite.core.wording import page_language
from laddersite.play.board import Address, Blank, Board, board
from laddersite.play.edition import Edition
from laddersite.play.next_puzzle import NextPuzzle, next_puzzle
from solver.languages import ENGLISH
from solver.lexicons import BuiltIn
from solver.puzzles.game import NoPuzzle, ParGame
from solver.search.question import Question
from solver.words import word_length

MAX_BLANKS = 7
MAX_KEPT_QUERY = 500
MAX_LINK_WITH_NEXT = 1_500  # A longer link drops `next`, to leave room for the player's rungs.


@dataclass(frozen=True, slots=True)
class NoPuzzlePage:
    question: Question
    why: NoPuzzle
    state: State
    origin: str


@dataclass(frozen=True, slots=True)
class PuzzlePage:
    board: Board
    played: ParGame
    edition: Edition
    day: date | None
    theme: str
    url: str  # Empty if the puzzle is too long for a link.
    url_without_hints: str
    url_embedded: str
    query: str  # Opens the puzzle again from a page in any language. Empty if it is long.
    is_sharing: bool  # The visitor has come for the link, which therefore comes first.
    next: NextPuzzle | None  # Once the game is over, or given up.
    map: Map | None
    every_ladder: Action

    @property
    def day_before(self) -> date | None:
        return day_before(self.day) if self.day else None

    @property
    def is_today(self) -> bool:
        """By UTC. A script goes by the player's own date."""
        return self.day == timezone.now().date()

    @property
    def long_date(self) -> str:
        """The daily's date in full. Django's English format is American, and the site is not."""
        pattern = "j F Y" if page_language() is ENGLISH else "DATE_FORMAT"
        return date_format(self.day, pattern) if self.day else ""


def puzzle_page(played: ParGame, address: Address, params: Params, day: date | None) -> PuzzlePage:
    game, question, base = played.game, played.question, address.params
    series = "" if day else params.get("next", "")
    if len(link(address.path, base, next=series)) > MAX_LINK_WITH_NEXT:
        series = ""
    embed = "1" if is_on(params, "embed") else ""
    with_series = replace(address, params={**base, "next": series, "embed": embed})
    query = link("", with_series.params, list=question.lexicon.name, embed="").removeprefix("?")
    drawn = board(game, with_series, params, blanks(played), keys(question), played.par)
    without_hints, is_solved = link(address.path, base, hints="0"), game.attempt.solved
    own_list = {name: base[name] for name in ("words", "lang", "accents") if name in base}
    return PuzzlePage(
        board=drawn,
        played=played,
        edition=Edition(game.rules.language),
        day=day,
        theme=base.get("theme", ""),
        url=link(address.path, base) if fits(without_hints) else "",
        url_without_hints=without_hints,
        url_embedded=link(address.path, base, embed=1),
        query=query if len(query) <= MAX_KEPT_QUERY else "",
        is_sharing=is_on(params, "share") and not embed,
        next=next_puzzle(played, with_series.params) if is_solved or game.solution else None,
        map=player_map(played.best, game.attempt.ladder) if is_solved and drawn.has_help else None,
        every_ladder=State(question_params(question) | own_list).to(url("solve:home"), clean=1),
    )


def blanks(played: ParGame) -> list[Blank]:
    """The rung to type, and one for each more that par allows."""
    here = Blank(word_length(played.game.attempt.ladder[-1]))
    later = Blank(0) if played.question.moves.resize else here
    return [here, *[later] * min(-played.over - 2, MAX_BLANKS)]


def keys(question: Question) -> Sequence[Sequence[str]]:
    words = question.lexicon
    if isinstance(words, BuiltIn):
        return words.language.keyboard
    own = words.of_lengths(question.moves.lengths(question.start))
    playable = [question.start, question.end, *question.extra, *own]
    return keys_for(map(words.plain, playable), words.language)
