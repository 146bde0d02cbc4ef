"""Where one word stands in ENABLE. Offensive words are counted but never named."""

from dataclasses import dataclass

from solver.lexicons import lexicon, offensive
from solver.search import levels_from
from solver.words import changed_position

MOST_FARTHEST = 12


@dataclass(frozen=True, slots=True)
class Profile:
    neighbours: list[list[str]]  # By the position of the letter that changes.
    neighbour_count: int
    unnamed: int  # How many of the neighbours are offensive.
    group_size: int
    farthest: list[str]
    farthest_steps: int


def profile(word: str) -> Profile:
    words, hidden = lexicon("all"), offensive(len(word))
    graph = words.graph(len(word), {word} - words.of_length(len(word)))
    levels = list(levels_from(graph, word))
    near = graph.neighbours[word]
    neighbours: list[list[str]] = [[] for _ in word]
    for other in near:
        if other not in hidden:
            neighbours[changed_position(word, other)].append(other)
    steps = max((steps for steps, level in enumerate(levels) if level - hidden), default=0)
    return Profile(
        neighbours=neighbours,
        neighbour_count=len(near),
        unnamed=len(hidden.intersection(near)),
        group_size=sum(map(len, levels)),
        farthest=sorted(levels[steps] - hidden - {word})[:MOST_FARTHEST],
        farthest_steps=steps,
    )
