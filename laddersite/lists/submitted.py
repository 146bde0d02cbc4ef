"""Someone's own list: as it was brought, and as it was read for one question.

A result's links and buttons carry the text as it was brought, so each page works out its report and
its other readings afresh. Its form has the plain form, which is what the next question is asked of.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from zlib import crc32

from django.core.files.uploadedfile import UploadedFile

from laddersite.core.errors import list_too_large
from laddersite.core.limits import MAX_LIST
from laddersite.core.links import Params
from laddersite.core.packing import is_packed, pack, unpack
from laddersite.core.wording import gettext, ngettext, page_language
from solver.languages import ENGLISH, LIST_LANGUAGES
from solver.lexicons import Lexicon
from solver.reading.files import FileText, read_file
from solver.reading.language import language_of
from solver.reading.lines import plain_text
from solver.reading.report import Reading
from solver.reading.wordlist import WordList, read_list
from solver.search.budget import Budget
from solver.search.own_work import budget_for, reading_work
from solver.words import MAX_TYPED, NO_WORDS

MAX_BOXED = 20_000  # Characters. A browser takes seconds to lay out a text box of megabytes.
# What is known of a list besides its text. `list_sheet` names the sheet of a workbook.
CHOICES = ("reading", "lang", "encoding", "list_name", "list_sheet")


@dataclass(frozen=True, slots=True)
class OwnList:
    """A list as it was read for one question."""

    text: str
    ends: tuple[str, ...]  # As typed.
    length: int | None  # None if words of any length can be rungs.
    found: WordList
    lexicon: Lexicon
    choices: Params
    budget: Budget  # What is left for building its graphs, and for trying it in other ways.

    def reread(self, reading: Reading) -> Iterable[str]:
        """Its words by another reading, or OutOfWork or an InputError."""
        self.budget.spend(reading_work(self.text))
        return read_list(self.text, self.length, self.ends, reading.name, self.found.work).words

    def params(self) -> dict[str, str]:
        """The words alone, and their language if they would not show it by themselves."""
        words, language = list(self.found.words or self.ends), self.lexicon.language
        return {
            "words": ",".join(words),
            "lang": "" if language_of(words) is language else language.code,
            "accents": "ignore" if self.lexicon.ignores_accents else "",
        }


class SubmittedList:
    """The list in a request: an upload, or else what is in the box, or else the one kept."""

    def __init__(self, params: Params, file: UploadedFile | None) -> None:
        self.file, self.file_encoding = file, params.get("file_encoding", "")
        words = params.get("words", "")
        self.sent = words if words.strip() else params.get("kept", "")
        self.is_given = bool(file or self.sent)
        self.text = "" if is_packed(self.sent) else plain_text(self.sent).rstrip()
        self.ends = tuple(params.get(name, "")[:MAX_TYPED] for name in ("start", "end"))
        self.choices = {name: params.get(name, "")[:MAX_TYPED] for name in CHOICES}
        self.chosen_for = params.get("chosen_for")  # The mark of the list that the form came with.
        self.accents = "ignore" if params.get("accents", "").strip().lower() == "ignore" else ""

    def read(self, lengths: range | None) -> OwnList | None:
        """The list for ladders of these `lengths`. With none, it is only loaded, to be kept."""
        self.load()
        if lengths is None:
            return None
        length = lengths[0] if len(lengths) == 1 else None
        budget = budget_for(self.text, lengths)
        found = read_list(self.text, length, self.ends, self.choices["reading"])
        if not (found.words or found.others):
            raise ValueError(no_words(length))
        language = LIST_LANGUAGES.get(self.choices["lang"], found.language)
        offensive = NO_WORDS if page_language() is ENGLISH else page_language().offensive
        words = Lexicon(
            found.words, language=language, ignore_accents=bool(self.accents), offensive=offensive
        )
        return OwnList(self.text, self.ends, length, found, words, self.choices, budget)

    def load(self) -> None:
        """Set `text` from a file or a packed list, and drop choices that were made for another."""
        if len(self.sent.encode()) > MAX_LIST:
            raise ValueError(list_too_large())
        # Only a browser without scripts sends both.
        if self.file and self.text and self.is_edited():
            raise ValueError(
                gettext(
                    "You gave both a file and a list in the box. Solve again to use the box, "
                    "or empty it and choose the file again."
                )
            )
        if self.file:
            self.load_file(self.file)
        elif is_packed(self.sent):
            self.text = unpack(self.sent)
        if not self.text.strip():
            raise ValueError(gettext("Your list is empty. Paste your words, or choose a file."))
        if not self.file and self.is_edited():
            self.choices = dict.fromkeys(CHOICES, "")

    def is_edited(self) -> bool:
        """Whether the form came with one list and now has another."""
        return self.chosen_for not in (None, mark(self.text))

    def load_file(self, file: UploadedFile) -> None:
        (self.text, code_page, sheet), self.sent = uploaded_text(file, self.file_encoding), ""
        if self.chosen_for is not None:
            self.choices = dict.fromkeys(CHOICES, "")
        name = (file.name or "")[:MAX_TYPED]
        self.choices |= {"encoding": code_page, "list_name": name, "list_sheet": sheet[:MAX_TYPED]}

    @cached_property
    def kept(self) -> str:
        """The list to send on: its text if that is short, and otherwise packed."""
        if is_packed(self.sent):
            return self.sent
        return self.text if len(self.text) <= MAX_BOXED else pack(self.text)

    def params(self) -> dict[str, str]:
        return {"words": self.kept, **self.choices, "accents": self.accents}


def uploaded_text(file: UploadedFile, code_page: str) -> FileText:
    """An upload's text, or a ValueError that says why it has none."""
    if (file.size or 0) > MAX_LIST:
        raise ValueError(list_too_large())
    return read_file(file.read(), code_page)


def mark(text: str) -> str:
    """A few characters that tell one text from another, whatever a browser does to line ends."""
    return f"{crc32(plain_text(text).strip().encode()):x}"


def no_words(length: int | None) -> str:
    if not length:
        return gettext("Your list has no words. Try another list.")
    return ngettext(
        "Your list has no words of %(count)s letter. Try other words, or another list.",
        "Your list has no words of %(count)s letters. Try other words, or another list.",
        length,
    )


def without_own_list(params: Params) -> dict[str, str]:
    """All that was typed in the form besides its list."""
    own = {"own", "ours", "words", "kept", "chosen_for", "accents", "file", "file_encoding"}
    return {name: value for name, value in params.items() if name not in (*own, *CHOICES)}
