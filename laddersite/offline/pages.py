"""What a device keeps for the offline solver."""

import gzip
import json
from base64 import b64encode
from dataclasses import dataclass
from hashlib import sha256
from heapq import merge
from itertools import groupby, repeat
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.template.loader import render_to_string

from laddersite.core.limits import MAX_NAMED
from laddersite.core.links import AFTER_A_LINK, url
from laddersite.core.params import REPEATABLE, SWITCH_VALUES
from laddersite.core.steps import offer
from laddersite.core.wording import list_label
from laddersite.lists.submitted import CHOICES
from solver.explain.no_ladder import FEW
from solver.languages import ENGLISH
from solver.lexicons import LISTS, BuiltIn, is_rare, larger_lists, lexicon, lists_of
from solver.once import once
from solver.search.paging import PAGE_SIZE
from solver.steps import CHOICES_OF_MOVES
from solver.words import MAX_LETTERS

STATIC_FILES = (  # Those that the page loads.
    *("core/site.css", "core/controls.css", "core/tiles.css", "core/site.js"),
    *("core/icon.svg", "core/icon-192.png", "solve/result.css", "solve/form.css", "offline/*"),
)

# The device honours or refuses each parameter of the solver. A refusal names what it would do.
HONOURED = ("start", "end", "list", "moves", "avoid", "extra", "clean", "page", "swap")
REFUSED = {
    "steps": "find a ladder of a set number of steps",
    "pattern": "fill in a puzzle’s rungs",
    "via": "go by way of given words",
    "nudge": "give just a hint",
    **dict.fromkeys(
        (
            "words",
            "own",
            "ours",
            "kept",
            "file",
            "file_encoding",
            "chosen_for",
            "accents",
            *CHOICES,
        ),
        "use a list of your own",
    ),
    "change": "open this page",
    "posted": "send a form, such as a list of your own",  # From sw.js.
}


@dataclass(frozen=True, slots=True)
class SavedCopy:
    digest: str  # When it changes, the device takes a new copy.
    assets: list[str]
    integrity: str  # Of the word list, so that a part of it is never kept for the whole.


class WordFacts(NamedTuple):
    """All that the device knows of a word."""

    lists: tuple[str, ...]
    rare: bool
    easy: bool
    offensive: bool


def facts() -> dict[str, object]:
    """What the page's scripts are told, as JSON."""
    moves = {each.text: each for each in CHOICES_OF_MOVES}
    return {
        "paths": {
            "page": url("offline:page"),
            "words": url("offline:words"),
            "service_worker": url("offline:service-worker"),
            "solver": url("solve:home"),
        },
        "lists": {each.name: list_facts(each) for each in lists_of(ENGLISH)},
        "list_names": list(ENGLISH.lists),
        "foreign_lists": [name for name, each in LISTS.items() if each.language is not ENGLISH],
        "default_list": "all",
        "choices_of_moves": [each.names for each in CHOICES_OF_MOVES],
        "offers": {
            old: {new: offer(after, before) for new, after in moves.items()}
            for old, before in moves.items()
        },
        "after_a_link": AFTER_A_LINK.pattern,
        "switch_values": SWITCH_VALUES,
        "honoured": HONOURED,
        "refused": REFUSED,
        "repeatable": REPEATABLE,
        "min_letters": BuiltIn.min_letters,
        "max_letters": MAX_LETTERS,
        "max_named": MAX_NAMED,
        "page_size": PAGE_SIZE,
        "few": FEW,
    }


def list_facts(words: BuiltIn) -> dict[str, object]:
    return {
        "name": words.name,
        "label": list_label(words),
        "within": next((larger.name for larger in larger_lists(words)), ""),
        "is_always_clean": words.is_always_clean,
        "has_rare_words": words.has_rare_words,
    }


def word_file() -> bytes:
    """Every English list in one text.

    The first line is a JSON list of each distinct `WordFacts`. Then comes a line for each word,
    with its index in that list unless it is 0. A final blank line shows that the file is whole.
    """
    entries = [
        zip(sorted(words.of_lengths(words.by_length)), repeat(words.name))
        for words in map(lexicon, ENGLISH.lists)
    ]
    entries.append(zip(sorted(ENGLISH.offensive), repeat("")))  # Some of these are in no list.
    indexes: dict[WordFacts, int] = {}
    lines = bytearray()
    for word, same in groupby(merge(*entries), itemgetter(0)):
        lists = tuple(name for _, name in same if name)
        known = WordFacts(lists, is_rare(word, ENGLISH), "easy" in lists, word in ENGLISH.offensive)
        lines += f"{word}{indexes.setdefault(known, len(indexes)) or ''}\n".encode()
    return b"\n".join([json.dumps([each._asdict() for each in indexes]).encode(), lines, b""])


@once
def gzipped_words() -> bytes:
    return gzip.compress(word_file(), compresslevel=6, mtime=0)


@once
def saved_copy() -> SavedCopy:
    static = Path(settings.STATICFILES_DIRS[0])
    paths = sorted(path for pattern in STATIC_FILES for path in static.glob(pattern))
    context = {"page": facts(), "translations": (), "canonical": ""}
    page = render_to_string("offline/page.html", context)
    digest = sha256(gzipped_words() + page.encode())
    for path in paths:
        digest.update(path.read_bytes())
    assets = [path.relative_to(static).as_posix() for path in paths]
    words = b64encode(sha256(gzip.decompress(gzipped_words())).digest()).decode()
    return SavedCopy(digest.hexdigest()[:16], assets, f"sha256-{words}")
