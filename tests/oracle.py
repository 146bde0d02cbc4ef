"""Answers from NetworkX, which shares no code with the solver."""

from collections import defaultdict
from itertools import combinations

import networkx


def network(words):
    graph, patterns = networkx.Graph(), defaultdict(list)
    for word in sorted(words):
        graph.add_node(word)
        for i in range(len(word)):
            patterns[word[:i], word[i + 1 :]].append(word)
    for alike in patterns.values():
        graph.add_edges_from(combinations(alike, 2))
    return graph


def answer(words, start, end, avoid=(), extra=()):
    """The sorted shortest ladders, and how many other words the start reaches."""
    usable = {w for w in {*words, *extra} - set(avoid) if len(w) == len(start)}
    graph = network(usable | {start, end})
    group = networkx.node_connected_component(graph, start)
    paths = networkx.all_shortest_paths(graph, start, end) if end in group else []
    return sorted(map(tuple, paths)), len(group) - 1
