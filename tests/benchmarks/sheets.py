"""Worksheets: the CPU time of the hardest ones within the limits, and of refusals.

A row is the maker's request and the teacher's page that follows it, with every support switched on.
A sheet must take under a second, and a whole book under three.
"""

import gc
import os
import re
import time
from html import unescape
from itertools import islice, product
from random import Random
from urllib.parse import urlencode

import django
from django.test import Client

from laddersite.server.command import warm_up
from solver import lexicon
from solver.puzzles.generate import LENGTHS, STEPS
from solver.worksheets.ages import AGES

SUPPORTS = dict.fromkeys(("clues", "mark", "bank", "pictures", "qr", "hidden_end"), "1")
BOTH = "resize,anagram"
TRIES = 3


def some(list_name, lengths, count):
    words = sorted(set(lexicon(list_name).of_lengths(lengths)) - lexicon(list_name).offensive)
    return Random(1).sample(words, count)


def lines(words, each):
    return "\n".join(" ".join(words[at : at + each]) for at in range(0, len(words), each))


def chosen():
    choices = product(AGES, ("easy", "common"), (LENGTHS[0], LENGTHS[-1]), (STEPS[0], STEPS[-1]))
    for (age, words, length, steps), moves in product(choices, ("", BOTH)):
        yield {"age": age, "list": words, "length": length, "steps": steps, "moves": moves}


def orders():
    """Each kind of request, with the forms that are tried for it."""
    spanish = map("".join, product("bcdlmpst", "áéñ", "lnrs", "aeiouáé"))
    return {
        "The usual sheet, for each age": [{"age": age, "moves": "resize"} for age in AGES],
        "30 ladders, chosen in 48 ways": [{"count": 30} | each for each in chosen()],
        "30 ladders of pictures or a theme": [
            {"count": 30, "theme": theme, "moves": BOTH, "steps": steps}
            for theme, steps in product(("pictures", "animals"), ("", STEPS[-1]))
        ],
        "60 pairs, near or far or with no ladder": [
            {"way": "pairs", "pairs": lines(some(words, [length], 120), 2)}
            | {"list": words, "moves": moves}
            for words, length, moves in product(("easy", "all"), (4, 7), ("", BOTH))
        ],
        "30 ladders of 20 words": [
            {"way": "ladders", "ladders": lines(words, 20)}
            for words in (some("easy", [4], 600), [*islice(spanish, 600)])
        ],
        "A spelling list of 100": [
            {"way": "spelling", "spelling": " ".join(some("easy", lengths, 100))}
            | {"moves": moves, "steps": steps}
            for lengths, moves, steps in product(([3], range(3, 9)), ("", BOTH), ("", STEPS[-1]))
        ],
    }


def timed(client, path, form=None):
    """The response, and its CPU time in ms once the graphs that it needs are built."""
    times = []
    for _ in range(TRIES):
        start = time.process_time()
        response = client.post(path, form, follow=True) if form else client.get(path)
        times.append((time.process_time() - start) * 1000)
    assert response.status_code == 200
    return response, max(times[1:])


def main():
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "laddersite.settings")
    django.setup()
    warm_up()
    gc.freeze()  # As the server does.
    client = Client()
    print("| Request | Slowest sheet | Its key | Slowest refusal |\n|---|---|---|---|")
    for name, forms in orders().items():
        sheets, keys, refusals = [], [], []
        for form in forms:
            response, took = timed(client, "/teach/", form | SUPPORTS | {"carry_on": ""})
            (sheets if response.redirect_chain else refusals).append(took)
            for address, _ in response.redirect_chain:
                keys.append(timed(client, address.replace("/teach/", "/worksheet/") + "&key=1")[1])
        figures = (f"{max(times):.0f} ms" if times else "" for times in (sheets, keys, refusals))
        print(f"| {name} | {' | '.join(figures)} |", flush=True)
    for age in AGES:
        print_book(client, age)


def print_book(client, age):
    """Its slowest week as a sheet and as a key, and then the whole book."""
    weeks = re.findall(r'/teach/\?(sheet=[^"]+)', unescape(client.get(f"/books/{age}/").text))
    sheet = max(timed(client, f"/teach/?{week}")[1] for week in weeks)
    key = max(timed(client, f"/worksheet/?{week}&key=1")[1] for week in weeks)
    _, whole = timed(client, f"/books/{age}/print/?part=all&{urlencode(SUPPORTS)}")
    print(f"| A week of book {age} | {sheet:.0f} ms | {key:.0f} ms | |")
    print(f"| All of book {age}, with its key | {whole:.0f} ms | | |", flush=True)
