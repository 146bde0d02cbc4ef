"""A worksheet as pages of paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from laddersite.core import sheet_text
from laddersite.core.sheet_link import pack_sheet
from laddersite.core.sheet_text import INSTRUCTION, Prompt
from laddersite.core.wording import direction, gettext
from laddersite.teach.handout import Handout
from laddersite.teach.layout import HEIGHT, WIDTH, LadderSize, Scale, paginate
from laddersite.teach.qr import QRCode, qr_code
from laddersite.teach.typesetting import text_height
from solver.languages import Language

SHORT_TITLE = 18  # It shares a line with the pupil's name.
MAX_QR = 850  # Characters in one code. More would not scan at the size that a ladder can spare.
MAX_QRS = 9_000  # In all of a sheet's codes, which are slow to draw.
MAX_LONE_QR = 500


@dataclass(frozen=True, slots=True)
class Card:
    """One ladder on the page."""

    number: int
    title: str
    prompts: list[Prompt]
    qr: QRCode | None

    @property
    def letters(self) -> int:
        return max(len(prompt.rung.letters) for prompt in self.prompts)

    @property
    def direction(self) -> str:
        return direction(self.prompts[0].rung.word)


class CardRow(NamedTuple):
    across: int  # Columns, of which the last may be empty.
    cards: list[Card]


@dataclass(frozen=True, slots=True)
class PrintedPage:
    """One side of paper."""

    scale: Scale
    rows: list[CardRow]
    bank: list[str]

    @property
    def cards(self) -> list[Card]:
        return [card for row in self.rows for card in row.cards]

    @property
    def has_pictures(self) -> bool:
        return any(each.picture for card in self.cards for each in card.prompts)


@dataclass(frozen=True, slots=True)
class Paper:
    language: Language
    heading: str
    instruction: str
    labels: dict[str, str]
    pages: list[PrintedPage]
    footer: str  # Before the number of a book's page.

    @property
    def has_short_title(self) -> bool:
        return is_short(self.heading, self.labels)


def paper(handout: Handout, first_number: int = 1, footer: str = "") -> Paper:
    """The sheet, in its own language."""
    sheet = handout.sheet
    links = qr_links(handout) if handout.look["qr"] else {}
    with sheet_text.in_language_of(sheet):
        heading, line = sheet_head(handout, bool(links))
        cards = [
            Card(
                first_number + number - 1,
                ladder.title,
                sheet_text.prompts(sheet, ladder, handout.supports),
                qr=qr_code(links[number]) if number in links else None,
            )
            for number, ladder in enumerate(sheet.ladders, 1)
        ]
    labels = sheet_text.phrases(sheet)
    head = 12 + text_height(line, 12, WIDTH) + 3
    head += 0 if is_short(heading, labels) else text_height(heading, 22, WIDTH, is_bold=True)
    foot = 5 if handout.supports.pictures or footer else 0
    pages = printed_pages(handout, cards, HEIGHT - head - foot, labels["bank"])
    return Paper(sheet.language, heading, line, labels, pages, footer)


def printed_pages(
    handout: Handout, cards: list[Card], height: float, bank_label: str
) -> list[PrintedPage]:
    """The cards shared out among pages that have this height between head and foot."""
    ladders, supports = handout.sheet.ladders, handout.supports

    def bank(places: Sequence[int]) -> list[str]:
        words = sheet_text.bank([ladders[at] for at in places]) if supports.bank else []
        return [sheet_text.as_printed(word, handout.sheet.language) for word in words]

    def room(places: Sequence[int]) -> float:
        words = " ".join(f"{word}mm" for word in bank(places))  # Two letters' gap after each.
        bank_height = 1.2 * text_height(f"{bank_label} {words}", 13, WIDTH - 8) + 8
        return height - (bank_height if words else 0)

    sizes = [LadderSize(c.prompts, c.qr.side if c.qr else 0, c.title) for c in cards]
    return [
        PrintedPage(
            page.scale,
            rows=[CardRow(row.across, [cards[at] for at in row.places]) for row in page.rows],
            bank=bank([at for row in page.rows for at in row.places]),
        )
        for page in paginate(sizes, room, is_single=bool(handout.look["single"]))
    ]


def sheet_head(handout: Handout, has_codes: bool) -> tuple[str, str]:
    """The heading, and the line under it."""
    line = sheet_text.instruction(handout.sheet, handout.supports)
    if has_codes and INSTRUCTION not in handout.sheet.phrases:
        line += " " + gettext("Scan a code to play.")
    return handout.title, line


def is_short(heading: str, labels: dict[str, str]) -> bool:
    return len(heading) <= SHORT_TITLE and len(labels["name"] + labels["date"]) <= SHORT_TITLE


def qr_links(handout: Handout) -> dict[int, str]:
    """Where each ladder's code leads, by its number. A ladder whose link is too long has none.

    A code holds the whole sheet if it can, and otherwise a sheet of that ladder alone.
    """
    sheet, numbers = handout.sheet.for_pupils(), range(1, len(handout.sheet.ladders) + 1)
    unused = {"qr": "", "single": ""}
    if holds_whole_sheet(handout):
        return {number: handout.origin + handout.play_path(number, **unused) for number in numbers}
    links = (
        handout.origin
        + handout.play_path(1, sheet=pack_sheet(sheet.with_ladders(ladder)), **unused)
        for ladder in sheet.ladders
    )
    return {number: url for number, url in enumerate(links, 1) if len(url) <= MAX_LONE_QR}


def holds_whole_sheet(handout: Handout) -> bool:
    count = len(handout.sheet.ladders)
    return len(handout.origin + handout.play_path(count)) <= min(MAX_QR, MAX_QRS / count)
