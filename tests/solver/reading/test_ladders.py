import pytest

from solver.reading.ladders import read_ladders, read_pairs
from solver.reading.report import SkipReason


def words_of(found):
    return [" ".join(ladder.words) for ladder in found.ladders]


@pytest.mark.parametrize(
    "typed",
    [
        "• cat dog\na. pig hen",
        "1) cat/dog\n2) pig & hen",
        "from cat to dog\npig into hen",
        "cat...dog\npig: hen",
        "cat and dog; pig → hen",
        "cat to dog, pig to hen",
        "cat, dog\npig,hen,",
        "Turn CAT into DOG\nChange pig to hen.",
        "cat vs dog\npig hen (3 steps)",
        "1. Cat to dog\n\npig-hen",
        "cat - dog\npig -> hen",
        "1,cat,dog\n2,pig,hen",
        "Start\tEnd\ncat\tdog\npig\then",
        "| From | To |\n|---|---|\n| cat | dog |\n| pig | hen |",
        '[["cat", "dog"], ["pig", "hen"]]',
        "Week 3\nMon: cat dog\nTue: pig hen",
    ],
)
def test_pairs_are_read_as_teachers_type_them(typed):
    assert words_of(read_pairs(typed)) == ["cat dog", "pig hen"]


@pytest.mark.parametrize(
    "typed",
    [
        "cat to cot to dot\nant and end",
        "Ladder 1: cat cot dot\nLadder 2: ant, and, end",
        "Ladder 1. cat-cot-dot\nLadder 2) ant > and > end",
        "cat cot dot, ant and end",
        "cat, cot and dot\nant and, end",
        "cat\ncot\ndot\n\n1. ant\n2. and\n3. end",
        "Ladder 1\ncat\ncot\ndot\nLadder 2\nant\nand\nend",
        "cat - a pet\ncot - a bed\ndot - a spot\n\nant - a bug\nand - plus\nend - the last bit",
    ],
)
def test_ladders_are_read_as_teachers_type_them(typed):
    assert words_of(read_ladders(typed)) == ["cat cot dot", "ant and end"]


@pytest.mark.parametrize(
    "ladder",
    ["farm arm ram", "año uño uno", "go to so", "cart cat bat bad", "кот кит кто", "a b c"],
)
@pytest.mark.parametrize("between", [" ", ", ", "\n", "\n\n", " → "])
def test_a_ladder_need_follow_no_rule(ladder, between):
    assert words_of(read_ladders(ladder.replace(" ", between))) == [ladder]


@pytest.mark.parametrize(
    ("read", "typed", "plain"),
    [
        (read_pairs, "start,end,steps\ncat,dog,3.0", "cat dog (3)"),
        (read_pairs, "steps,end,start\n3,dog,cat", "cat dog (3)"),
        (read_pairs, "Pairs,,Length\nstart,end,steps,remarks\ncat,dog,3,too easy", "cat dog (3)"),
        (read_ladders, "End,Step 1,Start,Notes\ndot,cot,cat,hard", "cat cot dot"),
        (read_ladders, "word,clue\nmap,a plan\n,\nmop,\ntop,a toy", "map [a plan] mop top [a toy]"),
        (
            read_ladders,
            "cat\tpig\ncot\tbig\ndot\tbag\n\nsun bun bin",
            "cat cot dot\npig big bag\nsun bun bin",
        ),
    ],
)
def test_a_spreadsheet_is_read_by_its_header(read, typed, plain):
    assert read(typed).plain == plain


def test_a_heading_is_named_and_can_be_had_back():
    found = read_pairs("Word List\ncat dog")
    assert (words_of(found), found.left_out.texts(SkipReason.HEADING)) == (
        ["cat dog"],
        ["Word List"],
    )
    assert words_of(read_pairs("Word List\ncat dog", found.others[0].name)) == [
        "word list",
        "cat dog",
    ]


def test_a_title_over_a_column_is_named():
    found = read_ladders("Pets\ncat\nbat\nbad")
    assert (words_of(found), found.left_out.texts(SkipReason.HEADING)) == (
        ["cat bat bad"],
        ["Pets"],
    )
    assert words_of(read_ladders("Pets\ncat\nbat\nbad", found.others[0].name)) == [
        "pets cat bat bad"
    ]


