import random
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solver
from solver import Lexicon, ladder_length, solve, word_ladder
from solver.languages import ENGLISH
from solver.search.groups import Groups, groups
from solver.search.levels import shortest_levels
from solver.search.shared_graphs import change_graph
from tests import oracle, samples
from tests.oracle import as_built_in


@pytest.mark.parametrize(
    ("start", "end", "options", "steps", "count"),
    [
        ("cold", "warm", {}, 4, 6),
        ("cat", "dog", {}, 3, 2),
        ("head", "tail", {}, 4, 1),
        ("head", "tail", {"clean": True}, 4, 1),
        ("head", "tail", {"avoid": ["heil"]}, 5, 17),
        ("head", "tail", {"avoid": "HEIL,"}, 5, 17),
        ("zebra", "horse", {}, None, 0),
        ("swooper", "gumless", {}, 31, 6636),
        ("cat", "cat", {}, 0, 1),
        ("zebra", "zebra", {}, 0, 1),
        ("Cold ", " WARM", {}, 4, 6),
        ("cat", "dog", {"avoid": ["cat", "dog", "horse"]}, 3, 2),
        ("qqq", "qqz", {}, 1, 1),
    ],
)
def test_steps_and_count_on_enable(start, end, options, steps, count):
    found = solve(start, end, **options)
    assert (found.steps, found.count) == (steps, count)


def test_known_ladders():
    assert word_ladder("cold", "warm") == ["cold", "cord", "card", "ward", "warm"]
    assert [" ".join(ladder) for ladder in solve("cat", "dog").ladders()] == [
        "cat cot cog dog",
        "cat cot dot dog",
    ]
    assert "heil" in word_ladder("head", "tail")
    carroll = ("head", "heal", "teal", "tell", "tall", "tail")
    assert carroll in solve("head", "tail", avoid=["heil"]).ladders()
    assert solve("atlases", "cabaret").steps == 52
    assert word_ladder("zebra", "horse") == []


def test_reachable_counts_the_other_words():
    assert solve("zebra", "horse").reachable == 0
    assert solve("horse", "zebra").reachable == 7395
    assert solve("cat", "dog").reachable is None


def test_extra_words_count_as_listed_and_avoid_beats_them():
    assert solve("writ", "crab").steps == 4
    assert solve("writ", "crab", extra=["crit"]).steps == 3
    assert solve("writ", "crab", extra=["crit"], avoid=["crit"]).steps == 4
    assert solve("crit", "crab").unlisted == ["crit"]
    assert solve("crit", "crab", extra=["crit"]).unlisted == []


def test_a_query_never_changes_the_shared_graph():
    graph = change_graph(solver.lexicon(), 4)
    before = dict(graph)
    solve("crit", "qrab", extra=["qrit"], avoid=["crab"], clean=True)
    assert change_graph(solver.lexicon(), 4) is graph
    assert graph == before


def test_threads_share_one_graph():
    words = as_built_in(ENGLISH.lines("all.txt"))
    with ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(lambda _: solve("cold", "warm", lexicon=words), range(64)))
    assert {(found.count, id(found.graph)) for found in answers} == {
        (6, id(change_graph(words, 4)))
    }


def test_separate_groups_need_no_search(monkeypatch):
    monkeypatch.setattr("solver.search.solution.shortest_levels", None)
    monkeypatch.setattr("solver.search.groups.shortest_levels", None)
    monkeypatch.setattr("solver.search.bitsets.BitGroup.shortest_levels", None)
    assert solve("horse", "zebra").count == 0


@pytest.mark.parametrize(
    ("pair", "words", "length"),
    [
        ("hit cog", "hot dot dog lot log", 0),
        ("hit cog", "hot dot dog lot log cog", 5),
        ("hit cog", "hot cog dot dog hit lot log", 5),
        ("a c", "a b c", 2),
        ("hot dog", "hot dog", 0),
        ("hot dog", "hot dog cog pot dot", 3),
        ("lost cost", "most fist lost cost fish", 2),
        ("talk tail", "talk tons fall tail gale hall negs", 0),
        (
            "teach place",
            "peale wilts place fetch purer pooch peace poach berra teach rheum peach",
            4,
        ),
        ("chai tame", "chai chat coat cost cast case came tame", 8),
        ("hit cog", "", 0),
    ],
)
def test_the_interview_problem(pair, words, length):
    assert ladder_length(*pair.split(), words.split()) == length


@pytest.mark.parametrize("words", [["cog"], ["cat"], []])
def test_ends_one_letter_apart_are_one_step_on_any_list(words):
    assert word_ladder("hog", "cog", words) == ["hog", "cog"]


