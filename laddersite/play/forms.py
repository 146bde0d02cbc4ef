"""A player's turn, a puzzle's link, and the form that asks for a new puzzle."""

import re

from django import forms

from laddersite.core.forms import TypedForm, list_field, number_field, text_field
from laddersite.core.links import Params, fits
from laddersite.core.packing import is_packed, pack, unpack
from laddersite.core.params import is_on, no_hints, read_rungs
from laddersite.core.wording import gettext, gettext_lazy
from laddersite.lists.forms import QuestionForm
from solver.languages import Size
from solver.lexicons import lexicon
from solver.puzzles.difficulty import Level
from solver.puzzles.game import Turn
from solver.puzzles.generate import LENGTHS, STEPS
from solver.puzzles.new_puzzle import PuzzleSpec
from solver.steps import CLASSIC, Moves

SPOILERS = ("extra", "words")  # Unpacked in a link, these could give the answer away.
MAX_HINTS = 999
MAX_SEEN = 30  # Words whose hints a link remembers.
SEEN_ITEM = re.compile(r"([^-]{1,30})-([1-4])")
# Translators: easy, medium and hard are what a link must say, so keep them in English.
NO_SUCH_LEVEL = gettext_lazy("Choose a level: easy, medium or hard.")


class PuzzleForm(QuestionForm):
    """A question whose extra words may be packed, like an own list."""

    def __init__(self, params: Params) -> None:
        super().__init__({**params, "page": ""})

    def clean_extra(self) -> str:
        text: str = self.cleaned_data["extra"]
        try:
            return unpack(text) if is_packed(text) else text
        except ValueError:
            raise forms.ValidationError(
                gettext("This puzzle’s link is cut short or damaged. Copy the whole link again.")
            ) from None


class NewPuzzleForm(TypedForm):
    length = number_field("letters", LENGTHS, initial=4)
    steps = number_field("steps", STEPS, initial=4)
    list = list_field(Size.EASY)
    moves = text_field()
    unique = text_field()
    level = forms.ChoiceField(
        choices=[(level.value, level.value) for level in Level],
        required=False,
        error_messages={"invalid_choice": NO_SUCH_LEVEL},
    )

    def __init__(self, params: Params) -> None:
        super().__init__(params)
        self.is_approximate = is_on(params, "near")
        self.is_unique = is_on(params, "unique")
        self.has_steps = bool(params.get("steps"))
        self.chosen_moves = CLASSIC

    def clean(self) -> None:
        self.chosen_moves = self.read("moves", Moves.named) or CLASSIC

    def spec(self) -> PuzzleSpec:
        data = self.cleaned_data
        level = Level(data["level"]) if data["level"] else None
        length, steps, words = data["length"], data["steps"], lexicon(data["list"])
        spec = PuzzleSpec(
            length, steps, words, self.chosen_moves, level, self.is_approximate, self.is_unique
        )
        return spec.at_level(level) if level and not self.has_steps else spec


def without_spoilers(params: Params) -> dict[str, str]:
    """A puzzle's parameters with its own words packed, unless no link could hold them anyway."""
    packed = {name: pack(params[name]) for name in SPOILERS if params.get(name)}
    return {**params, **{name: text for name, text in packed.items() if fits(text)}}


def has_spoilers(params: Params) -> bool:
    return any(params.get(name) and not is_packed(params[name]) for name in SPOILERS)


def read_turn(params: Params) -> Turn:
    has_help = not no_hints(params)
    return Turn(
        rungs=read_rungs(params, "rungs"),
        guesses=read_rungs(params, "guess"),
        hint=read_count(params, "hint", most=4) if has_help else 0,
        hinted=read_count(params, "hinted", MAX_HINTS),
        reveal=has_help and is_on(params, "reveal"),
        seen=read_seen(params),
    )


def read_seen(params: Params) -> dict[str, int]:
    """How many hints have been counted on each word.

    >>> read_seen({"seen": "cold-1,cord-4,card-x"})
    {'cold': 1, 'cord': 4}
    """
    items = params.get("seen", "").split(",")[-MAX_SEEN:]
    return {found[1]: int(found[2]) for item in items if (found := SEEN_ITEM.fullmatch(item))}


def read_count(params: Params, name: str, most: int) -> int:
    text = params.get(name, "")
    return min(int(text), most) if text.isdecimal() and len(text) < 5 else 0
