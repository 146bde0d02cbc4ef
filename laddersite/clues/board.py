"""What the board of a clue ladder shows, and what its script is told."""

import json
import re
from base64 import b64encode
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from laddersite.core.calendar import day_before
from laddersite.core.links import Params
from laddersite.core.wording import gettext, ngettext
from solver.puzzles.clue_ladder import ClueLadder
from solver.puzzles.daily import daily_number

BEAT = re.compile(r"(?P<hints>[0-9]{1,3})(?:-(?P<seconds>[0-9]{1,6}))?")


class ResultToBeat(NamedTuple):
    """A friend's finish, which a link gives as beat=2-161. They may have hidden their time."""

    hints: int
    seconds: int | None

    @property
    def challenge(self) -> str:
        if self.seconds is None:
            if not self.hints:
                return gettext("To beat: solved with no hints")
            return ngettext(
                "To beat: solved with %(count)s hint",
                "To beat: solved with %(count)s hints",
                self.hints,
            )
        time = f"{self.seconds // 60}:{self.seconds % 60:02}"
        if not self.hints:
            return gettext("To beat: %(time)s with no hints", time=time)
        return ngettext(
            "To beat: %(time)s with %(count)s hint",
            "To beat: %(time)s with %(count)s hints",
            self.hints,
            time=time,
        )


def read_result(params: Params) -> ResultToBeat | None:
    if not (found := BEAT.fullmatch(params.get("beat", ""))):
        return None
    return ResultToBeat(int(found["hints"]), int(found["seconds"]) if found["seconds"] else None)


@dataclass(frozen=True, slots=True)
class ClueLadderPage:
    """A puzzle on the board or on paper."""

    ladder: ClueLadder
    origin: str
    url: str  # Of the board, with no result in it.
    print_url: str
    to_beat: ResultToBeat | None = None
    day: date | None = None  # Of a daily.
    key: str = ""  # The key of a setter's puzzle in the browser's store.

    @property
    def title(self) -> str:
        if self.day:
            return f"Clue ladder #{daily_number(self.day)}"
        return self.ladder.title or gettext("Clue ladder")

    @property
    def day_before(self) -> date | None:
        return day_before(self.day) if self.day else None

    @property
    def clues(self) -> list[tuple[int, str]]:
        """The clues as they are given, each with its word's place in the ladder."""
        return [(place, self.ladder.clues[place - 1]) for place in self.ladder.jumbled()]

    @property
    def answers(self) -> str:
        """JSON for the script, in base64 so that the page's source spoils nothing at a glance."""
        language = self.ladder.language
        accents = {letter: language.plain(letter) for letter in language.accented}
        content = {
            "words": self.ladder.plain,
            "spellings": self.ladder.words,
            "jumbled": self.ladder.jumbled(),
            "alphabet": language.alphabet,
            "typedAs": accents | dict(language.written_as),
        }
        return b64encode(json.dumps(content).encode()).decode()
