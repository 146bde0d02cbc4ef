"""Ladders in which every word has a picture."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from solver.lexicons import BuiltIn
from solver.words import Ladder
from solver.worksheets.long_neighbours import LongNeighbours
from solver.worksheets.recipe import Recipe

WALKS = 12  # From each word.
PICTURE_STEPS = 4  # Unless the teacher asks for another number.


def picture_ladders(recipe: Recipe, lexicon: BuiltIn, chance: Random) -> Iterator[list[Ladder]]:
    """Those whose steps are of one letter; then, if letters may be added, those with longer ones.

    Outside English, too few pictured words are one letter apart to fill a sheet.
    """
    plain, moves = lexicon.plain, recipe.moves
    words = sorted(word for word in lexicon.language.pictures if word in lexicon)
    near = {word: [w for w in words if moves.joins(plain(word), plain(w))] for word in words}
    yield longest_first(near, recipe, chance)
    if moves.resize:
        long = LongNeighbours(words, lexicon.language, least_kept=2)
        near = {word: near[word] + sorted(long.of(word, slack=2)) for word in words}
        yield longest_first(near, recipe, chance)


def longest_first(
    near: Mapping[str, Sequence[str]], recipe: Recipe, chance: Random
) -> list[Ladder]:
    """Random ladders of up to PICTURE_STEPS, or of just the steps asked for."""
    starts = [word for word in near if near[word] and recipe.length in (0, len(word))] * WALKS
    chance.shuffle(starts)
    walked = (walk(near, start, recipe.steps or PICTURE_STEPS, chance) for start in starts)
    ladders = [ladder for ladder in dict.fromkeys(walked) if len(ladder) > (recipe.steps or 2)]
    return sorted(ladders, key=len, reverse=True)


def walk(near: Mapping[str, Sequence[str]], start: str, steps: int, chance: Random) -> Ladder:
    """A random ladder of `steps` steps, or fewer if it meets a dead end."""
    ladder = [start]
    while len(ladder) <= steps and (onward := [w for w in near[ladder[-1]] if w not in ladder]):
        ladder.append(chance.choice(onward))
    return tuple(ladder)
