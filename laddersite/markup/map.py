"""The map of all shortest ladders: an SVG with a row for each level, as wide as a phone."""

from collections.abc import Container
from dataclasses import dataclass

from django.utils.safestring import SafeString

from solver import Solution
from solver.graph import Graph, Ways
from solver.words import Ladder

WIDTH = 340
ROW = 54
LETTER = 8
MAX_STEPS = 60
REST = "+"  # Stands in a row for the words that there was no room to draw.

Places = dict[str, int]  # The middle of each thing in a row.
Parents = dict[str, list[int]]  # For each thing in a row, the places above that lead to it.


@dataclass(frozen=True, slots=True)
class Map:
    svg: SafeString
    per_row: int
    left_out: int
    needed: list[str]  # The middle words that every shortest ladder has.


def draw(found: Solution, shown: Solution, featured: Ladder, rare: Container[str]) -> Map:
    """The map of `shown`, which is `found` without any ladder that is folded away."""
    pill = len(found.start) * LETTER + 12
    per_row = WIDTH // (pill + 4)
    needed = [word for level in found.levels[1:-1] if len(level) == 1 for word in level]
    edges: list[str] = []
    route, nodes, left_out = [], [], 0
    above: Places = {}
    for number, (level, on) in enumerate(zip(shown.levels, featured, strict=True)):
        parents = parents_of(level, above, shown.levels[number - 1], shown.graph)
        if (rest := len(level) - per_row + 1) > 1:
            parents, left_out = summarised(parents, level, on, per_row), left_out + rest
        places = spaced(parents, pill)
        y = number * ROW + 16
        for word, x in places.items():
            edges += [edge(parent, x, y) for parent in parents[word]]
            kind = "on " * (word == on) + "needed " * (word in needed) + "rare" * (word in rare)
            label, kind = (f"+{rest}", "rest") if word == REST else (word, kind)
            nodes.append(node(label, kind, x, y, pill))
        if number:
            route.append(edge(above[featured[number - 1]], places[on], y))
        above = places
    svg = (
        f'<svg viewBox="0 0 {WIDTH} {y + 16}" role="img" aria-labelledby="map-title map-key">'
        f'<path d="{"".join(edges)}"/><path class="on" d="{"".join(route)}"/>{"".join(nodes)}</svg>'
    )
    return Map(SafeString(svg), per_row, left_out, needed)


def parents_of(level: Ways, above: Places, level_above: Ways, graph: Graph) -> Parents:
    parents: Parents = {word: [] for word in level}
    for word, x in above.items():
        if word == REST:
            children = list(graph.around(level_above.keys() - above.keys()) & level.keys())
        else:
            children = graph.among(word, level)
        for child in children:
            parents[child].append(x)
    return parents


def summarised(parents: Parents, level: Ways, on: str, per_row: int) -> Parents:
    """The featured word and those with the most ways on, then one thing for all the rest."""
    ranked = sorted(level, key=lambda word: (word != on, -level[word], word))
    kept, rest = ranked[: per_row - 1], ranked[per_row - 1 :]
    leading_to_rest = sorted({x for word in rest for x in parents[word]})
    return {word: parents[word] for word in kept} | {REST: leading_to_rest}


def spaced(parents: Parents, pill: int) -> Places:
    """A centred row, each word near the middle of its parents so that few lines cross."""
    row = sorted([(w == REST, sum(xs) / (len(xs) or 1), w) for w, xs in parents.items()])
    gap = min(WIDTH // len(row), pill + 36)
    first = (WIDTH - gap * (len(row) - 1)) // 2
    return {word: first + gap * number for number, (_, _, word) in enumerate(row)}


def edge(upper: int, lower: int, y: int) -> str:
    return f"M{upper} {y - ROW + 12}l{lower - upper} {ROW - 24}"


def node(label: str, kind: str, x: int, y: int, pill: int) -> str:
    return (
        f'<g class="{kind}"><rect x="{x - pill // 2}" y="{y - 12}" width="{pill}" height="24"/>'
        f'<text x="{x}" y="{y + 4}">{label}</text></g>'
    )
