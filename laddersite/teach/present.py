"""/present/: a ladder of a worksheet, or the answer to a question, on the projector."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse

from laddersite.core import steps
from laddersite.core.errors import refusal
from laddersite.core.limits import MAX_DRAWN
from laddersite.core.links import Params, State, url
from laddersite.core.params import read_params, read_rungs
from laddersite.core.projector import ProjectedLadder, Projector, steps_shown
from laddersite.core.responses import require_safe_or_post, show
from laddersite.core.sheet_link import pack_sheet
from laddersite.core.sheet_look import LookForm
from laddersite.core.sheet_text import Prompt, bank, instruction_line, phrases, prompts
from laddersite.core.wording import direction, gettext, page_language, worded
from laddersite.lists.forms import QuestionForm
from laddersite.teach.handout import open_sheet
from solver.puzzles.puzzle import Puzzle
from solver.steps import Kind, rungs


@require_safe_or_post
def present(request: HttpRequest) -> HttpResponse:
    params = read_params(request)
    try:
        page = from_sheet(params) if "sheet" in params else from_question(params)
    except ValueError as error:
        return refusal(request, 400, gettext("We can’t show that ladder"), worded(error))
    return show(request, "core/projected_ladder.html", page, again=page.projector.state.params)


def from_sheet(params: Params) -> ProjectedLadder:
    """One ladder of a worksheet. Its link is packed, so the address bar shows no answers."""
    sheet, form = open_sheet(params["sheet"]), LookForm(params)
    form.check()
    number, supports = params.get("ladder") or "1", form.supports()
    ladder = sheet.ladder(number)
    state = State({"sheet": pack_sheet(sheet), **form.look(), "ladder": number})
    projector = Projector(
        url("teach:present"),
        state,
        steps=len(ladder.words) - 1,
        shown=steps_shown(params, len(ladder.words) - 1),
        leave=state.to(f"{url('teach:maker')}#card-{number}", ladder=""),
        number=int(number),
        count=len(sheet.ladders),
    )
    rule = instruction_line(sheet, supports)
    return ProjectedLadder(
        projector,
        [slide(prompt, rule) for prompt in prompts(sheet, ladder, supports)],
        sheet.language,
        title=ladder.title,
        hides_end=supports.hidden_end,
        direction=direction(ladder.words[0]),
        bank=bank([ladder]) if supports.bank else (),
        bank_label=phrases(sheet)["bank"],
    )


def slide(prompt: Prompt, rule: str) -> Prompt:
    """The sheet's `rule` stands in where a rung has no instruction of its own."""
    picture = prompt.picture if prompt.is_answer else ""
    return replace(prompt, instruction=prompt.instruction or rule, picture=picture)


def from_question(params: Params) -> ProjectedLadder:
    """The given rungs, and the best way on from them."""
    form = QuestionForm({**params, "page": ""})
    form.check()
    attempt, ladder = Puzzle.of(form.question).completed(read_rungs(params, "rungs"))
    if len(ladder) > MAX_DRAWN + 1:
        raise ValueError(gettext("The projector shows %(most)s steps at most.", most=MAX_DRAWN))
    state = State(form.params() | {"rungs": ",".join(attempt.ladder[1:])})
    projector = Projector(
        url("teach:present"),
        state,
        steps=len(ladder) - 1,
        shown=steps_shown(params, len(ladder) - 1),
        leave=state.to(url("play:puzzle"), rungs=""),
    )
    drawn = rungs(ladder, form.question.lexicon.plain)
    is_classic = all(rung.step.kind is Kind.CHANGE for rung in drawn if rung.step)
    slides = [
        Prompt(rung, instruction=steps.instruction(rung.step.kind))
        if rung.step and not is_classic
        else Prompt(rung)
        for rung in drawn
    ]
    return ProjectedLadder(projector, slides, page_language(), direction=direction(ladder[0]))
