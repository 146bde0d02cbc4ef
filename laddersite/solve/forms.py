"""The solver's form, and the form for words to put in order."""

from collections.abc import Sequence

from django import forms
from django.core.files.uploadedfile import UploadedFile

from laddersite.core.forms import TypedForm, list_field, number_field, text_field
from laddersite.core.links import Params
from laddersite.core.params import is_on
from laddersite.core.wording import gettext, gettext_lazy
from laddersite.lists.forms import QuestionForm
from solver.languages import Size
from solver.lexicons import LISTS, BuiltIn, Lexicon, list_of
from solver.reading.report import SkipReason
from solver.reading.wordlist import WordList, read_order
from solver.search.order import MAX_JUMBLED, Jumble, read_jumble
from solver.search.shape import SHAPE_STEPS, read_pattern, read_via, shape_of
from solver.steps import Moves
from solver.words import SEPARATORS, tidy, without_accents

NO_PAGE = gettext_lazy("The page must be a whole number, 1 or more.")
NO_SHAPE = {"steps": "", "pattern": "", "via": ""}
MAX_ORDER_TEXT = 2_000


class SolveForm(QuestionForm):
    steps = number_field("steps", SHAPE_STEPS, initial=None)
    pattern = text_field()
    via = text_field()
    page = forms.IntegerField(
        min_value=1, initial=1, error_messages={"invalid": NO_PAGE, "min_value": NO_PAGE}
    )

    def __init__(self, params: Params, file: UploadedFile | None = None) -> None:
        super().__init__(params, file)
        self.typed["nudge"] = "1" if is_on(params, "nudge") else ""
        if params.get("steps") == "" and not self.typed["pattern"].strip(", "):
            self.typed["pattern"] = ""  # "The fewest" was chosen, and the boxes left empty.

    def is_answerable(self) -> bool:
        """Whether there is no error, or only one in the page number."""
        return self.errors.keys() <= {"page"}

    @property
    def page_asked(self) -> int:
        return int(self.cleaned_data.get("page", 1))

    def params(self) -> dict[str, str]:
        return super().params() | self.shape_params()

    def whole_params(self) -> dict[str, str]:
        return super().whole_params() | self.shape_params()

    def shape_params(self) -> dict[str, str]:
        steps, pattern, via = self.question.shape
        given = {"steps": "" if pattern else str(steps or ""), "pattern": ",".join(pattern)}
        return given | {"via": ",".join(via)}

    def clean(self) -> None:
        super().clean()
        if self.errors.keys() & {"start", "end", "moves"}:
            return  # Without these, we don't know how long a rung should be.
        steps = self.cleaned_data.get("steps")
        if steps or self.typed["pattern"] or self.typed["via"]:
            start, end, words, moves = self.question[:4]
            lengths = moves.lengths(start)
            via = self.read("via", lambda text: read_via(text, words, lengths, (start, end))) or ()
            pattern = self.read("pattern", lambda text: read_pattern(text, words, lengths)) or ()
            if shape := self.read("pattern", lambda _: shape_of(steps, pattern, via)):
                self.question = self.question._replace(shape=shape)
                self.typed["steps"] = self.typed["steps"] or str(shape.steps or "")


def answered(params: Params) -> str:
    """A question's ends, steps, pattern and via, for a hidden field of the result's form."""
    ends = sorted(tidy(params.get(name, "")) for name in ("start", "end"))
    shape = (params.get(name, "").strip(", ") for name in NO_SHAPE)
    return ";".join([" ".join(ends), *shape])


def is_new_pair(params: Params) -> bool:
    """Whether a result's form came back with other ends, but the old pair's steps and rungs."""
    old_ends, _, old_shape = params.get("answered", "").partition(";")
    ends, _, shape = answered(params).partition(";")
    return ends != old_ends and shape == old_shape


def swapped(params: Params) -> dict[str, str]:
    """The same question from its other end."""
    return {
        **params,
        "start": params.get("end", ""),
        "end": params.get("start", ""),
        "pattern": ",".join(params.get("pattern", "").split(",")[::-1]),
        "via": ",".join(SEPARATORS.split(params.get("via", "").strip())[::-1]),
    }


class OrderForm(TypedForm):
    words = text_field()
    moves = text_field()
    accents = text_field()
    list = list_field(Size.ALL)  # Only its language matters: the words need not be listed.

    reading = text_field()

    ignores_accents = False
    as_read: WordList  # Set if the words could be read.

    @property
    def lexicon(self) -> BuiltIn:
        return list_of(LISTS[self.cleaned_data["list"]].language, Size.ALL)

    def jumble(self) -> Jumble:
        plain = without_accents if self.ignores_accents else str
        return Jumble(self.cleaned_data["words"], self.cleaned_data["moves"], plain)

    def clean(self) -> None:
        self.ignores_accents = self.typed["accents"].lower() == "ignore"
        words = self.read("words", self.read_words)
        self.cleaned_data |= {"words": words, "moves": self.read("moves", Moves.named)}
        if words and not self.errors:
            self.typed["list"] = self.lexicon.name
            self.restore_accents(words)

    def read_words(self, text: str) -> Sequence[str]:
        """The words, or an error that names one which is no word or is there twice."""
        if len(text) > MAX_ORDER_TEXT:
            raise ValueError(
                gettext("That is too many words. Enter %(most)s at most.", most=MAX_JUMBLED)
            )
        self.as_read = read_order(text, self.typed["reading"])
        lost = self.as_read.left_out.texts(SkipReason.REPEAT, *(x for x in SkipReason if x.is_loss))
        words = Lexicon((), ignore_accents=self.ignores_accents)
        return read_jumble(" ".join([*self.as_read.words, *lost]), words)

    def restore_accents(self, words: Sequence[str]) -> None:
        """Show leon as león, where the language's accents can be left out."""
        has_none = all(word == without_accents(word) for word in words)
        if self.lexicon.ignores_accents and (has_none or self.ignores_accents):
            self.ignores_accents = True
            self.cleaned_data["words"] = [real_spelling(word, self.lexicon) for word in words]


def real_spelling(word: str, lexicon: Lexicon) -> str:
    real = lexicon.real(word)
    return real if without_accents(real) == word else word
