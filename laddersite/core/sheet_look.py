"""A sheet's look: the title and supports, which a link gives as parameters beside `sheet=`."""

from django import forms

from laddersite.core.forms import TypedForm, list_field, text_field
from laddersite.core.links import Params, fits
from laddersite.core.params import is_on, no_hints
from laddersite.core.sheet_link import pack_sheet, unpack_sheet
from laddersite.core.wording import gettext, worded
from solver.errors import InputError
from solver.languages import Size
from solver.lexicons import LISTS, BuiltIn
from solver.steps import Moves
from solver.worksheets.sheet import Sheet, Supports

MAX_TITLE = 80
SUPPORTS = ("clues", "mark", "bank", "pictures", "hidden_end")
SWITCHES = (*SUPPORTS, "qr", "single")


class LookForm(TypedForm):
    title = text_field()

    def __init__(self, params: Params) -> None:
        super().__init__(params)
        self.typed |= {name: "1" if is_on(params, name) else "" for name in SWITCHES}
        self.typed["hints"] = no_hints(params)

    def clean_title(self) -> str:
        title = one_line(self.cleaned_data["title"])
        if len(title) > MAX_TITLE:
            raise forms.ValidationError(
                gettext("The title is too long. Use %(most)s letters at most.", most=MAX_TITLE)
            )
        return title

    def look(self) -> dict[str, str]:
        """The form as parameters of a link."""
        switches = {name: self.typed[name] for name in (*SWITCHES, "hints")}
        return {"title": self.cleaned_data.get("title", ""), **switches}

    def supports(self) -> Supports:
        return Supports(**{name: bool(self.typed[name]) for name in SUPPORTS})


class SolvingForm(LookForm):
    """A look, and the words and moves with which to join pairs."""

    list = list_field(Size.EASY)
    moves = text_field()

    def clean_moves(self) -> Moves:
        try:
            return Moves.named(self.cleaned_data["moves"])
        except ValueError as error:
            raise forms.ValidationError(worded(error)) from None

    @property
    def lexicon(self) -> BuiltIn:
        return LISTS[self.cleaned_data["list"]]


class PairsForm(SolvingForm):
    """A sheet asked for by its pairs: puzzles=cat-dog,cold-warm."""

    puzzles = text_field()


def opened(packed: str) -> Sheet:
    """The sheet in a link, or an InputError. One of an old format may be longer once repacked."""
    sheet = unpack_sheet(packed)
    if not (fits_in_links(packed) and fits(pack_sheet(sheet))):
        raise InputError("It is too long to fit in a link.")
    return sheet


def fits_in_links(packed: str) -> bool:
    """Whether every link to a sheet fits, with the longest title and every switch."""
    return fits(packed + "x" * (MAX_TITLE * 12 + 100))


def one_line(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))
