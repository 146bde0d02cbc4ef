"""A plan: the chains that a teacher asked for or typed, and what to say about them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile

from solver.phonics.chains import CHAIN_LENGTHS, Chain
from solver.phonics.checking import Caveat, Fault, caveats, checked
from solver.phonics.depth_first import longest_path
from solver.phonics.graph import decodable, helpful_skill
from solver.phonics.lessons import Lesson
from solver.phonics.making import FOCUS_SHARE, new_chains
from solver.words import Ladder

CHAINS_A_WEEK = 5
SHORTER_LENGTHS = (15, 10, 8, 6, 5, 4, 3)  # Tried in turn for a week that falls short.
VARIETY = 1.5  # A week has at least this many times the words of one of its days.


@dataclass(frozen=True, slots=True)
class ChainOptions:
    lesson: Lesson
    length: int
    seed: int = 0
    count: int = 1
    unlike: Sequence[Ladder] = ()  # Chains that the class has had already.


@dataclass(frozen=True, slots=True)
class Shortage:
    """Too few sounds are taught for a chain of the length asked for."""

    longest: int
    wanted: int
    helpful_skill: str


@dataclass(frozen=True, slots=True)
class Shortened:
    """The chains are shorter than was asked, so that they differ and have today's spelling."""

    length: int
    wanted: int


@dataclass(frozen=True, slots=True)
class Repeats:
    """The lesson has too few words to give each day its own."""

    words: int


@dataclass(frozen=True, slots=True)
class LittleFocus:
    """Few of the words have today's spelling. `shorter` is a chain that does better, if any."""

    focused: int
    words: int
    shorter: Ladder


PlanNote = Caveat | Shortened | Repeats | LittleFocus


@dataclass(frozen=True, slots=True)
class Plan:
    chains: Sequence[Chain] = ()
    notes: Sequence[PlanNote] = ()
    faults: Sequence[Fault] = ()
    shortage: Shortage | None = None


def checked_plan(typed: Sequence[Ladder], lesson: Lesson) -> Plan:
    """The typed chains, or else every fault in them."""
    results = [checked(texts, lesson.accent) for texts in typed]
    if faults := [fault for _, some in results for fault in some]:
        return Plan(faults=[*dict.fromkeys(faults)])
    chains = [chain for chain, _ in results]
    notes = (note for chain in chains for note in caveats(chain, lesson))
    return Plan(chains, [*dict.fromkeys(notes)])


def made_plan(options: ChainOptions) -> Plan:
    """New chains. Several may be shortened to keep them varied; a single one is not."""
    lesson, wanted = options.lesson, options.length
    if options.count > 1 and (chains := several_chains(options) or without_focus(options)):
        return Plan(chains, [*shortcomings(chains, options)])
    chains = [*new_chains(lesson, wanted, options.seed, 1, options.unlike)]
    if (found := len(chains[0].words)) < wanted:
        shortage = Shortage(found, wanted, helpful_skill(lesson))
        return Plan(chains if found in CHAIN_LENGTHS else [], shortage=shortage)
    return Plan(chains, [*shortcomings(chains, options)])


def several_chains(options: ChainOptions) -> list[Chain]:
    """The longest chains that each have today's spelling, preferring a varied set."""
    lesson, repetitive = options.lesson, []
    for length in (options.length, *(each for each in SHORTER_LENGTHS if each < options.length)):
        made = new_chains(lesson, length, options.seed, options.count, options.unlike)
        chains = [*takewhile(partial(is_usable, lesson=lesson, length=length), made)]
        if len(chains) == options.count:
            if is_varied(chains):
                return chains
            repetitive.append(chains)
    return max(repetitive, key=lambda chains: len(set(chains)), default=[])


def without_focus(options: ChainOptions) -> list[Chain]:
    """Chains for a lesson whose spelling is in next to no word, as f is in UFLI's lesson 7."""
    return several_chains(replace(options, lesson=replace(options.lesson, focus=frozenset())))


def is_usable(chain: Chain, lesson: Lesson, length: int) -> bool:
    """Whether a chain is whole, and has enough of today's spelling."""
    has_focus = not lesson.focus or focused(chain, lesson) >= FOCUS_SHARE * length
    return len(chain.words) == length and has_focus


def is_varied(chains: Sequence[Chain]) -> bool:
    """Whether no two days have the same words, and the week has enough in all."""
    days = {frozenset(chain.texts) for chain in chains}
    words = frozenset[str]().union(*days)
    return len(days) == len(chains) and len(words) >= VARIETY * len(chains[0].words)


def focused(chain: Chain, lesson: Lesson) -> int:
    """How many of a chain's words have today's spelling."""
    return sum(bool(word.needs() & lesson.focus) for word in chain.words)


def shortcomings(chains: Sequence[Chain], options: ChainOptions) -> Iterator[PlanNote]:
    lesson, length = options.lesson, len(chains[0].words)
    if length < options.length:
        yield Shortened(length, options.length)
    if len(chains) > 1 and not is_varied(chains):
        yield Repeats(len({text for chain in chains for text in chain.texts}))
    in_focus, words = sum(focused(chain, lesson) for chain in chains), length * len(chains)
    if lesson.focus and in_focus < FOCUS_SHARE * words:
        # Be, me and he join only each other, so they need a chain no longer than their group.
        graph = decodable(lesson)
        path = longest_path(graph, length, (t for t in graph if lesson.focus & graph[t].needs))
        yield LittleFocus(in_focus, words, path if len(path) < length else ())
