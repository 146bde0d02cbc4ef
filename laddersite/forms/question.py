"""The one form behind the result page, the JSON and puzzles: two words and their options."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from django import forms
from django.core.files.uploadedfile import UploadedFile

import solver
from laddersite.forms.base import TypedForm, list_field, text_field
from laddersite.limits import MAX_LIST, MAX_NAMED, PAGE_SIZE
from laddersite.links import Params, is_on
from solver import Lexicon, Solution
from solver.textfiles import decode
from solver.wordlist import WordList, read_list
from solver.words import check_same_length, counted, split_words, tidy

T = TypeVar("T")

TOO_LARGE = "Your list is larger than 5 MB. Use a shorter one, or only the length that you need."
NO_PAGE = "The page must be a whole number, 1 or more."


@dataclass(frozen=True)
class Question:
    start: str
    end: str
    lexicon: Lexicon
    avoid: tuple[str, ...] = ()
    extra: tuple[str, ...] = ()
    clean: bool = False
    own: WordList | None = None
    page: int = 1

    @cached_property
    def is_english(self) -> bool:
        """Whether our meanings suit the list: an own list's pan may be Spanish bread."""
        sample = self.own.words[:50] if self.own else []
        return sum(word in solver.lexicon("all") for word in sample) >= 0.9 * len(sample)

    def params(self) -> dict[str, str]:
        """The parameters that ask this question, its page aside."""
        return {
            "start": self.start,
            "end": self.end,
            "list": "" if self.lexicon.name == "all" else self.lexicon.name,
            "avoid": ",".join(self.avoid),
            "extra": ",".join(self.extra),
            "clean": "1" if self.clean else "",
            "words": ",".join(self.own.words) if self.own else "",
        }

    def solve(self, clean: bool = False) -> Solution:
        clean = clean or self.clean
        return solver.solve(self.start, self.end, self.avoid, self.extra, clean, self.lexicon)


class QuestionForm(TypedForm):
    start = text_field()
    end = text_field()
    list = list_field("all")
    avoid = text_field()
    extra = text_field()
    words = text_field()
    page = forms.IntegerField(
        min_value=1, initial=1, error_messages={"invalid": NO_PAGE, "min_value": NO_PAGE}
    )

    question: Question

    def __init__(self, params: Params, file: UploadedFile | None = None) -> None:
        super().__init__(params)
        self.file = file
        self.typed["clean"] = "1" if is_on(params, "clean") else ""
        self.is_own = bool(file or self.typed["words"].strip() or is_on(params, "own"))

    def answer(self) -> Solution | None:
        """The solution, or None with the reason among the form's problems."""
        if not self.is_valid():
            return None
        found = self.question.solve()
        if self.question.page > (last := page_count(found)):
            has = counted(last, "page") if last < 10**15 else "fewer pages"
            self.add_error("page", f"That page is past the end. This result has {has}.")
            return None
        return found

    def clean(self) -> None:
        data: dict[str, Any] = self.cleaned_data
        lexicon = Lexicon(()) if self.is_own else solver.lexicon(data.get("list", "all"))
        start = self.read("start", lambda text: read_end(text, "a start", lexicon))
        end = self.read("end", lambda text: read_end(text, "an end", lexicon))
        if start and end:
            self.read("end", lambda _: check_same_length(start, end))
        length = len(start or end or "")
        avoid = self.read("avoid", lambda text: read_named(text, lexicon, length))
        extra = self.read("extra", lambda text: read_named(text, lexicon, length))
        own = None
        if self.is_own:
            own = self.read("words", lambda text: self.read_own(text, start, end))
        if start and end and not self.errors:
            self.question = Question(
                start=start,
                end=end,
                avoid=avoid or (),
                extra=extra or (),
                clean=bool(self.typed["clean"]),
                lexicon=Lexicon(own.words) if own else lexicon,
                own=own,
                page=data["page"],
            )

    def read(self, name: str, reader: Callable[[str], T]) -> T | None:
        """What `reader` makes of a field; its ValueError becomes the field's error."""
        try:
            return reader(self.cleaned_data[name]) if name in self.cleaned_data else None
        except ValueError as error:
            self.add_error(name, str(error))
            return None

    def read_own(self, text: str, start: str | None, end: str | None) -> WordList | None:
        """The uploaded list, or else the pasted one. An upload stays in the form as text."""
        if (self.file.size or 0 if self.file else len(text.encode())) > MAX_LIST:
            raise ValueError(TOO_LARGE)
        if self.file:
            text = self.typed["words"] = decode(self.file.read())
        if not text.strip():
            raise ValueError("Your list is empty. Paste your words, or choose a file.")
        if not (start and end):
            return None
        own = read_list(text, len(start), ends=(start, end))
        if not own.words:
            raise ValueError(
                f"Your list has no words of {counted(len(start), 'letter')}. A result keeps only "
                "the words of its own length, so you may need to paste or upload the list again."
            )
        if len(text.encode()) + text.count("\n") > MAX_LIST:  # It must fit when posted with CRLF.
            self.typed["words"] = ",".join(own.words)
        return own


def read_end(text: str, which: str, lexicon: Lexicon) -> str:
    if not tidy(text):
        raise ValueError(f"Enter {which} word.")
    return lexicon.read(text)


def read_named(text: str, lexicon: Lexicon, length: int) -> tuple[str, ...]:
    """Words to avoid, or extra words: each once, and only those of the ladder's length."""
    if not text:
        return ()
    if len(text) > MAX_NAMED * 100:
        raise ValueError(f"That is too many words. Enter {MAX_NAMED} at most.")
    words = tuple(dict.fromkeys(map(lexicon.spell, split_words(text))))
    if len(words) > MAX_NAMED:
        raise ValueError(f"That is {len(words):,} words. Enter {MAX_NAMED} at most.")
    return tuple(word for word in words if len(word) == length)


def page_count(found: Solution) -> int:
    return max(1, -(-found.count // PAGE_SIZE))
