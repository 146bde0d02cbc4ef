"""The interview problem's form: a pasted test case, or its three parts. English only."""

from laddersite.core.forms import TypedForm, text_field
from laddersite.learn.pasted_case import NAME, check_brackets, items, read_case
from solver.lexicons import Lexicon
from solver.search.question import Question
from solver.words import word_length

MAX_CHARACTERS = 500_000
ANY_WORD = Lexicon(())


class InterviewForm(TypedForm):
    case = text_field()
    begin = text_field()
    end = text_field()
    words = text_field()

    question: Question  # Set if the form is valid.

    def clean(self) -> None:
        if self.typed["case"].strip():
            question = self.read("case", question_in)
        else:
            begin = self.read("begin", lambda text: read_end(text, "begin"))
            end = self.read("end", lambda text: read_end(text, "end", begin))
            words = self.read("words", lambda text: read_words(text, begin)) if begin else None
            question = Question(begin, end, words) if begin and end and words is not None else None
        if question:
            self.question = question

    def params(self) -> dict[str, str]:
        """The parameters that ask again, in the way that was used."""
        names = ["case"] if self.typed["case"].strip() else ["begin", "end", "words"]
        return {name: self.typed[name] for name in names}


def question_in(case: str) -> Question:
    begin, end, words = read_case(within_limit(case))
    begin = read_end(begin, "begin")
    return Question(begin, read_end(end, "end", begin), same_length(words, begin))


def read_end(text: str, which: str, begin: str | None = None) -> str:
    if not text:
        raise ValueError(f"Enter the {which} word.")
    word = ANY_WORD.read(text)
    if word == begin:
        raise ValueError(f"Both ends are “{word}”. The problem needs two different words.")
    if begin:
        check_length(word, begin)
    return word


def read_words(text: str, begin: str) -> Lexicon:
    check_brackets(within_limit(text))
    name = NAME.match(text)  # wordList =
    return same_length(items(text[name.end() :] if name else text), begin)


def same_length(texts: list[str], begin: str) -> Lexicon:
    """All of the words: none is taken for a heading, and none is passed over."""
    words = list(map(ANY_WORD.read, texts))
    for word in words:
        check_length(word, begin)
    return Lexicon(words)


def check_length(word: str, begin: str) -> None:
    if word_length(word) != word_length(begin):
        raise ValueError(
            f"“{word}” has length {word_length(word)} and “{begin}” has length "
            f"{word_length(begin)}. In this problem every word has the same length."
        )


def within_limit(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise ValueError(f"That is too long. Use {MAX_CHARACTERS:,} characters at most.")
    return text