def test_accents_count_on_an_own_list_only():
    assert solve("año", "ano", lexicon=Lexicon(["año", "ano"])).steps == 1
    assert solve("café", "cafe\u0301").steps == 0


def test_millions_of_ladders_are_counted_and_paged_without_listing():
    found = solve("a" * 10, "b" * 10, lexicon=Lexicon(samples.cube("ab", 10)))
    assert (found.steps, found.count) == (10, 3_628_800)
    last = tuple("b" * n + "a" * (10 - n) for n in range(11))
    assert list(found.ladders(3_628_799)) == [last]
    assert list(found.ladders(3_628_800)) == []


def test_a_list_that_is_mostly_dead_ends():
    way = ["aaaaz", "aaazz", "aazzz", "azzzz", "zzzzz"]
    found = solve("aaaaa", "zzzzz", lexicon=Lexicon([*samples.cube("abcde", 5), *way]))
    assert list(found.ladders()) == [("aaaaa", *way)]


def test_a_ladder_of_5000_steps_overflows_nothing():
    words = samples.chain(5000)
    assert word_ladder(words[0], words[-1], words) == words


def test_20000_words_that_are_all_neighbours():
    words = samples.letters(20_000)
    assert word_ladder(words[0], words[-1], words) == [words[0], words[-1]]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: solve("cold", "hot"), "4 letters"),
        (lambda: solve("", "hot"), "Enter a word"),
        (lambda: solve("a", "i"), "2 to 10"),
        (lambda: solve("c4t", "hot"), "digit"),
        (lambda: solve("cat", "hot", avoid=["c?t"]), "“\\?”"),
        (lambda: solve("кот", "кит"), "a to z"),
        (lambda: solver.lexicon("hard"), "no list"),
        (lambda: next(solve("cat", "dog").ladders(-1)), "offset"),
    ],
)
def test_bad_input_raises_a_value_error_that_names_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def agree(found, ladders, reachable, offset):
    assert found.steps == (len(ladders[0]) - 1 if ladders else None)
    assert found.count == len(ladders)
    assert list(found.ladders()) == ladders
    assert list(islice(found.ladders(offset), 5)) == ladders[offset : offset + 5]
    assert found.reachable == (None if ladders else reachable)


WORD = st.text("abcd", min_size=3, max_size=3)


@settings(max_examples=600)
@given(
    st.sets(WORD, max_size=45),
    WORD,
    WORD,
    st.sets(WORD, max_size=5),
    st.sets(WORD, max_size=3),
    st.integers(0, 8),
)
def test_random_lists_agree_with_networkx(words, start, end, avoid, extra, offset):
    expected = oracle.answer(words, start, end, avoid, extra)
    for lexicon in (Lexicon(words), as_built_in(words)):
        agree(solve(start, end, avoid, extra, lexicon=lexicon), *expected, offset)


@pytest.mark.parametrize("length", range(2, 8))
def test_enable_agrees_with_networkx(length):
    chance, enable = random.Random(length), solver.lexicon("all")
    words, linked = sorted(enable.of_length(length)), groups(enable, length).largest
    for turn in range(16 if length < 5 else 6):  # NetworkX is slow on the longer words.
        start, end = chance.sample(words if turn % 4 == 3 else linked, 2)
        if turn % 3 == 2:
            start = "q" + start[1:]
        avoid = [word for word in word_ladder(start, end) if chance.random() < 0.3 * (turn % 2)]
        extra = [word[:-1] + "x" for word in (start, end)] * (turn % 5 == 4)
        clean = turn % 7 == 0
        expected = oracle.answer(
            words, start, end, [*avoid, *ENGLISH.offensive] if clean else avoid, extra
        )
        agree(solve(start, end, avoid, extra, clean), *expected, chance.randrange(4))


@pytest.mark.parametrize("length", range(2, 11))
def test_the_bit_search_agrees_with_the_plain_one(length):
    chance, index = random.Random(length), groups(solver.lexicon(), length)
    for _ in range(500):
        start, end = chance.sample(index.largest, 2)
        rungs = {
            word for level in shortest_levels(index.graph, start, end, set()) for word in level
        }
        for blocked in (set(), set(chance.choices(sorted(rungs), k=3)) - {start, end}):
            plain = shortest_levels(index.graph, start, end, blocked)
            assert index.bits.shortest_levels(start, end, blocked) == plain


def test_a_group_too_large_for_bit_sets_gives_the_same_ladders(monkeypatch):
    usual = groups(solver.lexicon("easy"), 4)
    monkeypatch.setattr("solver.search.groups.MAX_BIT_GROUP", 100)
    plain = Groups(usual.graph)
    assert usual.bits
    assert not plain.bits
    question = ("head", "tail", frozenset())
    assert plain.shortest_levels(*question) == usual.shortest_levels(*question) != []
