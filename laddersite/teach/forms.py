"""The forms that ask for a new worksheet."""

from collections.abc import Iterable, Mapping

from django import forms
from django.core.files.uploadedfile import UploadedFile

from laddersite.core.forms import list_field, number_field, text_field
from laddersite.core.links import Params
from laddersite.core.params import is_on
from laddersite.core.sheet_look import LookForm
from laddersite.core.wording import gettext, gettext_lazy, theme_label, worded
from laddersite.lists.submitted import mark, uploaded_text
from laddersite.lists.wording import code_page_sentence, sheet_sentence
from solver.languages import Size
from solver.lexicons import LISTS, BuiltIn
from solver.puzzles.generate import LENGTHS, STEPS
from solver.steps import Moves
from solver.worksheets.ages import AGES
from solver.worksheets.maker import MAX_TEXT, SheetRequest
from solver.worksheets.recipe import PICTURE_THEME, Recipe, read_pairs_text
from solver.worksheets.sheet import MAX_LADDERS

TICKED_AT_FIRST = {"clues": "1", "moves": "resize"}
COUNTS = range(1, MAX_LADDERS + 1)
WAYS = {
    "generate": gettext_lazy("Choose for me"),
    "pairs": gettext_lazy("My word pairs"),
    "ladders": gettext_lazy("My whole ladders"),
    "spelling": gettext_lazy("My spelling list"),
}
TYPED_WAYS = ("pairs", "ladders", "spelling")  # Each has a text box of the same name.
AGE_LABELS = {
    # Translators: An age group, in years.
    str(years): gettext_lazy("%(low)s to %(high)s", low=group.youngest, high=group.oldest)
    for years, group in AGES.items()
}


def choice_field(labels: Mapping[str, str], message: str, initial: str) -> forms.ChoiceField:
    return forms.ChoiceField(
        choices=list(labels.items()), initial=initial, error_messages={"invalid_choice": message}
    )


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


class MakerForm(SolvingForm):
    """The maker: where the ladders come from, and how the sheet looks."""

    way = choice_field(WAYS, gettext_lazy("Choose where the ladders come from."), "generate")
    age = choice_field(AGE_LABELS, gettext_lazy("Choose one of the ages."), str(Recipe().age))
    theme = text_field()
    earlier = text_field()
    count = number_field("ladders", COUNTS, None)
    length = number_field("letters", LENGTHS, None)
    steps = number_field("steps", STEPS, None)
    pairs = text_field()
    ladders = text_field()
    spelling = text_field()
    file = text_field()  # For its errors.

    def __init__(self, params: Params, file: UploadedFile | None = None) -> None:
        super().__init__(params)
        self.upload, self.file_encoding = file, params.get("file_encoding", "")
        self.about_file = ""  # A sentence on its sheet or its code page.
        self.typed["foreign"] = "1" if is_on(params, "foreign") else ""
        if (self.typed["way"], self.typed["theme"]) == ("generate", PICTURE_THEME):
            self.typed["pictures"] = "1"
        # This button accepts a sheet with something left out. Its value is the reading shown.
        self.carries_on = "carry_on" in params
        self.typed["reading"] = params.get("carry_on" if self.carries_on else "reading", "")
        self.keeps_nonsense = is_on(params, "as_typed")
        # The box shows the list as we read it. Unless that was edited, Carry on and the buttons
        # for other readings work on the text that the teacher first brought.
        way, brought = self.typed["way"], params.get("brought")
        is_unchanged = way in TYPED_WAYS and params.get("chosen_for") == mark(self.typed[way])
        if brought and is_unchanged and (self.carries_on or "reading" in params):
            self.typed[way] = brought

    def clean(self) -> None:
        if (file := self.upload) and self.typed["way"] in TYPED_WAYS:
            self.read("file", lambda _: self.take_file(file))

    def take_file(self, file: UploadedFile) -> None:
        """Put the upload's text in the box."""
        text, code_page, sheet = uploaded_text(file, self.file_encoding)
        self.about_file = sheet_sentence(sheet) or code_page_sentence(code_page)
        if len(text) > MAX_TEXT:
            raise ValueError(gettext("That file has more than a sheet holds. Use a shorter one."))
        self.typed[self.typed["way"]], self.carries_on = text, False

    def clean_theme(self) -> str:
        theme: str = self.cleaned_data["theme"]
        if theme not in ("", PICTURE_THEME) and not theme_label(theme):
            raise forms.ValidationError(gettext("Choose one of the themes."))
        return theme

    def request(self) -> SheetRequest:
        data = self.cleaned_data
        is_chosen = data["way"] == "generate"  # The other ways hide the theme and the letters.
        recipe = Recipe(
            age=int(data["age"]),
            theme=data["theme"] if is_chosen else "",
            length=(data["length"] or 0) if is_chosen else 0,
            steps=data["steps"] or 0,
            moves=data["moves"],
            earlier=read_pairs_text(data["earlier"]) if is_chosen else (),
        )
        return SheetRequest(
            way=data["way"],
            text=self.typed.get(data["way"], ""),
            reading=self.typed["reading"],
            count=data["count"] or recipe.group.ladders,
            recipe=recipe,
            lexicon=self.lexicon,
            clued=self.supports().clues,
            is_foreign=bool(self.typed["foreign"]) and data["way"] in ("ladders", "spelling"),
            keeps_nonsense=self.keeps_nonsense,
        )

    def add_problems(self, sentences: Iterable[str]) -> None:
        """Show what could not be made, beside the field that asked for it."""
        way = self.typed["way"]
        for sentence in sentences:
            self.add_error(way if way in self.fields else "count", sentence)
