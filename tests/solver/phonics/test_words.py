import pytest

from solver.languages import ENGLISH
from solver.lexicons import lexicon
from solver.phonics.graph import decodable
from solver.phonics.lessons import PROGRAMMES, Lesson, lesson, lessons, skill
from solver.phonics.sounding_out import sounded_out
from solver.phonics.spellings import Accent, rows, spellings
from solver.phonics.words import listed_words, pronunciations

LETTERS = Lesson().plus([name for name in spellings() if len(name) == 1] + ["blends"])


def said(text, accent=Accent.AMERICAN):
    (word,) = pronunciations(text, accent)
    return word


def written(tiles):
    """The word that tiles spell: the e of a_e follows the next tile."""
    text, waiting = "", ""
    for tile in tiles:
        first, _, last = tile.partition("_")
        text, waiting = text + first + waiting, last
    return text


@pytest.mark.parametrize("tiles", ["sh i p", "n igh t", "d u ck", "r ai n", "m a_e k"])
def test_a_digraph_is_one_tile_and_needs_teaching(tiles):
    word = said(written(tiles.split()))
    assert " ".join(word.tiles) == tiles
    assert not word.needs() <= LETTERS.taught


@pytest.mark.parametrize("text", ["box", "stamp"])
def test_single_letters_read_plain_words(text):
    assert said(text).tiles == tuple(text)
    assert text in decodable(LETTERS)


@pytest.mark.parametrize("text", ["was", "put", "of", "one", "the", "said", "won", "come"])
def test_words_whose_letters_do_not_say_their_sounds_are_left_out(text):
    assert pronunciations(text, Accent.AMERICAN) == []


@pytest.mark.parametrize("text", ["is", "has", "dogs"])
def test_s_as_z_is_a_thing_to_teach(text):
    assert said(text).needs() - LETTERS.taught == {"s-is"}


@pytest.mark.parametrize(("one", "other"), [("thin", "then"), ("moon", "book"), ("cow", "low")])
def test_a_spelling_with_two_sounds_is_two_things_to_teach(one, other):
    (letters,) = {tile for tile in said(one).tiles if len(tile) == 2}
    assert letters in said(other).tiles
    assert letters in said(one).needs() - said(other).needs()


@pytest.mark.parametrize(
    ("text", "blends"),
    [
        ("ship", ""),
        ("cats", ""),
        ("frog", "r-blends"),
        ("flag", "l-blends"),
        ("help", "blends"),
        ("plant", "blends l-blends"),
        ("strap", "blends long-blends"),
    ],
)
def test_blends_are_found(text, blends):
    assert sorted(name for name in said(text).needs() if "blends" in name) == blends.split()


def test_each_accent_keeps_its_own_words():
    american, british = decodable(lesson("ufli-98")), decodable(lesson("ls-5"))
    assert {"bath", "pass", "fast", "mom"} <= american.keys() - british.keys()
    assert {"dog", "log", "off", "lost", "toss", "long"} <= american.keys() & british.keys()
    assert {"mum"} <= british.keys() - american.keys()
    assert american["new"].sounds == ("n", "ū")
    assert british["new"].sounds == ("n", "yoo")


def test_every_line_spells_a_common_word_with_one_vowel():
    texts = [text for text, *_ in rows("words.tsv")]
    assert texts == sorted(texts)
    assert [
        text for text in texts if text not in lexicon("common") or (text in ENGLISH.offensive)
    ] == []
    for word in (
        word for text in listed_words() for each in Accent for word in pronunciations(text, each)
    ):
        assert written(word.tiles) == word.text
        assert sum(spelling.is_vowel for spelling in word.spellings) == 1, word.text


def test_every_spelling_is_in_its_example():
    for name, spelling in spellings().items():
        assert name in said(spelling.example).needs()


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("thack", "th a ck"),
        ("zonk", "z o n-pink k"),
        ("mote", "m o_e t"),
        ("jake", "j a_e k"),
        ("shorn", "sh or n"),
        ("noose", "n oo se"),
        ("brice", "b r i_e c-ice"),
        ("zaid", "z ai d"),
        ("ky", "k y-my"),
        ("gus", "g u s"),
        ("zabs", "z a b s-is"),
        ("zaked", "z a_e k d-baked"),
        ("zatted", ""),
        ("zabbit", ""),
        ("año", ""),
    ],
)
def test_one_regular_syllable_is_sounded_out(text, names):
    likeliest = sounded_out(text)[:1]
    assert [each.name for word in likeliest for each in word.spellings] == names.split()


def test_sounding_out_agrees_with_nine_listed_words_in_ten():
    def sounds(words):
        return {word.sounds(Accent.AMERICAN) for word in words}

    agreed = [
        text
        for text in listed_words()
        if sounds(sounded_out(text)) & sounds(pronunciations(text, Accent.AMERICAN))
    ]
    assert len(agreed) > 0.9 * len(listed_words())


def test_lessons_build_on_each_other():
    for programme in PROGRAMMES:
        taught = frozenset()
        for each in lessons(programme).values():
            assert taught | each.focus <= each.taught
            taught = each.taught


@pytest.mark.parametrize(
    ("text", "before", "first"),
    [
        ("cats", "ufli-19", "ufli-20"),
        ("has", "ufli-22", "ufli-23"),
        ("drip", "ufli-24", "ufli-25"),
        ("stop", "ufli-34", "ufli-35"),
        ("ship", "ufli-44", "ufli-45"),
        ("make", "ufli-53", "ufli-54"),
        ("dog", "ufli-15", "ufli-16"),
        ("hair", "ufli-98", "ufli-112"),
        ("ghost", "ufli-117", "ufli-118"),
        ("dog", "ls-2-2", "ls-2-3"),
        ("stop", "ls-3", "ls-4-1"),
        ("snow", "ls-5-5", "ls-5-6"),
    ],
)
def test_a_word_waits_for_its_lesson(text, before, first):
    assert text in decodable(lesson(first)).keys() - decodable(lesson(before)).keys()


def test_skills_go_by_the_names_that_teachers_use():
    assert [skill(text) for text in ("a-e", "a_e", "nk")] == ["a_e", "a_e", "n-pink"]
    with pytest.raises(ValueError, match="no spelling “shh”"):
        skill("shh")
