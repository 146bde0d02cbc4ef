"""A worksheet as it is handed out: its links, and the cards of the pupil's copy and the key."""

from dataclasses import dataclass, field

from laddersite import series
from laddersite.forms.sheet import MAX_TITLE
from laddersite.links import Params, fits, is_local, link
from laddersite.markup.boxes import Row, key_rows, pupil_rows, qr_code
from solver import lexicon
from solver.answers import other_answers
from solver.lexicons import is_rare, larger_lists
from solver.sheets import Sheet, pack
from solver.solution import solve
from solver.words import Ladder


@dataclass(frozen=True, slots=True)
class Card:
    """One ladder on the page."""

    length: int
    rows: list[Row]
    play_url: str = ""
    qr: str = ""
    others: list[Ladder] = field(default_factory=list)
    has_rare_others: bool = False

    @property
    def is_wide(self) -> bool:
        """Whether a clue is so long that at half the width the ladder could outgrow a page."""
        return any(len(row.clue) > 60 for row in self.rows) and len(self.rows) > 6


@dataclass(frozen=True, slots=True)
class Entry:
    """One ladder on the teacher's page."""

    ladder: Ladder
    shorter_par: int | None  # Set when the puzzle on screen can be done in fewer steps.
    printed_in: list[int]  # The ladders that have one of its answers as an end.
    puzzle: Params
    play_url: str
    present_url: str


class Handout:
    def __init__(self, sheet: Sheet, look: Params, origin: str) -> None:
        self.sheet, self.look, self.origin = sheet, look, origin
        self.packed = pack(sheet)
        params = self.params = {"sheet": self.packed, **look}
        self.title = look["title"] or "Word ladders"
        self.teacher_url = link("/teach/", params)
        self.sheet_url = link("/worksheet/", params)
        self.key_url = link("/worksheet/", params, key=1)
        self.pupils_path = link("/worksheet/", params, pupils=1)
        self.pupils_url = origin + self.pupils_path
        self.classroom_url = link(
            "https://classroom.google.com/share", url=self.pupils_url, title=self.title
        )
        self.is_local = is_local(origin)
        self.bank = sorted(word for ladder in sheet.ladders for word in ladder[1:-1])
        self.unlisted = sorted(
            {w for each in sheet.ladders for w in each if w not in lexicon("all")}
        )
        self.unclued = [word for word in sheet.answers if not sheet.clue(word)]
        self.entries = [self.entry(*each) for each in enumerate(sheet.ladders, 1)]

    def entry(self, number: int, ladder: Ladder) -> Entry:
        """A ladder's puzzle is set on the smallest list where par is no more than the sheet's."""
        start, *middle, end = ladder
        extra = [word for word in middle if word in self.unlisted]
        for words in (first := lexicon(self.sheet.list_name), *larger_lists(first)):
            par = solve(start, end, (), extra, True, words).steps
            if par and par < len(ladder):
                break
        params = {"start": start, "end": end, "list": words.name, "extra": ",".join(extra)}
        play_url = self.origin + link("/play/", params, hints=self.look["hints"])
        shorter_par = par if par != len(ladder) - 1 else None
        ladders = enumerate(self.sheet.ladders, 1)
        printed_in = [n for n, other in ladders if other[0] in middle or other[-1] in middle]
        present_url = link("/present/", self.params, ladder=number)
        return Entry(ladder, shorter_par, printed_in, params, play_url, present_url)

    def pupil_cards(self) -> list[Card]:
        clues, mark, qr = (bool(self.look[name]) for name in ("clues", "mark", "qr"))
        puzzles, hints = [entry.puzzle for entry in self.entries], self.look["hints"]
        return [
            Card(
                length=len(entry.ladder[0]),
                rows=pupil_rows(entry.ladder, self.sheet, clues, mark),
                play_url=link(
                    "/play/", entry.puzzle, hints=hints, next=series.as_param(puzzles[n:])
                ),
                qr=qr_code(entry.play_url) if qr else "",
            )
            for n, entry in enumerate(self.entries, 1)
        ]

    def key_cards(self) -> list[Card]:
        return [self.key_card(ladder) for ladder in self.sheet.ladders]

    def key_card(self, ladder: Ladder) -> Card:
        """Other answers are spelled out, unless they need words too rare for the sheet's list."""
        name = self.sheet.list_name
        others = other_answers(ladder, lexicon(name), marked=bool(self.look["mark"]))
        fit = [
            other
            for other in others
            if name == "all" or not any(map(is_rare, set(other) - set(ladder)))
        ]
        rows = key_rows(ladder, self.sheet, bool(self.look["clues"]))
        return Card(len(ladder[0]), rows, others=fit, has_rare_others=bool(others) and not fit)


def fits_in_links(sheet: Sheet) -> bool:
    """Whether every link to a sheet fits, with the longest title and every switch."""
    return fits(pack(sheet) + "x" * (MAX_TITLE * 12 + 100))
