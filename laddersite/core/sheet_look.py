"""A sheet's look: the title and supports, which a link gives as parameters beside `sheet=`."""

from django import forms

from laddersite.core.forms import TypedForm, text_field
from laddersite.core.links import Params
from laddersite.core.params import is_on, no_hints
from laddersite.core.wording import gettext
from solver.worksheets.sheet import Supports

MAX_TITLE = 80
# The order is that of a link, and a sheet's version is a checksum of its link.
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


def one_line(text: str) -> str:
    """Typed text with single spaces, and nothing that cannot be printed."""
    return "".join(filter(str.isprintable, " ".join(text.split())))
