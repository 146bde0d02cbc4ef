import pytest

from solver.languages import ENGLISH, LANGUAGES, OTHER, TURKISH, UNSURE
from solver.reading.report import SkipReason
from solver.reading.wordlist import read_list, read_spelling
from solver.reading.work import Work
from tests import samples

SPANISH = "palabra,inglés\ncasa,house\ncuidado,care\ncara,face\nmesa,table"


def words(found):
    return " ".join(found.words)


@pytest.mark.parametrize(
    ("text", "ends", "expected"),
    [
        (
            "CAT\ta small pet\nBED\ta bunk, cot or crib\nDOG\ta pet that barks\nDOT\ta small spot",
            "cat dog",
            "cat bed dog dot",
        ),
        ("word,par\ncar,1\npat,2", "car pat", "car pat"),
        ("word,par\nword,1\nward,2", "word ward", "word ward"),
        (SPANISH, "cara mare", "casa cuidado cara mesa"),
        ("hus,house\nkatt,cat\nbil,car", "hus bil", "hus katt bil"),
        ("hus,house\nkatt,cat\nbil,car", "hus car", "hus house katt cat bil car"),
        ("5\ncat/SM\ncot/SM\ndot/SM\ndog/SM\nthe", "cat dog", "cat cot dot dog the"),
        ("4\n16-bit/S\ncat/SM\netc.\nice cream/S\ncot po:noun", "cat cot", "cat cot"),
        ("Mon: cat cot cog\nTue: dog log fog", "cat dog", "cat cot cog dog log fog"),
        ("word\nward\nwarm", "word warm", "word ward warm"),
        ("set 1\ncat 2\ncot 3", "cat cot", "set cat cot"),
        ("KIZ\nKIR\nKAR", "kız kar", "kız kır kar"),
        ("KIZ\nKİR\nKAR", "KIZ KAR", "kız kir kar"),
        ("KIT\nKIN", "kit kin", "kit kin"),
        ("باب، تاب، تاج", "باب تاج", "باب تاب تاج"),
        ("КОТ\nКИТ", "кот кит", "кот кит"),
        ("an\u0303o, ano, कमल, दिन", "año ano", "año ano कमल दिन"),
    ],
)
def test_own_lists(text, ends, expected):
    assert words(read_list(text, typed=ends.split())) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("My, by, try, fly\nsky, cry, dry", "my by try fly sky cry dry"),
        ("My by try fly\nsky cry dry", "my by try fly sky cry dry"),
        ("my,by,try\nsky,cry,dry\nfly,why,shy", "my by try sky cry dry fly why shy"),
        ("1\tcat\t3\thorse\n2\tsheep\t4\tpig", "cat horse sheep pig"),
        ("ai: rain wait sail\noa: boat coat road", "rain wait sail boat coat road"),
        ("ai - rain, wait\noa - boat, coat", "rain wait boat coat"),
        ("Mon: the of and\nTue: to in is", "the of and to in is"),
        ("there - their\nhere - hear\nsee - sea", "there their here hear see sea"),
        ("Short vowel: -an, -et\nman, can, get, wet", "man can get wet"),
        ("-at\ncat\nhat\n-og\ndog", "cat hat dog"),
        (
            "forward(s)\neight/eighth\ncat, hat | pin, tin",
            "forward forwards eight eighth cat hat pin tin",
        ),
        ("go to so no", "go to so no"),
        ("oh Mr Mrs looked\nasked could", "oh mr mrs looked asked could"),
        ("Monday\tTuesday\nFriday\tSunday", "monday tuesday friday sunday"),
        ("front, back\nleft, right\nup, down", "front back left right up down"),
        ("/ai/ words\nrain\nwait", "rain wait"),
        ("to do\ngo so\nno we", "to do go so no we"),
        ("cat - hat, bat, mat\ndog - log, fog, bog", "cat hat bat mat dog log fog bog"),
        ("Year 2 Spellings - Autumn 1\nbadge\nedge", "badge edge"),
        (
            "Name ______\nrain wait sail\nboat\ncoat\nChallenge Words\nroad",
            "rain wait sail boat coat road",
        ),
        ("Mon\tcat cot cog\nTue\tdog log fog", "cat cot cog dog log fog"),
        ("CAT a small pet [n -S]\nDOG to follow\nAA rough lava", "cat dog aa"),
        ("cat n. small pet\nrun v. go fast", "cat run"),
        ("go, no, so, to, do", "go no so to do"),
        ("word\nwork\nworm", "word work worm"),
        ("word, work, world\nworm, worth, worse", "word work world worm worth worse"),
        ("Spelling List\nship\nshop", "ship shop"),
        ("1. ship - A ship sails.\n2. shop - I shop.", "ship shop"),
        ("Word\tSentence\nship\tA ship sails.\nshop\tI shop.", "ship shop"),
    ],
)
def test_spelling_lists(text, expected):
    assert words(read_spelling(text)) == expected


