"""The words that may share a sheet with a spelling list, and which of them are a step apart."""

from collections.abc import Callable, Iterable, Set
from dataclasses import replace
from functools import cache, partial
from itertools import islice

from solver.languages import Language, Size
from solver.lexicons import Lexicon, is_base, judge, list_of
from solver.long_steps import long_step, shared_start
from solver.once import once
from solver.search.graphs import Graph, neighbours
from solver.search.solution import graph_of
from solver.steps import Moves
from solver.words import MAX_LETTERS, NO_WORDS, word_length
from solver.worksheets.ages import AGES, vocabulary
from solver.worksheets.long_neighbours import LongNeighbours
from solver.worksheets.recipe import Recipe
from solver.worksheets.sheet import Sheet, SheetLadder
from solver.worksheets.word_forms import one_spelling, plain_words, roots, stems

LONG_WORD = 6  # Letters. Such a word may take long steps whatever the moves, or it would have none.
LONG_SLACK = 4  # Enough for "bicycle" to "uncle".
MAX_LONG_NEIGHBOURS = 12
FEW_NEIGHBOURS = 4  # A list word with fewer may keep only two letters of the word above it.
TELLING = 4  # Letters. A shorter word inside another is not given away: "at" in "cat".


class Near(dict[str, list[str]]):
    """Each word's neighbours, looked up when first asked for."""

    def __init__(self, find: Callable[[str], Iterable[str]]) -> None:
        self.find = find

    def __missing__(self, word: str) -> list[str]:
        self[word] = sorted(self.find(word))
        return self[word]


