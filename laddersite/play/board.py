"""The board, which every kind of puzzle page has: rungs, blanks, keys, and links for each move."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise, starmap
from typing import NamedTuple

from laddersite.core.forms import FormState
from laddersite.core.links import Action, Params, State, default_list, fits, link
from laddersite.core.saved_games import game_key, sheet_ladder_key
from laddersite.core.wording import direction, gettext
from laddersite.play.hints import hint_text
from laddersite.play.refusals import refusal_text
from solver.languages import OTHER, UNSURE
from solver.long_steps import long_step
from solver.puzzles.game import Game
from solver.steps import Rung, in_place, rungs
from solver.words import MAX_LETTERS, word_length

MAX_GUESS = 600  # The guess box's maxlength: a pasted ladder of 50 ten-letter words.
ROWS = range(5, 9)  # Tiles shrink to fit this many rows on a phone. More rows scroll.


@dataclass(frozen=True, slots=True)
class Address:
    """Where a puzzle is, before any rungs."""

    origin: str
    path: str
    params: Params


class PlayedRung(NamedTuple):
    rung: Rung
    matched: Sequence[int]  # The positions at which it already has the end word's letter.
    new_letters: Sequence[int]  # Those that a step of several letters brought.


class Blank(NamedTuple):
    """A rung still to fill."""

    letters: int  # 0 if it may have any number.
    marked: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Board:
    game: Game
    address: Address
    state: State
    form: FormState
    rungs: list[PlayedRung]
    hints: list[str]
    blanks: Sequence[Blank]  # The first is the one being typed in.
    keys: Sequence[Sequence[str]]
    longest: int  # The most letters that a row may need.
    height: int  # In rows.
    direction: str
    method: str
    undo: Action
    again: Action
    afresh: Action  # Starts again, and resets the count of hints too.
    has_help: bool  # Hints, the solution and the map.
    max_guess: int = MAX_GUESS

    @property
    def lang(self) -> str:
        """The words' `lang` attribute, which is "" if we don't know their language."""
        language = self.game.rules.language
        return "" if language in (OTHER, UNSURE) else language.code

    @property
    def key(self) -> str:
        """The name under which a browser keeps this game, unless it is a daily."""
        params = self.address.params
        if "sheet" in params:
            return sheet_ladder_key(params["sheet"], int(params["ladder"]))
        return pair_key(params)

    @property
    def url(self) -> str:
        """The link to the board as it stands; "" if it would be too long."""
        return self.state.link(self.address.path)


def board(
    game: Game,
    address: Address,
    params: Params,
    blanks: Sequence[Blank],
    keys: Sequence[Sequence[str]],
    steps: int,
) -> Board:
    """`steps` is how many the ladder is meant to take."""
    attempt, rules = game.attempt, game.rules
    state = State({**address.params, **progress(game)})
    is_blank = "guess" in params and not params["guess"].strip()
    problem = refusal_text(game) or (gettext("Enter a word.") if is_blank else "")
    # A guess is sent in the link, where each letter may take nine bytes.
    longest_guess = "x" * MAX_GUESS * (3 if rules.start.isascii() else 9)
    lengths = [*map(word_length, (*attempt.ladder, rules.end)), *(each.letters for each in blanks)]
    room_to_add = 1 if rules.moves.resize else 0

    def back_to(ladder: Sequence[str]) -> Action:
        return state.to(address.path, rungs=",".join(ladder[1:]), hint="")

    return Board(
        game=game,
        address=address,
        state=state,
        form=FormState({}, {"guess": [problem]} if problem and not attempt.solved else {}),
        rungs=played_rungs(game),
        hints=[hint_text(hint, game.rules.language) for hint in game.hints],
        blanks=blanks,
        keys=keys,
        longest=min(max(lengths) + room_to_add, MAX_LETTERS),
        height=min(max(steps + 1, ROWS[0]), ROWS[-1]),
        direction=direction(rules.start),
        method="get" if fits(link(address.path, state.params) + longest_guess) else "post",
        undo=back_to(attempt.ladder[: -2 if attempt.solved and not rules.hides_end else -1]),
        again=back_to(()),
        afresh=state.to(address.path, **dict.fromkeys(progress(game), "")),
        has_help=address.params["hints"] != "0",
    )


def played_rungs(game: Game) -> list[PlayedRung]:
    rules, ladder = game.rules, game.attempt.ladder
    plain = [*map(rules.plain, ladder)]
    end = "" if rules.hides_end else rules.plain(rules.end)
    long_steps = [None, *starmap(long_step, pairwise(plain))]
    return [
        PlayedRung(rung, in_place(word, end), long.marked if long else ())
        for rung, word, long in zip(rungs(ladder, rules.plain), plain, long_steps, strict=True)
    ]


def pair_key(params: Params) -> str:
    """The key of a pair's game: the same whatever its link says about hints or what follows."""
    asked = {**params, "list": params.get("list") or default_list().name}
    names = ("start", "end", "list", "moves", "avoid", "extra", "words")
    return game_key("pair", *(asked.get(name, "") for name in names))


def progress(game: Game) -> dict[str, str]:
    """The parameters that say how far a game has come, and with what help."""
    counts = {"hint": len(game.hints), "hinted": game.hints_taken}
    return {
        "rungs": ",".join(game.attempt.ladder[1:]),
        **{name: str(count or "") for name, count in counts.items()},
        "seen": ",".join(f"{word}-{count}" for word, count in game.seen.items()),
        "reveal": "1" if game.solution else "",
    }
