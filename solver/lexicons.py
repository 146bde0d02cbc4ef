"""Lexicons: the words that may be rungs, from one of our lists or from anyone's own."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, groupby

from solver.errors import InputError, PluralInputError, shortened
from solver.languages import ENGLISH, LANGUAGES, TURKISH, Language, Size
from solver.once import once
from solver.words import (
    MAX_LETTERS,
    NO_WORDS,
    is_word,
    read_word,
    split_words,
    tidy,
    undotted,
    without_accents,
    word_length,
)


class Lexicon:
    """A list of any words. Entries that are not one word of 1 to 10 letters are left out.

    >>> sorted(Lexicon(["Año", "ano", "x-ray"]))
    ['ano', 'año']

    Where accents make no difference, spellings that differ only by them are one word. The lexicon
    holds its usual spelling, which for an own list is the first.

    >>> words = Lexicon(["papá", "papa", "león"], ignore_accents=True)
    >>> list(words), words.spell("leon"), words.spell("papa"), words.usual("papa")
    (['león', 'papá'], 'león', 'papa', 'papá')
    """

    name = ""  # Only a built-in list has one.
    min_letters, max_letters = 1, MAX_LETTERS
    is_always_clean = has_rare_words = False
    also_offensive = NO_WORDS  # Besides its language's.

    def __init__(
        self,
        words: Iterable[str],
        *,
        language: Language = ENGLISH,
        ignore_accents: bool = False,
        offensive: frozenset[str] = NO_WORDS,
    ) -> None:
        self.also_offensive = offensive
        self.language, self.ignores_accents = language, ignore_accents
        texts = split_words(words) if isinstance(words, str) else words
        tidied = filter(is_word, map(tidy, map(undotted, texts) if language is TURKISH else texts))
        spellings: dict[str, list[str]] = {}
        for word in dict.fromkeys(tidied) if ignore_accents else ():
            spellings.setdefault(without_accents(word), []).append(word)
        self.spellings: Mapping[str, Sequence[str]] = spellings
        self.by_length = by_length([same[0] for same in spellings.values()] or tidied)

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str):
            return False
        same_length = self.of_length(word_length(word))
        return word in same_length or (self.ignores_accents and self.usual(word) in same_length)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self.of_lengths(self.by_length), key=self.alphabetical))

    def __len__(self) -> int:
        return sum(map(len, self.by_length.values()))

    @cached_property
    def offensive(self) -> frozenset[str]:
        """The words that a clean ladder on this list leaves out."""
        ours = self.language.offensive
        return ours | self.also_offensive if self.also_offensive else ours

    def with_words(self, words: Iterable[str], ignore_accents: bool) -> "Lexicon":
        """An own list with this one's language and filter."""
        return Lexicon(
            words, language=self.language, ignore_accents=ignore_accents, offensive=self.offensive
        )

    def of_length(self, length: int) -> frozenset[str]:
        return self.by_length.get(length, NO_WORDS)

    def of_lengths(self, lengths: Iterable[int]) -> Iterator[str]:
        return chain.from_iterable(map(self.of_length, lengths))

    def plain(self, word: str) -> str:
        """The letters that count in a step. Compare words by these."""
        return without_accents(word) if self.ignores_accents else word

    def alphabetical(self, word: str) -> str:
        """A key that sorts words."""
        return self.plain(word)

    def usual(self, word: str) -> str:
        """The spelling in which the lexicon holds a word: papá for papa."""
        return self.spellings.get(self.plain(word), (word,))[0] if self.ignores_accents else word

    def real(self, word: str) -> str:
        """The word itself if it is a real spelling, and otherwise its usual one."""
        return word if word in self.spellings.get(self.plain(word), ()) else self.usual(word)

    def spell(self, text: str) -> str:
        """The word in `text` as this lexicon would spell it, whatever its length."""
        return self.real(read_word(undotted(text) if self.language is TURKISH else text))

    def read(self, text: str) -> str:
        """The word in `text`, fit to be the end of a ladder, or an InputError."""
        if text in self.by_length.get(len(text), NO_WORDS):
            return text
        word = self.spell(text)
        if not self.min_letters <= word_length(word) <= self.max_letters:
            raise PluralInputError(
                "“%(word)s” has %(count)s letter. Enter a word of %(low)s to %(high)s letters.",
                "“%(word)s” has %(count)s letters. Enter a word of %(low)s to %(high)s letters.",
                word_length(word),
                word=shortened(word),
                low=self.min_letters,
                high=self.max_letters,
            )
        return word


