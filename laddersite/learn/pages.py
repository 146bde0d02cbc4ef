"""What the interview page and the search page draw."""

import json
from dataclasses import dataclass
from inspect import getsource
from itertools import islice
from typing import NamedTuple

from laddersite.core.forms import FormState
from laddersite.core.limits import MAX_DRAWN
from laddersite.core.links import Action, Params, State
from laddersite.learn import solution
from solver.explain.featured import hidden_words
from solver.explain.trace import Trace, trace
from solver.search.paging import PAGE_SIZE
from solver.search.solution import Solution
from solver.words import Ladder


class EdgeCase(NamedTuple):
    begin: str
    end: str
    words: str
    length: int
    catches: str


EDGE_CASES = [
    EdgeCase(
        "hit", "cog", "hot,dot,dog,lot,log", 0, "Forgetting that the end must be in the list."
    ),
    EdgeCase("a", "c", "a,b,c", 2, "Counting steps and not words, or going by way of b."),
    EdgeCase("hot", "dog", "hot,dog", 0, "Letting a step change two letters."),
    EdgeCase(
        "hot", "dog", "hot,dot,dog", 3, "Looping, or counting the start twice, when it is listed."
    ),
    EdgeCase("cat", "dog", "bat,bag,bog,cot,dot,dog", 4, "Searching depth first, which finds 5."),
    EdgeCase(
        "red",
        "tax",
        "ted,tex,red,tax,tad,den,rex,pee",
        4,
        "Marking a word as seen before its level ends, which loses one of the 3 sequences.",
    ),
]


@dataclass(frozen=True, slots=True)
class Stepper:
    """A search, and how far it has been shown. Its last frame adds up the ways."""

    trace: Trace
    shown: int  # The number of the last frame in view. Frame 0 has only the two ends.
    last: int
    state: State
    path: str

    def to(self, frame: int) -> Action:
        """The link to a frame. The number is a string, since `link` would drop a 0."""
        return self.state.to(f"{self.path}#controls", shown=str(min(max(frame, 0), self.last)))


@dataclass(frozen=True, slots=True)
class SearchPage:
    origin: str
    form: FormState
    stepper: Stepper | None = None


@dataclass(frozen=True, slots=True)
class InterviewAnswer:
    length: int
    count: int
    sequences: list[Ladder]  # The first few, alphabetically.
    found: Solution

    @property
    def is_end_listed(self) -> bool:
        return self.found.end not in self.found.unlisted

    @property
    def as_json(self) -> str:
        rows = (json.dumps(each, ensure_ascii=False) for each in self.sequences)
        return "[" + ",\n ".join(rows) + "]"

    @property
    def is_clean(self) -> bool:
        return all(map(hidden_words(self.found).isdisjoint, self.sequences))

    @property
    def drawn(self) -> Ladder:
        is_drawn = self.is_clean and 0 < self.length <= MAX_DRAWN
        return self.sequences[0] if is_drawn else ()


@dataclass(frozen=True, slots=True)
class InterviewPage:
    origin: str
    form: FormState
    answer: InterviewAnswer | None = None
    stepper: Stepper | None = None
    edge_cases = EDGE_CASES
    solution = getsource(solution)


def interview_answer(found: Solution) -> InterviewAnswer:
    """The problem is stricter than the solver: the end must be listed."""
    if found.end in found.unlisted:
        return InterviewAnswer(0, 0, [], found)
    sequences = list(islice(found.ladders(), PAGE_SIZE))
    return InterviewAnswer(len(found.levels), found.count, sequences, found)


def stepper(found: Solution, params: Params, path: str, shown: str) -> Stepper:
    """A `shown` that is not a frame's number means the whole search."""
    traced = trace(found)
    last = len(traced.levels) + 1
    frames = {str(frame): frame for frame in range(last)} if traced.levels else {}
    return Stepper(traced, frames.get(shown, last), last, State(params), path)
