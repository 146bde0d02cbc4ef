"""Choosing a sheet's ladders: those whose ends belong together first, then fresh ones."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, pairwise, tee
from random import Random

from solver.errors import InputError
from solver.lexicons import BuiltIn
from solver.steps import moves_of
from solver.words import Ladder
from solver.worksheets.age_graph import AgeGraph, age_graph
from solver.worksheets.ages import vocabulary, without_rare_words
from solver.worksheets.picture_ladders import picture_ladders
from solver.worksheets.recipe import PICTURE_THEME, Pair, Recipe, ends
from solver.worksheets.used_words import UsedWords

UNALTERED_THEME = "carroll"  # The theme whose ladders keep their author's rules, at any age.
NEAR_ENOUGH = 2  # Up to this misfit, a themed ladder beats one with unrelated ends.
MAX_SEARCHED = 150_000  # Words of the graph, times pairs to join. It bounds a sheet's work.


def choose_ladders(
    count: int, recipe: Recipe, lexicon: BuiltIn, chance: Random, beside: Sequence[Ladder] = ()
) -> list[Ladder]:
    """Up to `count` ladders that share no run of rungs, with each other or with those `beside`.

    A pair from an earlier sheet comes again only when there is no other, the oldest first.
    """
    used = UsedWords(lexicon.language, beside)
    batches: Iterable[Iterable[Ladder]]
    if recipe.theme == PICTURE_THEME:
        batches = picture_ladders(recipe, lexicon, chance)
    else:
        longest = max(recipe.group.longest, recipe.length)
        graph = age_graph(without_rare_words(lexicon), recipe.group, recipe.moves, longest)
        batches = CandidateLadders(recipe, graph, used, chance).batches(count)
    chosen = []
    for ladder in islice(freshest_first(batches, recipe.earlier, used), count):
        used.add(ladder)
        chosen.append(ladder)
    return sorted(chosen, key=len)


def freshest_first(
    batches: Iterable[Iterable[Ladder]], earlier: Sequence[Pair], used: UsedWords
) -> Iterator[Ladder]:
    """Each batch's ladders, first those that share no word with the sheet. Repeats come last."""
    when = {pair: order for order, pair in enumerate(earlier)}
    repeats = []
    for batch in batches:
        sharing = []
        for ladder in batch:
            if ends(ladder) in when:
                repeats.append(ladder)
            elif used.is_apart(ladder):
                yield ladder
            else:
                sharing.append(ladder)
        yield from filter(used.is_new, sharing)
    yield from filter(used.is_new, sorted(repeats, key=lambda ladder: when[ends(ladder)]))


def check_has_length(recipe: Recipe, lexicon: BuiltIn) -> None:
    """Raise an InputError if the list has no word of the length asked for."""
    lengths = set(map(len, vocabulary(lexicon, recipe.group)))
    if recipe.length not in (0, *lengths):
        raise InputError(
            "This word list has no words of %(length)s letters. Choose %(nearest)s letters.",
            length=recipe.length,
            nearest=min(lengths, key=lambda length: abs(length - recipe.length)),
        )


@dataclass(frozen=True, slots=True)
class CandidateLadders:
    """The ladders that fit a recipe."""

    recipe: Recipe
    graph: AgeGraph
    used: UsedWords
    chance: Random

    def batches(self, count: int) -> Iterator[Iterable[Ladder]]:
        """Batches of ladders, best first: those that suit the age, and then the others."""
        recipe, graph = self.recipe, self.graph
        if recipe.theme:
            ranked = sorted(self.related(), key=self.misfit)
            yield (each if self.used.is_apart(each) else self.rerouted(each) for each in ranked)
            return
        if recipe.moves.anagram:  # A theme's ladders seldom rearrange their letters.
            yield islice(filter(self.rearranges, self.walked(graph.bases)), (count + 1) // 2)
        related, again = tee(self.related())
        suited = (ladder for ladder in related if not self.misfit(ladder))
        met = {*chain(*recipe.earlier)}  # Avoided, or a small vocabulary would repeat itself.
        yield chain(
            suited, (each for each in self.walked(graph.pitched) if met.isdisjoint(ends(each)))
        )
        yield (ladder for ladder in again if self.misfit(ladder) <= NEAR_ENOUGH)
        yield self.walked(graph.bases)
        yield self.walked(frozenset(graph.merit))

    def related(self) -> Iterator[Ladder]:
        """Ladders between the pairs of the theme, or of any, in random order but new ones first."""
        recipe, graph, earlier = self.recipe, self.graph, set(self.recipe.earlier)
        themes = graph.language.themes
        themed = themes.get(recipe.theme, []) if recipe.theme else [*chain(*themes.values())]
        ladders = [
            ladder
            for ladder in self.chance.sample(themed, len(themed))
            if recipe.length in (0, len(ladder[0]))
            and all(end in graph.merit for end in ends(ladder))
        ]
        ladders.sort(key=lambda each: (ends(each) in earlier, self.hard_ends(each)))
        rerouted = map(self.rerouted, ladders[: MAX_SEARCHED // len(graph.merit)])
        return filter(self.is_allowed, rerouted)

    def rerouted(self, themed: Ladder) -> Ladder:
        """The theme's ladder, or one between its ends that suits the age and the sheet better."""
        is_usable = self.is_allowed(themed) and self.used.is_new(themed)
        if self.recipe.theme == UNALTERED_THEME or (is_usable and not self.misfit(themed)):
            return themed
        found = self.graph.route(themed[0], themed[-1], self.steps, self.used, self.chance)
        is_better = found and not (is_usable and self.misfit(themed) < self.misfit(found))
        return found if is_better else themed

    def rearranges(self, ladder: Ladder) -> bool:
        """Whether one of its steps is an anagram."""
        return moves_of([*map(self.graph.language.plain, ladder)]).anagram

    def is_allowed(self, ladder: Ladder) -> bool:
        """Whether a ladder has the words, moves and steps that the teacher asked for."""
        near = self.graph.neighbours
        is_joined = all(after in near[before] for before, after in pairwise(ladder))
        return is_joined and self.recipe.steps in (0, len(ladder) - 1)

    def misfit(self, ladder: Ladder) -> float:
        """How far a ladder is from what suits the age: in steps, and in words to change."""
        graph, answers = self.graph, ladder[1:-1]
        pitched = len(graph.pitched.intersection(answers))
        lacking = graph.group.pitched_share * len(answers) - pitched
        steps = min(abs(len(answers) + 1 - each) for each in self.steps)
        return steps + max(0, lacking) + self.hard_ends(ladder)

    def hard_ends(self, ladder: Ladder) -> int:
        """How many of its ends are too hard for the age."""
        return sum(not self.graph.is_easy(end) for end in ends(ladder))

    def walked(self, answers: frozenset[str]) -> Iterator[Ladder]:
        """Ladders through these words, whose ends have nothing to do with each other."""
        graph, length, steps = self.graph, self.recipe.length, self.steps[0]
        ladders = graph.walks(answers, length, steps, self.used, self.chance)
        return filter(graph.has_no_word_twice, ladders)

    @property
    def steps(self) -> range:
        """The numbers of steps that will do."""
        asked = self.recipe.steps
        return range(asked, asked + 1) if asked else self.recipe.group.steps
