"""solver.solve beside rustworkx and NetworkX, on the same pairs in the same run."""

import random
from statistics import geometric_mean
from time import perf_counter

import networkx
import rustworkx

import solver
from tests.oracle import network

PAIRS = 200
ROUNDS = 7


def connected_pairs(graph, seed):
    groups = {word: i for i, g in enumerate(networkx.connected_components(graph)) for word in g}
    words, chance, pairs = sorted(graph), random.Random(seed), []
    while len(pairs) < PAIRS:
        start, end = chance.sample(words, 2)
        if groups[start] == groups[end]:
            pairs.append((start, end))
    return pairs


def ours(start, end):
    found = solver.solve(start, end)
    return found.steps, found.count, next(found.ladders())


def microseconds(solve, pairs):
    began = perf_counter()
    for start, end in pairs:
        solve(start, end)
    return (perf_counter() - began) / len(pairs) * 1e6


def measure(length):
    """Each solver's mean time a pair, in its best round. The rounds take turns."""
    graph = network(solver.lexicon("all").of_length(length))
    compiled = rustworkx.networkx_converter(graph)
    numbers = {compiled[number]: number for number in compiled.node_indices()}
    pairs = connected_pairs(graph, seed=length)

    def theirs(start, end):
        return rustworkx.all_shortest_paths(compiled, numbers[start], numbers[end])

    for pair in pairs:
        paths = theirs(*pair)
        assert ours(*pair)[:2] == (len(paths[0]) - 1, len(paths))
    rounds = [(microseconds(ours, pairs), microseconds(theirs, pairs)) for _ in range(ROUNDS)]
    plain = microseconds(lambda *pair: list(networkx.all_shortest_paths(graph, *pair)), pairs)
    return *map(min, zip(*rounds, strict=True)), plain


def main():
    print("| Letters | solver µs | rustworkx µs | NetworkX µs | × rustworkx | × NetworkX |")
    print("|---|---|---|---|---|---|")
    ratios = []
    for length in range(3, 8):
        own, rust, plain = measure(length)
        ratios.append((rust / own, plain / own))
        print(
            f"| {length} | {own:,.0f} | {rust:,.0f} | {plain:,.0f} "
            f"| {rust / own:.1f} | {plain / own:.0f} |"
        )
    rust, plain = map(geometric_mean, zip(*ratios, strict=True))
    print(f"| Geometric mean | | | | {rust:.1f} | {plain:.0f} |")
