"""What the result page shows of a solution."""

from collections.abc import Set
from itertools import islice
from typing import Any

from laddersite import skipped
from laddersite.forms.base import LIST_LABELS
from laddersite.forms.question import Question, QuestionForm, page_count
from laddersite.limits import MAX_DRAWN, PAGE_SIZE
from laddersite.links import Params, fits, link
from laddersite.markup import map as ladder_map
from laddersite.markup import table
from laddersite.markup.tiles import lines
from laddersite.tags import number
from solver import Solution, lexicon
from solver.featured import cleaned, familiar, unasked
from solver.noladder import explain
from solver.words import Ladder, counted, quoted, tidy

Context = dict[str, Any]


def context(form: QuestionForm, found: Solution, params: Params) -> Context:
    question = form.question
    state = question.params()
    url = link("/", state) if fits(state["words"]) else ""
    gist = "no ladder" if found.steps is None else counted(found.steps, "step")
    smaller = state["list"]
    page: Context = {
        "question": question,
        "found": found,
        "length": str(len(found.start)),
        "gist": f"{gist} in {smaller} words" if smaller else gist,
        "list_label": LIST_LABELS[smaller] if smaller else "",
        "state": state,
        "url": url if fits(url) else "",
        "notices": notices(form, found),
        "chips": table.chips(question, state),
    }
    if question.own:
        page["skipped"] = skipped.describe(question.own, params)
        if restored := skipped.heading_words(question.own, params):
            page["restored"] = ",".join([*restored, *question.own.words])
    if not found.count:
        return page | no_ladder(question, found)
    return page | ladders(question, found, state)


def no_ladder(question: Question, found: Solution) -> Context:
    why = explain(found, question.avoid)
    return {
        "why": why,
        "larger_label": f"Try {why.larger.lexicon.name} words" if why.larger else "",
        "nearby_label": "Try {} to {}".format(*why.nearby) if why.nearby else "",
    }


def ladders(question: Question, found: Solution, state: Params) -> Context:
    """The featured ladder and all that stands round it. None is featured if none is clean."""
    clean = cleaned(found)
    featured = clean.first() if clean.steps == found.steps else ()
    rare = rare_words(found)
    page = alternatives(question, found, featured, rare) | {
        "why": None,
        "cards": cards(found),
        "featured": featured,
        "clean": clean,
        "is_playable": 0 < (clean.steps or 0) <= MAX_DRAWN,
    }
    if not featured:
        return page
    has_map = found.count > 1 and len(featured) <= ladder_map.MAX_STEPS + 1
    easier = familiar(clean, featured)
    return page | {
        "rows": table.rows(featured, question, state, rare),
        "familiar": easier,
        "familiar_rows": table.linked_rungs(easier.ladder, rare) if easier else "",
        "map_steps": ladder_map.MAX_STEPS,
        "map": ladder_map.draw(found, clean, featured, rare) if has_map else None,
        "middle": ",".join(featured[1:-1]),
    }


def cards(found: Solution) -> list[tuple[str, str]]:
    words = len(found.levels)
    return [
        (number(words - 1), "step (letter changed)" if words == 2 else "steps (letters changed)"),
        (number(words), "word in the ladder" if words == 1 else "words in the ladder"),
        (number(found.count), "shortest ladder" if found.count == 1 else "shortest ladders"),
    ]


def alternatives(question: Question, found: Solution, featured: Ladder, rare: Set[str]) -> Context:
    """This page's ladders, less the featured one, with those unfit to show set apart."""
    offset, hidden = (question.page - 1) * PAGE_SIZE, unasked(found)
    others = [each for each in islice(found.ladders(offset), PAGE_SIZE) if each != featured]
    folded = [ladder for ladder in others if not hidden.isdisjoint(ladder)]
    return {
        "others": lines(filter(hidden.isdisjoint, others), rare),
        "folded": lines(folded, rare),
        "folded_count": len(folded),
        "has_rare": bool(rare),
        "pages": page_count(found),
    }


def rare_words(found: Solution) -> Set[str]:
    """The listed words of the shortest ladders that are outside the common list."""
    if found.lexicon.name != "all":
        return frozenset()
    length = len(found.start)
    uncommon: set[str] = set().union(*found.levels) - lexicon("common").of_length(length)
    return uncommon & found.lexicon.of_length(length)


def notices(form: QuestionForm, found: Solution) -> list[str]:
    """What the reader should know about how the ends were taken."""
    question, sentences = form.question, []
    for name, word in (("start", found.start), ("end", found.end)):
        if (typed := form.typed[name]) != word and tidy(typed) != word:
            sentences.append(f"We read {quoted(tidy(typed))} as {quoted(word)}.")
    where = "your list" if question.own else "this word list"
    if len(unlisted := list(map(quoted, found.unlisted))) == 2:
        sentences.append(f"{' and '.join(unlisted)} are not in {where}, but can still be the ends.")
    elif unlisted:
        sentences.append(f"{unlisted[0]} is not in {where}, but can still be an end of the ladder.")
    sentences += (
        f"{quoted(word)} is an end of the ladder, so it can’t be avoided."
        for word in dict.fromkeys((found.start, found.end))
        if word in question.avoid
    )
    if found.steps == 0:
        sentences.append("The two words are the same, so there is nothing to change.")
    return sentences