class SpellingWords:
    """A spelling list's words, and the words of ours that may join them in ladders."""

    def __init__(self, words: Set[str], language: Language, recipe: Recipe) -> None:
        self.words, self.language, self.moves = words, language, recipe.moves
        if language.is_built_in:
            self.source: Lexicon = list_of(language, Size.COMMON)
            self.easy = vocabulary(list_of(language, Size.EASY), recipe.group)
        else:
            self.source, self.easy = Lexicon(words, language=language), NO_WORDS
        # What our words must not be a form of, respell or contain.
        self.roots = NO_WORDS.union(*(roots(w, language) | stems(w, language) for w in words))
        self.spellings = {language.plain(word): one_spelling(word, language) for word in words}
        self.rivalled = {plain: one for plain, one in self.spellings.items() if plain != one}
        self.telling = [plain for plain in self.spellings if len(plain) >= TELLING]
        # Each word's neighbours: by the moves asked for, with resizing too, and by any step.
        self.short = Near(partial(self.one_step_from, moves=self.moves))
        self.resized = Near(partial(self.one_step_from, moves=self.moves._replace(resize=True)))
        self.long_in_list = LongNeighbours(filter(self.takes_long_steps, words), language)
        self.long = Near(self.any_step_from)
        # The search asks these many times over.
        self.graph = cache(self.graph_of_lengths)
        self.may_appear = cache(self.suits_the_list)
        self.shows_list_word = cache(self.has_list_word)
        self.has_telling_clue = cache(self.clue_has_list_word)

    def ways_to(self, word: str) -> list[Near]:
        """The steps with which to place a word of the list, the plainer first."""
        return [self.short, self.long] if self.takes_long_steps(word) else [self.short]

    def takes_long_steps(self, word: str) -> bool:
        """Whether a word may take long steps. A name may not: Monday would lose its capital."""
        is_unknown = len(word) <= self.language.max_letters and word not in judge(self.source)
        is_name = is_unknown and not self.language.clue(word)
        return not is_name and (self.moves.resize or word_length(word) >= LONG_WORD)

    def one_step_from(self, word: str, moves: Moves) -> Iterable[str]:
        graph = self.graph(moves, moves.lengths(word))
        return filter(self.may_appear, neighbours(graph, word))

    def graph_of_lengths(self, moves: Moves, lengths: range) -> Graph:
        """The graph of our words and the list's, of these lengths."""
        also = {word for word in self.words if word_length(word) in lengths}
        return graph_of(self.source, moves, "x" * lengths[0], also)

    def any_step_from(self, word: str) -> set[str]:
        """Its neighbours, the list's words that are a long step away, and the closest of ours."""
        found = {*self.resized[word], *self.long_in_list.of(word, LONG_SLACK)}
        if self.language.is_built_in:
            found.update(self.closest(word, long_neighbours(self.language, 3).of(word, LONG_SLACK)))
            if word in self.words and len(found) < FEW_NEIGHBOURS:
                far = self.closest(word, long_neighbours(self.language, 2).of(word, MAX_LETTERS))
                plain = self.language.plain
                found.update([w for w in far if long_step(plain(word), plain(w))][:FEW_NEIGHBOURS])
        return found

    def closest(self, word: str, others: Iterable[str]) -> list[str]:
        """A few of `others` that may appear: easy ones first, and then those that change least."""
        ranked = sorted(others, key=lambda w: (w not in self.easy, self.letters_moved(word, w), w))
        return [*islice(filter(self.may_appear, ranked), MAX_LONG_NEIGHBOURS)]

    def suits_the_list(self, word: str) -> bool:
        """Whether a word is clean, and no form or respelling of a list word: gray beside grey."""
        if word in self.source.offensive:
            return False
        if word in self.words:
            return True
        is_form = not self.roots.isdisjoint(roots(word, self.language))
        return not (is_form or self.respells_part(word))

    def respells_part(self, word: str) -> bool:
        """Whether it spells part of a list word the other way: favor beside favourite."""
        plain, ours = self.language.plain(word), one_spelling(word, self.language)
        return any(
            (ours in one and plain not in theirs) or (one in ours and theirs not in plain)
            for theirs, one in (self.rivalled if plain == ours else self.spellings).items()
        )

    def is_easy(self, word: str) -> bool:
        return word in self.words or word in self.easy

    def has_list_word(self, word: str) -> bool:
        """Whether a word of the list can be copied from it: appear from disappear."""
        return any(map(self.language.plain(word).__contains__, self.telling))

    def clue_has_list_word(self, word: str) -> bool:
        return gives_away(self.language.clue(word), self.spellings, self.language)

    def letters_moved(self, before: str, after: str) -> int:
        """About how many letters a step takes away or adds: 2 for dress and address."""
        old, new = self.language.plain(before), self.language.plain(after)
        kept = shared_start(old, new) + shared_start(old[::-1], new[::-1])
        return max(len(old) - kept, len(new) - kept, 1)


def gives_away(clue: str, words: Iterable[str], language: Language) -> bool:
    """Whether a clue prints one of these plainly spelled words."""
    return any(len(word) >= TELLING for word in plain_words(clue, language).intersection(words))


def with_spare_clue(sheet: Sheet, spare: str) -> Sheet:
    """A spelling sheet with `spare` in place of each clue that is missing or gives a word away."""
    list_words = {*map(sheet.language.plain, sheet.spelling)}

    def clued(ladder: SheetLadder) -> SheetLadder:
        clues = {word: ladder.clue(word) for word in ladder.words[1:] if word in sheet.spelling}
        bad = [
            w
            for w, clue in clues.items()
            if not clue or gives_away(clue, list_words, sheet.language)
        ]
        return replace(ladder, clues={**ladder.clues, **dict.fromkeys(bad, spare)})

    return sheet if sheet.is_foreign else sheet.with_ladders(*map(clued, sheet.ladders))


@once
def long_neighbours(language: Language, least_kept: int) -> LongNeighbours:
    """The long steps among the easy words that have a clue and are not inflections."""
    known = vocabulary(list_of(language, Size.EASY), AGES[max(AGES)])
    return LongNeighbours((word for word in known if is_base(word, language)), language, least_kept)
