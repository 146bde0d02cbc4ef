"""Random lists, written in every layout, encoding and letter case, are read back word for word."""

import csv
import io
import json
from random import Random

import pytest

from solver.lexicons import lexicon
from solver.reading.files import decode, read_file
from solver.reading.headings import WORD_HEADERS
from solver.reading.ladders import read_ladders, read_pairs
from solver.reading.wordlist import read_list, read_spelling
from tests.solver.reading import saving
from tests.solver.reading.languages import LANGUAGES

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
PIECES = "cat cot to and word list week Start end c4t año 3 (4) [a] (a, b) - → : ,"
MEANINGS = ["a small pet", 'says "meow", and purrs', "to run; to go fast", "the top of a hill"]


def in_rows(words, between, width):
    return [between.join(words[start : start + width]) for start in range(0, len(words), width)]


def table(rows, delimiter):
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return saved.getvalue().splitlines()


def meant(words):
    return [(word, MEANINGS[number % len(MEANINGS)]) for number, word in enumerate(words)]


LAYOUTS = {
    "a line each": lambda words, _: words,
    "titled": lambda words, _: ["Spelling words, week 3", "", *words],
    "numbered": lambda words, _: [f"{n}. {word}" for n, word in enumerate(words, 1)],
    "bullets": lambda words, _: [f"- {word}" for word in words],
    "commas": lambda words, chance: in_rows(words, ", ", chance.randint(2, 6)),
    "spaces": lambda words, chance: in_rows(words, " ", chance.randint(3, 6)),
    "counts": lambda words, chance: [f"{word} {chance.randint(1, 999)}" for word in words],
    "labels": lambda words, _: [f"Set {n}: {row}" for n, row in enumerate(in_rows(words, " ", 3))],
    "definitions": lambda words, chance: list(map(chance.choice([" - ", ": "]).join, meant(words))),
    "table": lambda words, chance: table(meant(words), chance.choice(",;\t")),
    "headed table": lambda words, chance: table(
        [("No", "Meaning", "Word"), *((n, m, w) for n, (w, m) in enumerate(meant(words)))],
        chance.choice(",;\t"),
    ),
    "markdown": lambda words, _: [
        "| Meaning | Word |",
        "|---|---|",
        *(f"| {meaning} | {word} |" for word, meaning in meant(words)),
    ],
    "json": lambda words, chance: json.dumps(
        words, ensure_ascii=chance.random() < 0.5, indent=chance.choice([None, 2])
    ).splitlines(),
    "json objects": lambda words, _: [
        json.dumps([{"clue": m, "word": w} for w, m in meant(words)])
    ],
    "python": lambda words, _: [f"WORDS = {words!r}"],
    "html": lambda words, _: ["<ol>", *(f"  <li>{word}</li>" for word in words), "</ol>"],
    "dictionary": lambda words, _: [f"{word} (n.) {meaning}" for word, meaning in meant(words)],
    "hunspell": lambda words, _: [str(len(words)), *(f"{word}/SM" for word in words)],
}
CASES = (str.lower, str.upper, str.capitalize)


@pytest.fixture(scope="module")
def english():
    return [word for word in lexicon("easy") if word not in WORD_HEADERS]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_word_is_lost_and_none_is_added(layout, english):
    chance = Random(layout)
    for _ in range(10):
        language = chance.choice([*LANGUAGES, *["English"] * 5])
        _, text = LANGUAGES.get(language, ("cp1252", ""))
        words = chance.sample(text.split() or english, chance.randint(8, 12 if text else 60))
        case = chance.choice(CASES)
        dotted = "İ" if language == "Turkish" else "i"
        written = [case(word) if case is str.lower else cased(word, case, dotted) for word in words]
        text = chance.choice(["\n", "\r\n", "\r"]).join(LAYOUTS[layout](written, chance))
        codec = chance.choice(UNICODE)  # test_encodings.py has the code pages.
        found = read_list(decode(text.encode(codec)).text, typed=chance.sample(words, 2))
        assert list(found.words) == words, text
        assert read_list(found.plain).plain == found.plain, text


@pytest.mark.parametrize("save", saving.FORMATS, ids=lambda save: save.__name__)
def test_a_document_gives_back_its_words_and_clues(save, english):
    chance = Random(save.__name__)
    words = chance.sample(english, 40) + " ".join(x for _, x in LANGUAGES.values()).split()
    rows = meant(chance.sample(sorted({*words} - {*LANGUAGES["Turkish"][1].split()}), 100))
    text = read_file(save([("Word", "Meaning"), *rows])).text
    assert list(csv.reader(text.splitlines(), "excel-tab"))[1:] == list(map(list, rows))
    assert [*read_list(text).words] == [*read_spelling(text).words] == [word for word, _ in rows]


@pytest.mark.parametrize("read", [read_ladders, read_pairs])
def test_the_plain_form_of_any_ladders_reads_back_as_itself(read):
    chance = Random(0)
    pieces = PIECES.split()
    for _ in range(150):
        lines = (chance.sample(pieces, chance.randint(1, 5)) for _ in range(chance.randint(1, 4)))
        plain = read("\n".join(map(" ".join, lines))).plain
        assert read(plain).plain == plain


def cased(word, case, capital_i):
    """In Turkish the capital of i is İ."""
    pairs = zip(word, case(word), strict=True)
    return "".join(
        capital_i if (was, now) == ("i", "I") and capital_i == "İ" else now for was, now in pairs
    )


def test_two_line_spelling_lists_that_start_with_a_capital_lose_nothing(english):
    chance = Random(0)
    for _ in range(200):
        words = chance.sample(english, chance.randint(5, 12))
        text = "\n".join(in_rows(words, chance.choice([", ", " ", ","]), (len(words) + 1) // 2))
        assert list(read_spelling(text.capitalize()).words) == words, text