class BuiltIn(Lexicon):
    """One of a language's lists. Its words are read on first use."""

    min_letters = 2

    def __init__(self, language: Language, size: Size) -> None:
        self.language, self.size, self.name = language, size, language.lists[size]
        self.max_letters, self.ignores_accents = language.max_letters, bool(language.accented)
        self.has_rare_words = size in (Size.ALL, Size.MODERN)
        self.is_always_clean = not self.has_rare_words

    def __repr__(self) -> str:
        return f"<Lexicon {self.name}>"

    def __reduce__(self) -> tuple[Callable[[str], "BuiltIn"], tuple[str]]:
        return lexicon, (self.name,)

    @cached_property
    def base(self) -> "BuiltIn | None":
        """The list that this one's file adds to, if any."""
        return list_of(self.language, Size.ALL) if self.size is Size.MODERN else None

    @cached_property
    def added(self) -> frozenset[str]:
        """The words that it adds to its base."""
        return frozenset(self.file_words() if self.base else ())

    @cached_property
    def by_length(self) -> dict[int, frozenset[str]]:  # type: ignore[override]
        if base := self.base:
            return by_length([*self.added, *base.of_lengths(base.by_length)], len)
        return by_length(self.file_words(), len)

    @cached_property
    def spellings(self) -> Mapping[str, Sequence[str]]:  # type: ignore[override]
        return self.language.spellings

    def file_words(self) -> list[str]:
        return [line.partition(" ")[0] for line in self.language.lines(f"{self.size}.txt")]

    def plain(self, word: str) -> str:
        return self.language.plain(word)

    def alphabetical(self, word: str) -> str:
        return self.language.alphabetical(word)

    def usual(self, word: str) -> str:
        plain = self.plain(word) if self.ignores_accents else word
        if spellings := self.spellings.get(plain):
            return spellings[0]
        # A listed word with no entry there has no accent: cása is casa. A name keeps its own.
        return plain if plain == word or plain in list_of(self.language, Size.ALL) else word

    def spell(self, text: str) -> str:
        typed = read_word(text)
        word = self.language.written(typed)
        if word and not self.plain(word).strip(self.language.alphabet):
            return self.real(word)
        if self.language.drops_accents:
            raise InputError(
                "“%(word)s” has letters outside a to z. "
                "Use English letters, or your own word list.",
                code="alphabet",
                word=shortened(typed),
            )
        raise InputError(
            "“%(word)s” has a letter that this language lacks. "
            "Check the spelling, or use your own word list.",
            code="alphabet",
            word=shortened(typed),
        )


LISTS = {
    name: BuiltIn(language, Size(size))
    for language in LANGUAGES.values()
    for size, name in language.lists.items()
}


def lexicon(name: str = "all") -> BuiltIn:
    """The built-in list of this name."""
    if name not in LISTS:
        *others, last = LANGUAGES.get(name.partition("-")[0], ENGLISH).lists.values()
        raise InputError(
            "There is no list “%(name)s”. Choose %(others)s or %(last)s.",
            name=shortened(name),
            others=", ".join(others),
            last=last,
        )
    return LISTS[name]


def list_of(language: Language, size: Size) -> BuiltIn:
    return LISTS[language.lists[size]]


def lists_of(language: Language) -> list[BuiltIn]:
    """A language's lists, smallest first."""
    return [list_of(language, size) for size in Size if size in language.lists]


def larger_lists(words: Lexicon) -> list[BuiltIn]:
    """The built-in lists that hold this one, smallest first."""
    if not isinstance(words, BuiltIn):
        return []
    lists = lists_of(words.language)
    return lists[lists.index(words) + 1 :]


def judge(words: Lexicon) -> Lexicon:
    """The list that judges rungs in this list's puzzles: the largest that holds it."""
    return [words, *larger_lists(words)][-1]


def is_rare(word: str, language: Language) -> bool:
    """Whether a word is neither a common one nor one of the everyday modern ones."""
    if word in list_of(language, Size.COMMON):
        return False
    return Size.MODERN not in language.lists or word not in list_of(language, Size.MODERN).added


def is_base(word: str, language: Language) -> bool:
    """Whether a word is no inflection: by its meaning if it has one, or else by its ending."""
    if meaning := language.meanings.get(word):
        return not meaning.base
    word, common = language.plain(word), list_of(language, Size.COMMON)
    stems = [word.removesuffix(suffix) for suffix in language.suffixes if word.endswith(suffix)]
    bases = {stem + ending for stem in stems for ending in language.base_endings}
    undoubled = {stem[:-1] for stem in stems}  # hop for hopped
    return not any(base in common for base in (bases | undoubled) - {word})


def count_listed(words: Iterable[str], language: Language, size: Size) -> int:
    """How many of a few words are in one of a language's lists, without loading it as a lexicon."""
    return sum(f"\n{language.plain(word)}\n" in plain_words(language, size) for word in words)


@once
def plain_words(language: Language, size: Size) -> str:
    """A list, a word a line. As a set it would take 20 times the memory."""
    return language.plain("\n".join(["", *language.lines(f"{size}.txt"), ""]).replace(" ", "\n"))


def by_length(
    words: Iterable[str], length_of: Callable[[str], int] = word_length
) -> dict[int, frozenset[str]]:
    lengths = groupby(sorted(words, key=length_of), length_of)
    # A frozenset made from a set gets a table of the right size, which is often half as large.
    return {length: frozenset(set(same)) for length, same in lengths if length <= MAX_LETTERS}
