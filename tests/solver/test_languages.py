"""What holds of every language's data, and of solving in it."""

import random
import re
from collections import Counter

import networkx
import pytest

import solver
from solver.explain.other_language import other_language
from solver.languages import DATA, ENGLISH, LANGUAGES, Size
from solver.lexicons import is_base, list_of
from solver.search.groups import groups
from solver.steps import CHOICES_OF_MOVES, EVERY_MOVE
from tests.oracle import network
from tests.serving import ROOT

OTHERS = [each for each in LANGUAGES.values() if each is not ENGLISH]
each_language = pytest.mark.parametrize("language", OTHERS, ids=lambda each: each.code)


def words_of(language, size):
    words = list_of(language, size)
    return set(words.of_lengths(words.by_length))


def tokens(text):
    return set(re.findall(r"\w+", text.lower()))


@each_language
def test_the_full_list_has_each_word_once_in_the_languages_letters(language):
    lines = [line.split() for line in language.lines("all.txt")]
    plain = [{*map(language.plain, spellings)} for spellings in lines]
    assert {*map(len, plain)} == {1}
    assert len(set().union(*plain)) == len(lines)
    is_word = re.compile(f"[{language.alphabet}]{{2,{language.max_letters}}}").fullmatch
    assert [word for [word] in plain if not is_word(word)] == []
    assert sorted("".join(language.keyboard)) == sorted(language.alphabet)


@each_language
def test_the_lists_nest_and_the_smaller_ones_are_clean(language):
    easy, common, full = (words_of(language, size) for size in (Size.EASY, Size.COMMON, Size.ALL))
    assert easy < common < full
    assert len(easy) >= 1200
    assert len(language.offensive) > 200
    assert not common & language.offensive


@each_language
def test_most_four_letter_common_words_join_up(language):
    common = list_of(language, Size.COMMON)
    assert len(groups(common, 4).largest) > len(common.of_length(4)) * 0.6


@each_language
def test_each_easy_word_has_an_age_and_a_meaning_that_is_fit_to_be_a_clue(language):
    easy = words_of(language, Size.EASY)
    assert language.ages.keys() == easy
    assert easy <= language.meanings.keys()
    texts = [(word, language.meanings[word].text) for word in easy]
    for word, text in [*texts, *language.written_clues.items()]:
        assert len(text) <= 60, word
        assert not tokens(text) & {word, *language.offensive}, word


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=lambda each: each.code)
def test_pictures_are_of_easy_words_and_have_files(language):
    assert len(language.pictures) > 100
    assert language.pictures.keys() <= words_of(language, Size.EASY)
    assert all(
        (ROOT / f"static/pictures/{code}.svg").exists() for code in language.pictures.values()
    )


@each_language
def test_themed_ladders_are_ladders_in_easy_words(language):
    ladders = [ladder for theme in language.themes.values() for ladder in theme]
    assert language.themes.keys() == ENGLISH.themes.keys() - {"carroll"}
    assert len({frozenset((each[0], each[-1])) for each in ladders}) == len(ladders) >= 60
    assert set().union(*ladders) <= words_of(language, Size.EASY)
    assert all(EVERY_MOVE.is_ladder(map(language.plain, each)) for each in ladders)


@each_language
def test_a_year_of_dailies_are_puzzles_in_common_words(language):
    common = list_of(language, Size.COMMON)
    assert len(set(map(frozenset, language.daily_pairs))) == len(language.daily_pairs) >= 366
    for start, end in language.daily_pairs:
        found = solver.solve(start, end, lexicon=common)
        assert (found.unlisted, 3 <= found.steps <= 9) == ([], True), (start, end)


@each_language
def test_the_sources_are_credited(language):
    assert "model-labelled" in (DATA / language.code / "NOTICE.txt").read_text()
    assert (DATA / language.code / "LICENSE.txt").exists()


