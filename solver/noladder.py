"""Why there is no ladder, and what would give one."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from solver.featured import unasked
from solver.lexicons import NO_WORDS, larger_lists, lexicon
from solver.solution import Solution

FEW = 40

Cause = Literal["avoided", "clean", "start", "end", "groups"]


@dataclass(frozen=True, slots=True)
class NoLadder:
    cause: Cause  # "start" and "end" name an island.
    reachable: int
    reached: list[str]  # The words that the start reaches, when they are few and fit to show.
    unblocked_steps: int | None  # The steps once the cause, "avoided" or "clean", is dropped.
    larger: Solution | None  # The answer on the next larger list that has one.
    nearby: tuple[str, str] | None  # A like pair that has a ladder.


def explain(found: Solution, avoid: Collection[str]) -> NoLadder:
    """The facts of a solution that has no ladder. `avoid` is the asker's part of what it blocks."""
    group = found.group(found.start)
    hidden = unasked(found, avoid)
    cause, steps = find_cause(found, avoid)
    answers = map(found.on, larger_lists(found.lexicon))
    return NoLadder(
        cause=cause,
        reachable=len(group) - 1,
        reached=sorted({*group} - hidden - {found.start}) if len(group) <= FEW + 1 else [],
        unblocked_steps=steps,
        larger=next((answer for answer in answers if answer.count), None),
        nearby=None if steps else nearby_pair(found, group),
    )


def find_cause(found: Solution, avoid: Collection[str]) -> tuple[Cause, int | None]:
    if avoid and (steps := found.blocking(found.blocked - set(avoid)).steps):
        return "avoided", steps
    may_be_dirty = found.blocked and found.lexicon.name in ("", "all")
    if may_be_dirty and (steps := found.blocking(NO_WORDS).steps):
        return "clean", steps
    if found.graph.around([found.start]) <= {found.start}:
        return "start", None
    if found.graph.around([found.end]) <= {found.end}:
        return "end", None
    return "groups", None


def nearby_pair(found: Solution, start_group: Collection[str]) -> tuple[str, str] | None:
    """The pair with its worse-connected end changed for a like word that the other end reaches."""
    end_group = found.group(found.end)
    keep_start = len(start_group) >= len(end_group)
    kept, lost = (found.start, found.end) if keep_start else (found.end, found.start)
    reached = start_group if keep_start else end_group
    pool = lexicon("common") if found.lexicon.name else found.lexicon
    words = [*(pool.of_length(len(kept)) & {*reached}) - unasked(found) - {kept}]
    if not words:
        return None
    for position, letter in enumerate(lost):
        words = [word for word in words if word[position] == letter] or words
    return (kept, min(words)) if keep_start else (min(words), kept)