def test_a_bad_line_is_kept_with_its_number_for_the_caller_to_name():
    found = read_pairs("cat dog\n\nhen\nc4t pig")
    assert [(ladder.line, ladder.text) for ladder in found.ladders[1:]] == [
        (3, "hen"),
        (4, "c4t pig"),
    ]
    assert found.ladders[2].words == ("c4t", "pig")


@pytest.mark.parametrize("line", ["{1} ({0})", "1. {1} [{0}]", "({0}) {1}", "{1} ____ {0}"])
def test_a_word_may_be_marked_off_from_its_clue_as_in_a_quiz(line):
    rungs = [("MAP", "A drawing"), ("MOP", "For wet floors"), ("TOP", "Summit")]
    found = read_ladders("\n".join(line.format(*rung) for rung in rungs))
    assert found.plain == "map [A drawing] mop [For wet floors] top [Summit]"


def test_clues_that_happen_to_make_steps_stay_clues():
    assert words_of(read_ladders("cat (pet)\nbat (bet)\nmat (met)")) == ["cat bat mat"]


@pytest.mark.parametrize(
    "typed", ["Steps,Start,End\n7,hand,foot", "Can you turn a HAND into a FOOT in 7 steps?"]
)
def test_a_pair_keeps_its_steps(typed):
    assert read_pairs(typed).plain == "hand foot (7)"


RUNGS = [("COLD", "Opposites"), ("CORD", "Thin rope(s)"), ("CARD", "An ace, say: one of 52")]
CLUED = "cold [Opposites] cord [Thin rope(s)] card [An ace, say: one of 52]"


@pytest.mark.parametrize(
    "rung",
    [
        "{word}\n{clue}",
        "{clue}\n{word}",
        "{number}. {clue}\n    {word}",
        "{word}\n{clue}\n",
        "{word}\n\n{clue}\n",
        "{number}. {word}: {clue}",
        "{word} ({clue})",
    ],
)
def test_a_clue_may_be_on_its_own_line_after_a_colon_or_in_brackets(rung):
    lines = (rung.format(number=n, word=w, clue=c) for n, (w, c) in enumerate(RUNGS, 1))
    found = read_ladders("Week 3\n" + "\n".join(lines))
    assert (found.plain, found.left_out.texts(*SkipReason)) == (CLUED, ["Week 3"])


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (
            "cat\nA bed\ncot\nA spot\ndot\n\npig\nNot small\nbig\nIt holds things\nbag",
            "cat cot [A bed] dot [A spot]\npig big [Not small] bag [It holds things]",
        ),
        ("cat: pet(s)\ncot: bed(s)\ndot: spot(s)", "cat [pet(s)] cot [bed(s)] dot [spot(s)]"),
        ("cat (a pet(s)) cot (bed(s) for one) dot", "cat [a pet(s)] cot [bed(s) for one] dot"),
        ("Word: Clue\ncord: thin rope\ncard: an ace", "cord [thin rope] card [an ace]"),
        ("cold\ncord (thin rope)\ncard", "cold cord [thin rope] card"),
        ("cold\ncord\tthin rope\ncard", "cold cord [thin rope] card"),
        ("cat\ncot\ndot\nmy own words\ndog\nlog\nfog", "cat cot dot\ndog log fog"),
        ("ay\nday say way\nai\nrain raid paid", "ay\nday say way\nai\nrain raid paid"),
        ("at: cat cot dot\nit: pit pig big", "cat cot dot\npit pig big"),
        ("cat to cot to dot\ncar to bar to bat", "cat cot dot\ncar bar bat"),
    ],
)
def test_a_clue_is_told_from_a_rung_a_label_and_a_heading(typed, plain):
    assert read_ladders(typed).plain == plain


@pytest.mark.parametrize(
    "pair",
    [
        "Start: {} End: {}",
        "1. Start word: {}, End word: {}",
        "Start: {}\nEnd: {}\n",
        "from = {}; to = {}",
        "Inicio: {}\tFin: {}",
    ],
)
def test_a_pair_may_name_its_ends(pair):
    found = read_pairs("\n".join(pair.format(*ends) for ends in [("cat", "dog"), ("end", "and")]))
    assert found.plain == "cat dog\nend and"
    assert found.left_out.counts == {SkipReason.LABEL: 2}


def test_a_pair_may_name_its_steps_and_a_name_alone_is_a_word():
    assert (
        read_pairs("Start: cat, End: dog, Steps: 3\nstart: end").plain == "cat dog (3)\nstart end"
    )
