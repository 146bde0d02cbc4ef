"""A worksheet's packed form in a `sheet=` link, as docs/worksheets.md describes it.

Links are kept for good, so unpacking consults no word list. Keys that it does not know are ignored.
"""

import json
import zlib
from typing import Any

from laddersite.core.packing import compressed, decompressed
from laddersite.core.sheet_text import PHRASE_LIMITS
from solver.errors import InputError
from solver.languages import ENGLISH, LANGUAGES, OTHER, Language, Size
from solver.lexicons import LISTS
from solver.steps import CLASSIC, Moves
from solver.words import MAX_LETTERS, is_word, word_length
from solver.worksheets.ages import AGES
from solver.worksheets.recipe import Recipe, pairs_text, read_pairs_text
from solver.worksheets.sheet import (
    MAX_CLUE,
    MAX_LADDER_TITLE,
    MAX_LADDER_WORDS,
    MAX_LADDERS,
    Sheet,
    SheetLadder,
)

MAX_JSON_BYTES = 256_000
MAX_SENTENCE = 300

Json = dict[str, Any]


def pack_sheet(sheet: Sheet) -> str:
    """The value of `sheet=`, in the newest format."""
    recipe = sheet.recipe
    content = {
        "language": sheet.language.code,
        "list": "" if sheet.lexicon.size is Size.EASY else sheet.lexicon.name,
        "ladders": [ladder_json(ladder) for ladder in sheet.ladders],
        "phrases": dict(sorted(sheet.phrases.items())),
        "recipe": recipe
        and [recipe.age, recipe.theme, recipe.length, recipe.steps, recipe.moves.names],
        "earlier": recipe and pairs_text(recipe.earlier),
        "spelling": dict(sheet.spelling),
        "unread": sheet.unread,
    }
    text = json.dumps(without_empty(content), ensure_ascii=False, separators=(",", ":"))
    return "3." + compressed(text, zlib.Z_BEST_COMPRESSION)


def ladder_json(ladder: SheetLadder) -> Json:
    """A full set of clues is a list, which keeps a book's week short enough for Classroom."""
    clues, later = dict(sorted(ladder.clues.items())), ladder.words[1:]
    content = {
        "words": " ".join(ladder.words),
        "title": ladder.title,
        "clues": [clues[word] for word in later] if clues.keys() == set(later) else clues,
        "foreign": ladder.is_foreign,
    }
    return without_empty(content)


def without_empty(content: Json) -> Json:
    return {name: value for name, value in content.items() if value}


def unpack_sheet(packed: str) -> Sheet:
    """The sheet in a link of any format, or an InputError if the link is damaged."""
    number, _, body = packed.strip().partition(".")
    try:
        content = json.loads(decompressed(body, MAX_JSON_BYTES) or "")
        sheet = read_sheet(content if number == "3" else upgraded(content))
        is_classic = all(CLASSIC.is_ladder(ladder.words) for ladder in sheet.ladders)
        if (number in ("2", "3") or (number == "1" and is_classic)) and is_valid(sheet):
            return sheet
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    raise InputError("This worksheet link is cut short or damaged. Copy the whole link again.")


def upgraded(old: Json) -> Json:
    """Format 1 or 2 as format 3. They were English, and a word had one clue on the whole sheet."""
    clues, texts = old.get("clues", {}), old["ladders"]
    if not set(" ".join(texts).split()).issuperset(clues):
        raise ValueError("A clue is for no word of the sheet.")
    foreign = {texts[at] for at in old.get("foreign", ())}
    ladders = [
        {
            "words": text,
            "clues": {word: clues[word] for word in text.split()[1:-1] if word in clues},
            "foreign": text in foreign,
        }
        for text in texts
    ]
    return old | {"language": ENGLISH.code, "ladders": ladders}


def read_sheet(content: Json) -> Sheet:
    language = LANGUAGES[content.get("language", ENGLISH.code)]
    lexicon = LISTS[content.get("list", language.lists[Size.EASY])]
    if lexicon.language is not language:
        raise ValueError("The list is another language's.")
    return Sheet(
        tuple(read_ladder(each, language) for each in content["ladders"]),
        lexicon,
        phrases=content.get("phrases", {}),
        recipe=read_recipe(content) if "recipe" in content else None,
        spelling=content.get("spelling", {}),
        unread=tuple(content.get("unread", ())),
    )


def read_ladder(content: Json, language: Language) -> SheetLadder:
    words, clues = tuple(content["words"].split()), content.get("clues", {})
    return SheetLadder(
        words,
        OTHER if content.get("foreign") else language,
        title=content.get("title", ""),
        clues=dict(zip(words[1:], clues, strict=True)) if isinstance(clues, list) else clues,
    )


def read_recipe(content: Json) -> Recipe:
    age, theme, length, steps, moves = content["recipe"]
    are_whole = all(type(number) is int for number in (age, length, steps))
    are_sized = age in AGES and 0 <= length <= MAX_LETTERS and 0 <= steps < MAX_LADDER_WORDS
    if not (are_whole and are_sized and is_line(theme, MAX_SENTENCE)):
        raise ValueError("The recipe is out of bounds.")
    earlier = read_pairs_text(content.get("earlier", ""))
    return Recipe(age, theme, length, steps, Moves.named(moves), earlier)


def is_valid(sheet: Sheet) -> bool:
    """Whether a sheet that was read from a link is within every limit."""
    return (
        1 <= len(sheet.ladders) <= MAX_LADDERS
        and all(map(is_valid_ladder, sheet.ladders))
        and all(
            is_word(word) and word == word.lower() and word_length(word) <= MAX_LETTERS
            for word in sheet.words.union(sheet.spelling)
        )
        and all(is_line(text, PHRASE_LIMITS[name]) for name, text in sheet.phrases.items())
        and all(is_line(text, MAX_SENTENCE) for text in (*sheet.spelling.values(), *sheet.unread))
    )


def is_valid_ladder(ladder: SheetLadder) -> bool:
    return (
        2 <= len(ladder.words) <= MAX_LADDER_WORDS
        and is_line(ladder.title, MAX_LADDER_TITLE)
        and all(w in ladder.words and is_line(text, MAX_CLUE) for w, text in ladder.clues.items())
    )


def is_line(text: str, most: int) -> bool:
    """Whether a text is one short line. Our French sentences have no-break spaces."""
    return text.replace("\N{NO-BREAK SPACE}", " ").isprintable() and len(text) <= most
