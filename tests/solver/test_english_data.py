import re
from collections import Counter
from datetime import date, timedelta
from hashlib import sha256

import pytest

from solver import lexicon, solve
from solver.languages import ENGLISH
from solver.puzzles.daily import daily_pair
from solver.search.groups import groups
from solver.search.solution import graph_of
from solver.steps import CLASSIC, EVERY_MOVE
from tests.benchmarks.words import rare_rungs

ENABLE, MODERN, COMMON, EASY, CVC = (set(lexicon(name)) for name in ENGLISH.lists)
OFFENSIVE = set(ENGLISH.lines("offensive.txt"))
ROWS = ENGLISH.table("meanings/*.tsv")


def digest(name):
    return sha256("\n".join(ENGLISH.lines(name)).encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", [f"{name}.txt" for name in (*ENGLISH.lists, "offensive")])
def test_a_list_is_sorted_plain_words(name):
    words = ENGLISH.lines(name)
    assert words == sorted(set(words))
    assert all(re.fullmatch("[a-z]{2,10}", word) for word in words)


def test_enable_and_the_daily_pairs_never_change():
    sizes = [len(lexicon("all").of_length(length)) for length in range(2, 11)]
    assert sizes == [96, 972, 3903, 8636, 15232, 23109, 28420, 24873, 20300]
    assert digest("all.txt") == "f58289bec3174316"
    assert digest("daily.txt") == "59efce3ddaed015b"


def test_the_lists_nest_and_only_enable_has_offensive_words():
    assert CVC < EASY < COMMON < ENABLE < MODERN
    assert OFFENSIVE.isdisjoint(COMMON | (MODERN - ENABLE))


def test_innocent_words_are_not_caught():
    assert not OFFENSIVE & {"came", "spikes", "butcher", "heil", "boy", "queen", "assess"}


def test_long_forms_and_words_that_stems_miss_are_caught():
    assert {"bawdier", "pussiest", "nitchie", "berdache", "hunchbacks"} <= OFFENSIVE


def test_junk_is_out_and_british_spellings_are_in():
    assert not COMMON & {"hes", "vasts", "mads"}
    assert not EASY & {"waked", "bests"}
    assert {"colour", "color", "grey", "mum", "mom"} <= COMMON


def test_cvc_words_have_a_short_vowel_between_consonants():
    assert all(re.fullmatch("[^aeiou][aeiou][^aeiourwy]", word) for word in CVC)


@pytest.mark.parametrize("length", [3, 4])
def test_most_short_easy_words_are_in_one_group(length):
    easy = lexicon("easy")
    assert len(groups(easy, length).largest) >= 0.85 * len(easy.of_length(length))


def test_each_meaning_line_is_well_formed():
    kinds = {"noun", "verb", "adj", "other", *ENGLISH.inflections}
    assert [r for r in ROWS if len(r) != 3 or r[1] not in kinds or len(r[2]) > 60] == []
    assert {row[0] for row in ROWS} <= MODERN - OFFENSIVE
    assert [key for key, n in Counter((r[0], r[1]) for r in ROWS).items() if n > 1] == []


@pytest.mark.parametrize(
    "name", [f"meanings/{n}.tsv" for n in ("easy", "common", "rare", "modern")]
)
def test_meanings_are_sorted_by_word(name):
    words = [line.split("\t")[0] for line in ENGLISH.lines(name)]
    assert words == sorted(words)


def test_every_short_common_word_has_a_clue():
    assert [word for word in COMMON if 3 <= len(word) <= 5 and not ENGLISH.clue(word)] == []


def test_no_clue_has_its_word_its_base_or_an_offensive_word():
    def spoiled(word, meaning):
        tokens = set(re.findall("[a-z]+", meaning.text.lower()))
        inside = len(word) > 2 and word in meaning.text.lower()
        return inside or tokens & {word, meaning.base} or tokens & OFFENSIVE

    assert [word for word, meaning in ENGLISH.meanings.items() if spoiled(word, meaning)] == []
    assert [w for w, m in ENGLISH.meanings.items() if w in m.tag.split()] == []


def test_meanings_are_not_templates():
    texts = Counter(text for _, kind, text in ROWS if kind not in ENGLISH.inflections)
    assert [text for text, times in texts.items() if times > 1] == []


def test_an_inflection_has_its_bases_clue_and_a_tag():
    assert ENGLISH.clue("abbas") == f"{ENGLISH.meanings['abba']} (more than one)"
    assert str(ENGLISH.meanings["ran"]) == f"run: {ENGLISH.meanings['run']} (in the past)"


def test_modern_has_the_everyday_words_and_the_short_ones_have_meanings():
    assert {"app", "blog", "tech", "vlog", "wifi", "zen"} <= MODERN - ENABLE
    assert [word for word in MODERN - ENABLE if len(word) <= 5 and not ENGLISH.clue(word)] == []


def test_no_meaning_is_a_gap_to_fill():
    assert [word for word, meaning in ENGLISH.meanings.items() if "__" in meaning.text] == []


def test_written_clues_are_short_clean_and_give_nothing_away():
    for word, text in ENGLISH.written_clues.items():
        tokens = set(re.findall("[a-z]+", text.lower()))
        assert len(text) <= 60
        meaning = ENGLISH.meanings.get(word)
        assert not tokens & {word, meaning and meaning.base, *OFFENSIVE}, word


def test_each_easy_word_that_a_ladder_can_reach_has_a_real_clue():
    graph = graph_of(lexicon("easy"), EVERY_MOVE, "cat")
    reached = graph.around(EASY)
    assert [word for word in reached if not ENGLISH.clue(word)] == []
    assert [w for w in reached if ENGLISH.meanings[w].base and w not in ENGLISH.written_clues] == []


def test_the_largest_group_of_six_letter_common_words_has_meanings():
    assert [word for word in groups(lexicon("common"), 6).largest if not ENGLISH.clue(word)] == []


def test_each_easy_word_has_an_age_and_a_tenth_are_the_hardest():
    assert set(ENGLISH.ages) == EASY
    assert {ENGLISH.age(word) for word in ("curry", "sleet", "lemur")} == {9}
    assert sum(years == 9 for years in ENGLISH.ages.values()) >= len(EASY) / 10


def test_themed_ladders_are_ladders_in_easy_words():
    ladders = [
        each for theme, some in ENGLISH.themes.items() if theme != "carroll" for each in some
    ]
    assert len({frozenset((each[0], each[-1])) for each in ladders}) == len(ladders) >= 300
    assert all(EVERY_MOVE.is_ladder(each) and set(each) <= EASY for each in ladders)
    assert sum(map(CLASSIC.is_ladder, ladders)) >= 120
    assert all(
        CLASSIC.is_ladder(each) and set(each) <= COMMON for each in ENGLISH.themes["carroll"]
    )


def test_four_in_five_rare_rungs_have_a_meaning():
    rungs = list(rare_rungs(2000))
    assert sum(word in ENGLISH.meanings for word in rungs) >= 0.8 * len(rungs)


def test_every_daily_pair_is_a_puzzle_in_common_words():
    pairs = [line.split() for line in ENGLISH.lines("daily.txt")]
    assert len(set(map(frozenset, pairs))) == len(pairs) >= 1000
    for start, end in pairs:
        assert {start, end} <= COMMON
        assert 3 <= solve(start, end, lexicon=lexicon("common")).steps <= 9


def test_the_daily_list_goes_round():
    day = date(2026, 12, 25)
    assert daily_pair(day) == daily_pair(day - timedelta(1463)) == ("guide", "snack")
