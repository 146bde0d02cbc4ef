"""The projector: a ladder or a phonics chain, revealed to a class one step at a time."""

from collections.abc import Sequence
from dataclasses import dataclass

from laddersite.core.links import Action, Params, State
from laddersite.core.sheet_text import Prompt
from laddersite.core.wording import gettext, switched_to
from solver.languages import Language

ALL_STEPS = 99  # More than any ladder of a series has, so `shown=99` reveals them all.


@dataclass(frozen=True, slots=True)
class Projector:
    """How far the class has got, and the ways on and back. Without JavaScript each is a link."""

    path: str
    state: State
    steps: int
    shown: int  # How many steps are revealed.
    leave: Action
    number: int = 1  # Its place in a series, such as a worksheet or a week of chains.
    count: int = 1
    number_param: str = "ladder"

    @property
    def before(self) -> str:
        """The link to the end of the one before; "" at the first."""
        return self.link_to(self.number - 1, ALL_STEPS) if self.number > 1 else ""

    @property
    def after(self) -> str:
        """The link to the start of the next one; "" at the last."""
        return self.link_to(self.number + 1, 0) if self.number < self.count else ""

    @property
    def back(self) -> Action:
        if self.shown == 0 and self.before:
            return Action(self.before)
        return self.state.to(self.path, shown=max(self.shown - 1, 0))

    @property
    def onward(self) -> Action:
        if self.shown == self.steps and self.after:
            return Action(self.after)
        return self.state.to(self.path, shown=self.shown + 1)

    def link_to(self, number: int, shown: int) -> str:
        return self.state.link(self.path, **{self.number_param: number}, shown=shown)


@dataclass(frozen=True, slots=True)
class ProjectedLadder:
    """What core/projected_ladder.html draws: a slide for each word, the first included."""

    projector: Projector
    slides: Sequence[Prompt]
    language: Language  # Of what the class reads. The buttons are in the page's.
    title: str = ""
    hides_end: bool = False  # Whether the last word is a rung to find.
    direction: str = "ltr"
    bank: Sequence[str] = ()
    bank_label: str = ""

    @property
    def heading(self) -> str:
        start, end = self.slides[0].rung.word, self.slides[-1].rung.word
        ends = gettext("%(start)s to %(end)s", start=start, end="…" if self.hides_end else end)
        return self.title or ends

    @property
    def letters(self) -> int:
        return max(len(slide.rung.letters) for slide in self.slides)

    @property
    def has_prompts(self) -> bool:
        is_told = any(slide.instruction or slide.clue or slide.picture for slide in self.slides)
        return is_told or bool(self.title)

    @property
    def place(self) -> str:
        number, count = self.projector.number, self.projector.count
        with switched_to(self.language):
            return gettext("Ladder %(number)s of %(count)s", number=number, count=count)

    @property
    def praise(self) -> str:
        with switched_to(self.language):
            if self.projector.count > 1 and not self.projector.after:
                return gettext("That’s the whole sheet!")
            return gettext("Solved!")


def steps_shown(params: Params, steps: int) -> int:
    """How many of these steps a link's `shown` reveals."""
    asked = params.get("shown", "")
    return min(int(asked), steps) if asked.isdecimal() and len(asked) < 4 else 0