@each_language
@pytest.mark.parametrize("moves", CHOICES_OF_MOVES, ids=lambda moves: ",".join(moves.names))
def test_steps_and_counts_agree_with_networkx(language, moves):
    """The oracle has only plain letters. Some ends are unlisted, or are not the usual spelling."""
    words, chance = list_of(language, Size.EASY if moves.resize else Size.COMMON), random.Random(19)
    lengths = words.by_length if moves.resize else [4]
    graph = network({*map(language.plain, words.of_lengths(lengths))}, moves.names)
    starts = sorted(words.of_length(4))
    variants = [
        word for usual in starts for word in words.spellings.get(words.plain(usual), ())[1:]
    ]
    for start in [*chance.sample(starts, 10), *variants[:3]]:
        end = chance.choice(starts)
        found = solver.solve(start, end, lexicon=words, moves=moves.names)
        plain = language.plain(start), language.plain(end)
        group = networkx.node_connected_component(graph, plain[0]) if not found.count else ()
        paths = [] if group else networkx.all_shortest_paths(graph, *plain)
        ladders = Counter(tuple(map(language.plain, each)) for each in found.ladders())
        assert ladders == Counter(map(tuple, paths))
        assert found.count == ladders.total()
        assert plain[1] not in group
        assert found.reachable == (len(group) - 1 if group else None)


@pytest.mark.parametrize(
    ("name", "start", "end", "ladder"),
    [
        ("es", "león", "peor", "león peón peor"),
        ("es-common", "LEON", "peor", "león peón peor"),
        ("es-easy", "cása", "cosa", "casa cosa"),
        ("es", "cana", "caña", "cana caña"),
        ("es", "papa", "mapa", "papa mapa"),
        ("es", "mapa", "papá", "mapa papá"),
        ("es", "papa", "papá", "papa"),
        ("es", "maría", "varia", "maría varia"),
        ("fr", "sœur", "cœur", "soeur coeur"),
        ("fr", "tete", "fete", "tête fête"),
        ("de", "bar", "bär", "bar bär"),
        ("de", "fuß", "fun", "fuß fun"),
    ],
)
def test_which_letters_make_a_difference(name, start, end, ladder):
    assert list(solver.solve(start, end, lexicon=name).ladders()) == [tuple(ladder.split())]


def test_options_mean_a_word_in_any_of_its_spellings():
    assert "peón" not in solver.solve("leon", "peor", avoid=["peon"], lexicon="es").first()
    fits = solver.solve("leon", "peor", pattern=["??o?"], lexicon="es")
    assert list(fits.ladders()) == [("león", "peón", "peor")]
    assert solver.solve("mapa", "papi", via=["papa"], lexicon="es").first()[1] == "papa"
    usual = solver.solve("mapa", "papi", lexicon="es")
    assert solver.solve("mapa", "papi", extra=["papa", "papá"], lexicon="es").count == usual.count


@pytest.mark.parametrize(
    ("name", "word", "message"),
    [
        ("es", "elefante", "“elefante” has 8 letters. Enter a word of 2 to 7 letters."),
        ("fr", "кот", "“кот” has a letter that this language lacks."),
        ("es", "straße", "“straße” has a letter that this language lacks."),
        ("de", "año", "“año” has a letter that this language lacks."),
        ("es-facil", "sol", "Choose es, es-common or es-easy."),
    ],
)
def test_a_word_that_a_list_cannot_have_is_refused(name, word, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        solver.solve(word, word, lexicon=name)


@pytest.mark.parametrize(
    ("words", "chosen", "offered"),
    [
        ("casa mesa", "en", "es"),
        ("hund wald", "en", "de"),
        ("cold warm", "es", "en"),
        ("cold warm", "en", None),
        ("head heil", "en", None),
        ("monday tuesday wednesday day play say rain mail", "en", None),
    ],
)
def test_words_of_another_language_are_noticed(words, chosen, offered):
    assert other_language(words.split(), LANGUAGES[chosen]) is LANGUAGES.get(offered)


@pytest.mark.parametrize("language", LANGUAGES.values(), ids=lambda each: each.code)
def test_a_word_that_offends_in_every_language_is_filtered_in_each(language):
    assert {"nazi", "nazis"} <= language.offensive


@pytest.mark.parametrize("word", ["coger", "cogió", "concha"])
def test_a_word_that_is_obscene_in_one_region_may_be_played_but_is_never_chosen(word):
    assert word in solver.lexicon("es")
    assert word not in solver.lexicon("es-common")
    assert word not in LANGUAGES["es"].offensive


@pytest.mark.parametrize(
    ("code", "bases", "inflections"),
    [
        ("en", "bus garden", "cats ran baking hopped"),
        ("es", "león mesa", "leones cantaba"),
        ("fr", "école pain", "écoles parlait"),
        ("de", "bär wald", "hunde sagtest"),
    ],
)
def test_inflections_are_not_base_words(code, bases, inflections):
    words = f"{bases} {inflections}".split()
    assert [word for word in words if is_base(word, LANGUAGES[code])] == bases.split()
