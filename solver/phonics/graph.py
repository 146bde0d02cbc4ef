"""The words that we choose for chains, and the steps between them."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Literal, NamedTuple

from solver.languages import ENGLISH
from solver.lexicons import lexicon
from solver.once import once
from solver.phonics.chains import sound_step
from solver.phonics.lessons import Lesson, skills
from solver.phonics.spellings import Accent, rows, spellings
from solver.phonics.words import Word, listed_words, pronunciations
from solver.search.graphs import Neighbours, changes, resizes
from solver.steps import Kind

DOUBLES = frozenset({"ks", "kw", "yū", "yoo"})

SoundPlace = Literal["first", "middle", "last"]


class Edge(NamedTuple):
    """A step to another word."""

    text: str
    kind: Kind
    place: SoundPlace
    is_double: bool  # Whether the tile that comes or goes is really two sounds, as x is.


@dataclass(frozen=True, slots=True)
class Node:
    word: Word
    age: int
    sounds: tuple[str, ...]
    needs: frozenset[str]
    edges: tuple[Edge, ...]


SoundGraph = Mapping[str, Node]


def decodable(lesson: Lesson) -> SoundGraph:
    """The words that a class can read after this lesson. Edges may lead to others."""
    nodes = sound_graph(lesson.accent).items()
    return {text: node for text, node in nodes if node.needs <= lesson.taught}


@once
def sound_graph(accent: Accent) -> SoundGraph:
    """The easy words that are said in just one way, alphabetically.

    Neighbours are one spelling apart as well as one sound, so that a child moves one card:
    cat to kit is one sound, but would take two.
    """
    allowed = set(lexicon("easy")) - {text for (text,) in rows("avoided.txt")}
    ways = (pronunciations(text, accent) for text in listed_words() if text in allowed)
    words = {word.text: word for word, *others in ways if word.suits(accent) and not others}
    texts = {tuple(each.name for each in word.spellings): text for text, word in words.items()}
    groups = chain(changes(texts), resizes(texts))
    near = Neighbours.of([texts[names] for names in group] for group in groups)

    def edges(word: Word) -> tuple[Edge, ...]:
        return tuple(filter(None, (edge(word, words[other], accent) for other in near[word.text])))

    return {
        text: Node(word, ENGLISH.age(text), word.sounds(accent), word.needs(), edges(word))
        for text, word in words.items()
    }


def edge(before: Word, after: Word, accent: Accent) -> Edge | None:
    """The step between two words that are one spelling apart, if a made chain may take it.

    It may not from pain to pane, which sound the same, nor from tank to task, since nk is
    taught as one piece.
    """
    step, nk = sound_step(before, after, accent), spellings()["n-pink"]
    if not step or (nk in before.spellings) != (nk in after.spellings):
        return None
    at, last = step.position, max(len(before.spellings), len(after.spellings)) - 1
    place: SoundPlace = "first" if at == 0 else "last" if at == last else "middle"
    return Edge(after.text, step.kind, place, not DOUBLES.isdisjoint((step.old, step.new)))


def helpful_skill(lesson: Lesson) -> str:
    """The one thing to teach that joins up the most words, or "" if no one thing helps.

    A single letter comes before all else: a class that knows a, m, s and t is not ready for ea.
    """
    graph, known = sound_graph(lesson.accent), set(decodable(lesson))
    unlocked: dict[str, set[str]] = {name: set() for name in skills()}
    for text, node in graph.items():
        if len(missing := node.needs - lesson.taught) == 1:
            unlocked[min(missing)].add(text)
    sizes = {name: largest_group(graph, known | new) for name, new in unlocked.items() if new}
    today = max(largest_group(graph, known), 1)
    helpful = [name for name, size in sizes.items() if size > today]
    return max(helpful, key=lambda name: (len(name) == 1, sizes[name]), default="")


def largest_group(graph: SoundGraph, texts: set[str]) -> int:
    """How many of `texts` are in their largest group that is joined by steps."""
    unseen, largest = set(texts), 0
    while unseen:
        group = [unseen.pop()]
        for text in group:
            fresh = [edge.text for edge in graph[text].edges if edge.text in unseen]
            unseen.difference_update(fresh)
            group += fresh
        largest = max(largest, len(group))
    return largest
