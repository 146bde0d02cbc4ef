"""The page on which a pupil plays one ladder of a worksheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from laddersite.core.keyboard import keys_for
from laddersite.core.links import Params, link, url
from laddersite.core.sheet_text import Prompt, bank, instruction_line, phrases, title
from laddersite.core.wording import with_full_stop
from laddersite.play.board import Address, Blank, Board, board
from solver.lexicons import judge
from solver.puzzles.game import Game
from solver.puzzles.set_ladder import SetLadder
from solver.worksheets.sheet import Sheet, SheetLadder, Supports


@dataclass(frozen=True, slots=True)
class SetLadderPage:
    board: Board
    title: str
    ladder_title: str
    is_foreign: bool
    number: int
    count: int
    instruction: str
    prompt: Prompt | None  # For the rung being typed.
    bank_label: str
    bank: list[str]
    url: str
    sheet_url: str
    next_url: str  # Empty on the last ladder.

    @property
    def has_prompt(self) -> bool:
        prompt = self.prompt
        return bool(prompt and (prompt.clue or prompt.picture or prompt.instruction))

    @property
    def spoken(self) -> str:
        """What is read aloud for this rung; "" in a language that we lack."""
        if not self.prompt or self.is_foreign:
            return ""
        clue = self.prompt.clue or self.prompt.picture_text
        return f"{with_full_stop(clue)} {self.prompt.instruction or self.instruction}".strip()


def set_ladder(sheet: Sheet, ladder: SheetLadder, prompts: Sequence[Prompt]) -> SetLadder:
    """The rules for a ladder that has these prompts."""
    return SetLadder(
        start=ladder.words[0],
        end=ladder.words[-1],
        moves=ladder.moves,
        words=ladder.words,
        is_clued=tuple(each.is_answer and bool(each.clue or each.picture) for each in prompts),
        is_marked=any(each.marked_boxes for each in prompts),
        spare_clues=tuple("" if each.clue else ladder.clue(each.rung.word) for each in prompts),
        sheet_words=sheet.words,
        language=sheet.language,
        hides_end=prompts[-1].is_answer,
        judge=None if ladder.is_foreign else judge(sheet.lexicon),
    )


def set_ladder_page(
    game: Game,
    sheet: Sheet,
    prompts: Sequence[Prompt],
    supports: Supports,
    address: Address,
    params: Params,
) -> SetLadderPage:
    base, played = address.params, game.attempt.ladder
    number, count = int(base["ladder"]), len(sheet.ladders)
    ladder = sheet.ladders[number - 1]
    ahead = [each for each in prompts[len(played) :] if each.is_answer] or prompts[-1:]
    blanks = [Blank(len(each.rung.letters), each.marked_boxes) for each in ahead]
    # Use the whole sheet's letters: keys for this ladder alone would give its words away.
    foreign = [word for each in sheet.ladders if each.is_foreign for word in each.words]
    keys = keys_for(foreign if ladder.is_foreign else ladder.plain, sheet.language)
    return SetLadderPage(
        board=board(game, address, params, blanks, keys, steps=len(prompts) - 1),
        title=title(sheet, base["title"]),
        ladder_title=ladder.title,
        is_foreign=ladder.is_foreign,
        number=number,
        count=count,
        instruction=instruction_line(sheet.with_ladders(ladder), supports),
        prompt=None if game.attempt.solved else ahead[0],
        bank_label=phrases(sheet)["bank"],
        bank=bank([ladder]) if supports.bank else [],
        url=link(address.path, base),
        sheet_url=link(url("teach:class"), base, ladder=""),
        next_url=link(address.path, base, ladder=number + 1) if number < count else "",
    )
