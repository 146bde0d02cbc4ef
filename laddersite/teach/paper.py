"""A worksheet as pages of paper."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from laddersite.core import sheet_text
from laddersite.core.sheet_link import pack_sheet
from laddersite.core.sheet_text import INSTRUCTION
from laddersite.core.wording import gettext
from laddersite.teach.card import PAGE_HEIGHT, PAGE_WIDTH, Card
from laddersite.teach.handout import Handout
from laddersite.teach.layout import Layout, PrintedPage
from laddersite.teach.qr import qr_code
from laddersite.teach.typesetting import text_height
from solver.languages import Language
from solver.worksheets.sheet import Supports

SHORT_TITLE = 18  # Characters. Such a title shares a line with the pupil's name.
MAX_QR = 850  # Characters in one code. More would not scan at the size that a ladder can spare.
MAX_QRS = 9_000  # In all of a sheet's codes, which are slow to draw.
MAX_LONE_QR = 500  # In a code that holds one ladder alone.


@dataclass(frozen=True)
class Paper:
    """A sheet's printed text, and its ladders."""

    language: Language
    heading: str
    instruction: str
    labels: dict[str, str]
    supports: Supports
    footer: str  # Before the number of a book's page.
    pages: Sequence[PrintedPage] = ()

    @property
    def has_short_title(self) -> bool:
        name_line = self.labels["name"] + self.labels["date"]
        return len(self.heading) <= SHORT_TITLE and len(name_line) <= SHORT_TITLE

    def bank(self, cards: Sequence[Card]) -> list[str]:
        """The word bank of a page with these cards."""
        words = sheet_text.bank([card.ladder for card in cards]) if self.supports.bank else []
        return [sheet_text.as_printed(word, self.language) for word in words]

    @cached_property
    def height(self) -> float:
        """A page's height between its head and its foot."""
        head = 12 + text_height(self.instruction, 12, PAGE_WIDTH) + 3
        if not self.has_short_title:
            head += text_height(self.heading, 22, PAGE_WIDTH, is_bold=True)
        foot = 5 if self.supports.pictures or self.footer else 0
        return PAGE_HEIGHT - head - foot

    def room(self, cards: Sequence[Card]) -> float:
        """The height that a page has for these cards, above their word bank."""
        if not (bank := self.bank(cards)):
            return self.height
        words = " ".join(f"{word}mm" for word in bank)  # The gap after each is as wide as "mm".
        bank_height = 1.2 * text_height(f"{self.labels['bank']} {words}", 13, PAGE_WIDTH - 8) + 8
        return self.height - bank_height


def paper(handout: Handout, first_number: int = 1, footer: str = "") -> Paper:
    """The sheet, in its own language."""
    sheet, supports = handout.sheet, handout.supports
    links = qr_links(handout) if handout.look["qr"] else {}
    cards = [
        Card(
            first_number + number - 1,
            ladder,
            sheet_text.prompts(sheet, ladder, supports),
            qr=qr_code(links[number]) if number in links else None,
        )
        for number, ladder in enumerate(sheet.ladders, 1)
    ]
    line = sheet_text.instruction_line(sheet, supports)
    if links and INSTRUCTION not in sheet.phrases:
        with sheet_text.in_language_of(sheet):
            line += " " + gettext("Scan a code to play.")
    blank = Paper(sheet.language, handout.title, line, sheet_text.phrases(sheet), supports, footer)
    pages = Layout(cards, blank.room).pages(is_single=bool(handout.look["single"]))
    return replace(blank, pages=pages)


def qr_links(handout: Handout) -> dict[int, str]:
    """Where each ladder's code leads, by its number. A ladder whose link is too long has none.

    A code holds the whole sheet if it can, and otherwise a sheet of that ladder alone.
    """
    sheet, numbers = handout.sheet.for_pupils(), range(1, len(handout.sheet.ladders) + 1)
    unused = {"qr": "", "single": ""}
    if holds_whole_sheet(handout):
        return {number: handout.origin + handout.play_path(number, **unused) for number in numbers}
    alone = (pack_sheet(sheet.with_ladders(ladder)) for ladder in sheet.ladders)
    links = (handout.origin + handout.play_path(1, sheet=packed, **unused) for packed in alone)
    return {number: url for number, url in enumerate(links, 1) if len(url) <= MAX_LONE_QR}


def holds_whole_sheet(handout: Handout) -> bool:
    """Whether the sheet is short enough for each of its QR codes to hold all of it."""
    count = len(handout.sheet.ladders)
    return len(handout.origin + handout.play_path(count)) <= min(MAX_QR, MAX_QRS / count)
