"""Two words and their options: the form behind results, puzzles and the projector."""

from django.core.files.uploadedfile import UploadedFile

from laddersite.core.forms import TypedForm, list_field, text_field
from laddersite.core.limits import MAX_NAMED
from laddersite.core.links import Params, question_params
from laddersite.core.params import is_on
from laddersite.core.wording import gettext, worded
from laddersite.lists.submitted import OwnList, SubmittedList
from solver.errors import InputError
from solver.languages import Size
from solver.lexicons import Lexicon, lexicon
from solver.search.own_work import check_work
from solver.search.question import Question
from solver.steps import CLASSIC, Moves
from solver.words import split_words, tidy, word_length


class QuestionForm(TypedForm):
    start = text_field()
    end = text_field()
    list = list_field(Size.ALL)
    moves = text_field()
    avoid = text_field()
    extra = text_field()
    words = text_field()

    question: Question  # Set if both ends could be read.
    own: OwnList | None = None
    needs_resize = False  # The ends differ in length.
    needs_own_list = False  # An end is in an alphabet that our lists do not have.

    def __init__(self, params: Params, file: UploadedFile | None = None) -> None:
        super().__init__(params)
        self.submitted = SubmittedList(params, file)
        self.typed["clean"] = "1" if is_on(params, "clean") else ""
        self.typed["accents"] = self.submitted.accents
        self.misfits: list[str] = []  # Words to avoid or allow, of the wrong length.
        self.is_own = self.submitted.is_given or is_on(params, "own")

    def params(self) -> dict[str, str]:
        """The parameters that ask the question again, its page aside. Of an own list they have
        only the words that this question can use, which is all that a shared link needs."""
        return question_params(self.question) | (self.own.params() if self.own else {})

    def whole_params(self) -> dict[str, str]:
        """The same with all of an own list as it was brought, ready for any other question."""
        return question_params(self.question) | (self.submitted.params() if self.own else {})

    def clean(self) -> None:
        list_name = self.cleaned_data.get("list", self.initial_of("list"))
        words = Lexicon(()) if self.is_own else lexicon(list_name)
        moves = self.read("moves", Moves.named) or CLASSIC
        start, end = self.read_ends(words)
        if start and end:
            self.check_ends(start, end, moves)
        lengths = moves.lengths(start or end or "")
        if self.is_own:
            wanted = lengths if start and end else None
            self.own = self.read("words", lambda _: self.submitted.read(wanted))
        if self.own:
            words = self.own.lexicon
            start, end = self.read_ends(words)  # KIZ is kız if the list is Turkish.
        avoid, extra = (self.read_named(name, words, lengths) for name in ("avoid", "extra"))
        if start and end:
            clean = bool(self.typed["clean"])
            self.question = Question(start, end, words, moves, avoid, extra, clean)
        if (own := self.own) and not self.errors:
            self.read("words", lambda _: check_work(self.question, own.budget))

    def check_ends(self, start: str, end: str, moves: Moves) -> None:
        try:
            moves.check_ends(start, end)
        except InputError as error:
            self.needs_resize = True
            self.add_error("end", worded(error))

    def read_named(self, name: str, words: Lexicon, lengths: range) -> tuple[str, ...]:
        """Words to avoid, or extra words: those that could be on the ladder."""
        named = self.read(name, lambda text: named_words(text, words)) or ()
        self.misfits += (word for word in named if word_length(word) not in lengths)
        return tuple(word for word in named if word_length(word) in lengths)

    def read_ends(self, words: Lexicon) -> tuple[str | None, str | None]:
        no_start, no_end = gettext("Enter a start word."), gettext("Enter an end word.")
        start = self.read("start", lambda text: self.read_end(text, no_start, words))
        return start, self.read("end", lambda text: self.read_end(text, no_end, words))

    def read_end(self, text: str, if_empty: str, words: Lexicon) -> str:
        if not tidy(text):
            raise ValueError(if_empty)
        try:
            return words.read(text)
        except InputError as error:
            self.needs_own_list |= error.code == "alphabet"
            raise


def named_words(text: str, words: Lexicon) -> tuple[str, ...]:
    """The different words in a box, as the list spells them, or a ValueError if too many."""
    if not text:
        return ()
    if len(text) > MAX_NAMED * 100:
        raise ValueError(gettext("That is too many words. Enter %(most)s at most.", most=MAX_NAMED))
    named = tuple(dict.fromkeys(map(words.spell, split_words(text))))
    if len(named) > MAX_NAMED:
        raise ValueError(
            gettext(
                "That is %(count)s words. Enter %(most)s at most.", count=len(named), most=MAX_NAMED
            )
        )
    return named
