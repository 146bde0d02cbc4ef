import pytest

from solver.reading.report import SkipReason
from solver.reading.wordlist import read_list

WORDS = ["cat", "cot", "cog", "dog"]


@pytest.mark.parametrize(
    "text",
    [
        "cat\ncot\ncog\ndog\n",
        "cat\r\ncot\r\n\r\ncog\r\ndog",
        "cat\rcot\rcog\rdog",
        "cat cot cog dog",
        "cat cot\ncog dog",
        "Cat, cot\ncog, dog",
        "cat, cot, cog and dog",
        "cat, cot, cog, and dog.",
        "cat - cot - cog - dog",
        "cat - a pet\ncot - a bed, for one\ncog – a bit\ndog - a pup",
        "1. cat: The cat sat.\n2. cot: a bed\n3. cog: a bit\n4. dog: a pup",
        "1: cat\n2: cot\n3: cog\n4: dog",
        "cat, cot; cog\tdog",
        "CAT\nCOT\nCOG\nDOG",
        "Cat\nCot\nCog\nDog\ncat",
        '"cat","cot"\n,\n"",""\n"cog","dog"\n',
        '"cat, cot, cog, dog"',
        '"cat\ncot\ncog\ndog',
        "1. cat\n2) cot\n3 cog\n(4) dog",
        "1.cat\n2.cot\n3.cog\n4.dog",
        "1-cat\n2-cot\n3-cog\n4-dog",
        "1-cat, 2-cot, 3-cog, 4-dog",
        "1- cat\n2 - cot\n3 -cog\n4- dog",
        "1. cat 2. cot 3. cog 4. dog",
        "1,cat\n2,cot\n3,cog\n4,dog",
        "a) cat\nb) cot\nc) cog\nd) dog",
        "• cat\n- cot\n* cog\n\uf0b7\tdog",
        "\ufeff cat \n\u00a0cot\u200b\n“cog”\nｄｏｇ.",
        "cat 12\ncot*3,1\ncog+\ndog,7",
        "cat\n\ncot\n\ncog\n\ndog",
        "cat cot\ncog\ndog",
        "cat\ncot cog\ndog",
        "cat cot cog\ndog",
        "cat 9\ncot 8\ncog 7\ndog 6",
        "1. cat  The cat sat.\n2. cot\tMy cot is red.\n3. cog A cog spins!\n4. dog  I see it.",
        "Cat\ncot\ncog\ndog",
        "cat\n\ncot\ncog\ndog",
        "-cat\n-cot\n-cog\n-dog",
        "cat,cot\ncog,dog",
        "[cat, cot, cog, dog]",
        "**cat**\n`cot`\n‘cog’\ndog (noun)",
        '["cat","cot","cog","dog"]',
        "const words = [\n  'cat', // it's a pet\n  'cot',\n  'cog', 'dog',\n];",
        'String[] words = {"cat", "cot", "cog", "dog"};',
        'beginWord = "hit", wordList = ["cat","cot","cog","dog"]',
        '{"name": "pets", "words": ["cat", "cot", "cog", "dog"]}',
        '{"cat": 1, "cot": 1, "cog": 1, "dog": 1}',
        '{"cat": "pet", "cot": "bed", "cog": "a bit", "dog": "pup"}',
        '[{"pos": "n", "word": "cat"}, {"word": "cot"}, {"word": "cog"}, {"word": "d\\u006fg"}]',
        '{"w": "cat", "n": 1}\n{"w": "cot", "n": 2}\n{"w": "cog", "n": 3}\n{"w": "dog", "n": 4}',
        "4\ncat/SM\n\tA comment\ncot/SM\tNoun: bed\ncog po:noun\ndog",
        "cat\ta small pet\ncot\ta bunk, bed or crib\ncog\ta bit\ndog\tpup",
        "a small pet;cat\na bed;cot\na bit;cog\nthe pup;dog",
        "noun,cat\nnoun,cot\nnoun,cog\nnoun,dog",
        'cat,"a pet\ncot,a bed\ncog,a bit\ndog,a pup',
        "<ul>\n<li>cat</li>\n<li><b>cot</b></li>\n<li>cog</li><li>dog</li>\n</ul>",
        '<?xml version="1.0"?><words><w n="1">cat</w><w>cot</w><w>cog</w><w>dog</w></words>',
        "cat # a pet\ncot # bed\ncog // bit\ndog",
        "cat 5.2%\ncot 1.2e-4\ncog=3\ndog 🐶",
        "✅ cat\n⭐️ cot\n➢ cog\n\uf0d8 dog",
        "i. cat\nii. cot\niii. cog\niv. dog",
        "CAT  K AE1 T\nCOT  K AA1 T\nCOG  K AA1 G\nDOG  D AO1 G",
        "cat  cot\ncog  dog",
        "cat /kæt/\ncot /kɒt/ a bed\ncog [kɒɡ] Zahn\ndog /dɒɡ/",
        "cat n.\ncot n., v. B2\ncog (n.) a bit\ndog (verb) to follow",
        "cat - a pet - furry\ncot - a bed\ncog - a bit\ndog - a pup",
        "der Cat\ndie Cot\n3. das Cog\nl'dog",
        "la cat\tthe house\nla cot\tthe face\nel cog\tthe pet\nel dog\tthe sun",
        "cat,noun\ncot,verb\ncog,adj.\ndog,adverb",
        'words = "cat cot cog dog".split()',
        'WORDS = """\ncat\ncot\ncog\ndog\n""".split("\\n")',
        'words <- c("cat", "cot", "cog", "dog")',
        "INSERT INTO words VALUES ('cat'),('cot'),('cog'),('dog');",
        'import x from "y";\nconst w = ["cat", "cot", "cog", "dog"];',
        '{"cat": {"is": "n"}, "cot": {"is": "v"}, "cog": {"is": "n"}, "dog": {"is": "a"}}',
        '{"name": "pets", "scores": {"cat": 1, "cot": 1, "cog": 1, "dog": 1, "Dog": 0}}',
        "cat・cot・cog・dog",
        "cat - pet with fur, purrs\ncot - small bed, crib\ncog - bit\ndog - pup that barks, bites",
    ],
)
def test_lists_are_read_as_people_write_them(text):
    found = read_list(text)
    assert list(found.words) == WORDS
    assert not [each for each in found.left_out.named if each.reason.is_loss]
    assert not found.left_out.texts(SkipReason.HEADING)