def test_each_entry_left_out_has_its_line_and_reason():
    found = read_spelling("Week 3\ncan't, accidentally\nx-ray\nice cream\n\ncold, Cold, gold, 'tis")
    assert found.words == {"cold": 6, "gold": 6}
    assert [(entry.line, entry.text, entry.reason) for entry in found.left_out.named] == [
        (1, "Week 3", SkipReason.HEADING),
        (2, "can't", SkipReason.NOT_LETTERS),
        (2, "accidentally", SkipReason.TOO_LONG),
        (3, "x-ray", SkipReason.NOT_LETTERS),
        (4, "ice cream", SkipReason.PHRASE),
        (6, "Cold", SkipReason.REPEAT),
        (6, "'tis", SkipReason.NOT_LETTERS),
    ]


def test_lines_are_counted_through_a_cell_of_two_lines():
    assert read_list('word,notes\ncat,"a\npet"\ndog,pup').words == {"cat": 2, "dog": 4}


def test_lines_are_counted_through_quotes_that_are_out_of_place():
    found = read_list('word,notes\ncat,"a" pet\ncot,"a\nbed"\ncog,"a" bit\ndog,"pup\nhen,bird')
    assert found.words == {"cat": 2, "cot": 3, "cog": 5, "dog": 6, "hen": 7}


@pytest.mark.parametrize("delimiter", ",;\t|")
def test_a_long_table_of_counts_keeps_its_lines_and_its_odd_rows(delimiter):
    many = samples.random_words(30_000, 8)
    rows = ["word,count", *(f"{word},12" for word in many)]
    rows[20_000] += ",rare"
    found = read_list("\n".join(rows).replace(",", delimiter))
    assert found.words == {word: line for line, word in enumerate(many, 2)}
    named = [(entry.line, entry.text) for entry in found.left_out.named]
    assert named == [(1, "word, count"), (20_001, "12 rare")]


def test_it_says_how_the_list_was_taken_and_can_take_it_otherwise():
    found = read_list(SPANISH)
    assert (found.reading.name, found.reading.header) == ("column-1", "palabra")
    other = read_list(SPANISH, reading=found.others[0].name)
    assert words(other) == "house care face table"
    assert other.others[0] == found.reading
    assert read_list(SPANISH, reading="gone") == found


def test_a_heading_can_be_had_back():
    found = read_list("Word\nward\nwarm")
    assert words(read_list("Word\nward\nwarm", reading=found.others[0].name)) == "word ward warm"


def test_a_plain_list_has_no_other_reading():
    assert not read_list("cat\ncot\ndog").others


def test_length_is_in_letters_as_a_reader_sees_them():
    assert words(read_list("коза́ поза́ коз", 4, ["коза́"])) == "коза́ поза́"


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("cat cot cog dog", ENGLISH),
        ("pan pal sal sol mar red fin son dos ten", UNSURE),
        ("cat cax cot cox zat", UNSURE),
        ("dick dich doch noch nach", LANGUAGES["de"]),
        ("perro gato niño mesa silla", LANGUAGES["es"]),
        ("chien chat maison école", LANGUAGES["fr"]),
        ("gatto cane sedia tavolo", OTHER),
        ("кот кит", OTHER),
        ("kız kar", TURKISH),
        ("İzmir wax six wig was who why quiz", ENGLISH),
    ],
)
def test_language(text, language):
    assert read_list(text).language is language


def test_english_rungs_among_strange_words_keep_the_filter_on():
    assert read_list("cat cot xqzv wvvk jjqz kkxw", 3).language is UNSURE


def test_60000_words_of_the_length_are_the_most():
    many = samples.random_words(60_001, 5)
    assert len(read_list("\n".join(many[1:]), 5).words) == 60_000
    found = read_list("\n".join([*many, "cat"]), 3)
    assert (found.words, found.left_out.counts) == (
        {"cat": 60_002},
        {SkipReason.OTHER_LENGTH: 60_001},
    )
    with pytest.raises(ValueError, match="over 60,000 words of 5 letters"):
        read_list("\n".join(many), 5)


@pytest.mark.parametrize(
    "typed", ["rain ______\nwait ______\nsail ______", "Word;Look;Say\nrain;;\nwait;;\nsail;;"]
)
def test_room_to_write_in_is_no_part_of_a_spelling_list(typed):
    assert read_spelling(typed).plain == "rain\nwait\nsail"


@pytest.mark.parametrize("line", ["cat\n", "1,cat,noun\n", "c't(\n", "cat - a pet\n", "दि\n"])
def test_every_layout_spends_the_work_that_a_list_may_take(line):
    work = Work()
    work.left = 3_000
    read_list(line * 5, work=work)
    with pytest.raises(ValueError, match="too much work to read"):
        read_list(line * 3_000, work=work)


def test_five_megabytes_of_junk_are_refused():
    with pytest.raises(ValueError, match="too much work to read"):
        read_list("a'(\n" * 1_300_000)
