"""Made-up word lists that stress one thing each."""

import random
from itertools import pairwise, product
from string import ascii_lowercase


def letters(count):
    """That many letters of one large alphabet."""
    return [chr(0x4E00 + number) for number in range(count)]


def cube(alphabet, length):
    """Every word of one length."""
    return ["".join(word) for word in product(alphabet, repeat=length)]


def chain(steps):
    """A list whose only ladder, first word to last, has this many steps."""
    stairs = [(a + a, a + b) for a, b in pairwise(letters(steps // 2 + 2))]
    return [word for stair in stairs for word in stair][: steps + 1]


def diamonds(count):
    """A list with 2 ** count shortest ladders from its first word to its last."""
    signs = letters(count + 2)
    halves, words = [signs[0] * 2] * 2, []
    for number, new in enumerate(signs[1 : count + 1]):
        side = number % 2  # The halves take turns, so no diamond touches the next.
        old = halves[side][0]
        for halves[side] in (old + old, old + new, new + old):
            words.append("".join(halves))
        halves[side] = new + new
    return [*words, "".join(halves)]


def random_words(count, length, seed=0):
    chance, words = random.Random(seed), {}
    while len(words) < count:
        words["".join(chance.choices(ascii_lowercase, k=length))] = None
    return list(words)


def is_ladder(words):
    return all(
        len(a) == len(b) and sum(x != y for x, y in zip(a, b, strict=True)) == 1
        for a, b in pairwise(words)
    )
