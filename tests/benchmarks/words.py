"""The word data's figures: list sizes, groups, and how many rare rungs have a meaning."""

import random

import solver
from solver.explain.featured import cleaned
from solver.languages import ENGLISH, LANGUAGES
from solver.lexicons import is_rare
from solver.search.groups import groups

SIZES = ("all", "common", "easy")


def rare_rungs(pairs_a_length=10_000):
    """The rare rungs of featured ladders between random common words of 3 to 5 letters."""
    chance = random.Random(1)
    for length in (3, 4, 5):
        common = sorted(solver.lexicon("common").of_length(length))
        for _ in range(pairs_a_length):
            found = solver.solve(*chance.sample(common, 2))
            if (clean := cleaned(found)).steps == found.steps:
                yield from (word for word in clean.first() if is_rare(word, ENGLISH))


def other_languages():
    print(
        "| | All | Common | Easy | Offensive | Themed ladders | Dailies | Largest group: ", end=""
    )
    print("4 letters, `common` |\n" + "|---" * 8 + "|")
    for language in (each for each in LANGUAGES.values() if each is not ENGLISH):
        every, common, easy = (solver.lexicon(language.lists[size]) for size in SIZES)
        ladders = [ladder for theme in language.themes.values() for ladder in theme]
        counted = (every, common, easy, language.lines("offensive.txt"), ladders)
        counts = " | ".join(f"{len(each):,}" for each in (*counted, language.daily_pairs))
        share = len(groups(common, 4).largest) / len(common.of_length(4))
        print(f"| {language.name} | {counts} | {share:.0%} |")
    print()


def main():
    other_languages()
    print("| List | " + " | ".join(map(str, range(2, 11))) + " | Largest group: 3, 4, 5 letters |")
    print("|---" * 11 + "|")
    for name in ENGLISH.lists:
        words = solver.lexicon(name)
        sizes = " | ".join(f"{len(words.of_length(n)):,}" for n in range(2, 11))
        shares = ", ".join(
            f"{len(groups(words, n).largest) / len(words.of_length(n)):.0%}"
            for n in (3, 4, 5)
            if words.of_length(n)
        )
        print(f"| `{name}` | {sizes} | {shares} |")
    print(
        "| offensive | "
        + " | ".join(str(sum(len(w) == n for w in ENGLISH.offensive)) for n in range(2, 11))
        + " | |"
    )
    rungs = list(rare_rungs())
    share = sum(word in ENGLISH.meanings for word in rungs) / len(rungs)
    bases = sum(
        is_rare(word, ENGLISH) and not meaning.base for word, meaning in ENGLISH.meanings.items()
    )
    print(f"\n{len(ENGLISH.meanings):,} words have a meaning; {bases:,} are rare base words.")
    print(f"{share:.1%} of {len(rungs):,} rare rungs do.")