@pytest.mark.parametrize(
    ("top", "headings"),
    [
        ("word\n", ["word"]),
        ("Words,,\n", ["Words"]),
        ("СЛОВО\n", ["СЛОВО"]),
        ("pet\n===\n", ["pet"]),
        ("pet:\n", ["pet:"]),
        ("# pet\n", ["# pet"]),
        ("our top ten\n", ["our top ten"]),
        ("Animales de casa\n", ["Animales de casa"]),
        ("Mrs Fox, top set\n", ["Mrs Fox, top set"]),
        ("Fun for all\nword\n", ["Fun for all", "word"]),
        ("sep=;\nword\n", ["sep=", "word"]),
    ],
)
def test_a_title_or_header_never_becomes_a_word(top, headings):
    found = read_list(top + "\n".join(WORDS))
    assert (list(found.words), found.left_out.texts(SkipReason.HEADING)) == (WORDS, headings)


@pytest.mark.parametrize("top", ["Pet\n", "PET\n", "pet\n\n", "Pet\n\n"])
def test_a_capital_or_a_blank_line_makes_no_heading(top):
    assert list(read_list(top + "\n".join(WORDS)).words) == ["pet", *WORDS]


@pytest.mark.parametrize(
    "text",
    [
        "Pet\n1. Cat\n2. Cot\n3. Cog\n4. Dog",
        "My top ten\ncat cot cog dog",
        "Week 3: cat, cot, cog, dog",
        "Unit 3\nCat\nCot\nCog\nDog",
        "set 1\ncat\ncot\nset 2\ncog\ndog",
        "Name: ____\nSpelling List 4\ncat - a pet\ncot - a bed\ncog - a bit\ndog",
        "Name:\nDate:\nWeek 1\ncat - a pet\ncot - a bed\ncog\ndog",
        "Monday: cat, cot\nFriday: cog, dog",
        "Spelling words, week three\ncat, cot, cog, dog",
        "word,meaning\ncat,pet\n,\ncot,bed\ncog,bit\ndog,pup",
        "word,meaning\ncat,pet\n  \ncot,bed\ncog,bit\ndog,pup",
        "```csv\nword,meaning\ncat,pet\ncot,bed\ncog,bit\ndog,pup\n```",
        ",word,meaning\n,cat,pet\n,cot,bed\n,cog,bit\n,dog,pup",
        "word,meaning\ncat,a pet, with fur\ncot,bed\ncog,bit\ndog,pup",
        'No,Word,Meaning\n1,cat,pet\n2,cot,"bed, for one"\n3,cog,"a\nbit"\n4,dog,pup',
        '"Word";"Notes"\n"cat";"pet"\n"cot";"bed"\n"cog";\n"dog";"pup"',
        'Meaning,WORD\n"says ""meow"", purrs",cat\n"a bed, small",cot\nbit,cog\npup,dog',
        "Pets\n\n|Meaning|Word|\n|:--|--:|\n| a \\| b | **cat** |\n|bed|cot|\n|bit|cog|\n||dog|",
        "Animal | Sound\n--- | ---\ncat | mew\ncot | hum\ncog | tic\ndog | yap",
        "tier,par\ncat,1\ncot,2\ncog,3\ndog,4",
        "Word class,Word\nnoun,cat\nverb,cot\nname,cog\nnoun,dog",
        "Export of my deck,\n,\nword,meaning\ncat,pet\ncot,bed\nword,meaning\ncog,bit\ndog,pup",
        "word,notes,count\ncat,pet,1\ncot,bed,2\ncog,bit,3\ndog,pup,4\nTotal,,10",
        "Entry,,Use\nword,notes,count\ncat,pet,1\ncot,bed,2\ncog,bit,3\ndog,pup,4",
        "Mon: cat cot\nTue: cog dog",
        "Set 1 cat cot\nSet 2 cog dog",
        "Our spellings\nWeek 1 cat, cot\nWeek 2 cog, dog",
        "Pet\n1-cat\n2-cot\n3-cog\n4-dog",
        "cat\n24-hour\ncot, 3-D, cog\ndog",
        "Pets: cat cot\nOthers: cog dog",
        "Name,Description\ncat,a small pet\ncot,a bed\ncog,a bit\ndog,a pup",
        "Clue\tAnswer\nA pet\tCAT\nA bed\tCOT\nA bit\tCOG\nIt barks\tDOG",
        "Front,Back\ncat,gato\ncot,cuna\ncog,eje\ndog,perro",
        "Word    Meaning\ncat     small pet\ncot     small bed\n"
        "cog     wheel tooth\ndog     young pup",
        "cat\n  a small pet\ncot\n  a small bed\ncog\n  part of a wheel\ndog\n  a pet that barks",
        "Dear parents,\nHere are the words. The test is on Friday.\ncat, cot, cog, dog\nThank you,",
        "Group 1\ncat cot\nGroup 2 (harder)\ncog\n// more\nBonus: dog",
        "Red group - cat, cot\nBlue group - cog, dog",
    ],
)
def test_headings_and_labels_over_other_layouts(text):
    assert list(read_list(text).words) == WORDS
