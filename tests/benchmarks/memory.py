"""The server's memory over varied requests: in English, and then in every language."""

import random
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from urllib.parse import quote, urlencode

from laddersite.core.sheet_link import pack_sheet
from solver.languages import ENGLISH, LANGUAGES, Size
from solver.lexicons import list_of
from tests.benchmarks.load import load
from tests.samples import random_words
from tests.serving import COMMAND, Server
from tests.solver.worksheets.making import sheet_of

BATCH = 10_000
UPLOADS = 20  # A batch.
MOVES = [""] * 9 + ["resize", "anagram", "resize,anagram"]
LADDERS = [ladder for theme in ENGLISH.themes.values() for ladder in theme]


@cache
def words_of(language, length):
    return sorted(list_of(language, Size.ALL).of_length(length))


def link(chance, language):
    length = chance.choice([*range(2, language.max_letters + 1), 3, 4, 5])
    start, end, *others = map(quote, chance.choices(words_of(language, length), k=60))
    name = chance.choice(list(language.lists.values()))
    moves = f"moves={chance.choice(MOVES)}"
    pair = f"start={start}&end={end}&{moves}"
    sheet = pack_sheet(sheet_of(" ".join(chance.choice(LADDERS))))
    costly = [
        f"/?{pair}&list={name}&steps={chance.randint(3, 12)}",
        f"/?{pair}&via={others[0]}",
        f"/order/?words={','.join(others[:8])}&{moves}",
        f"/chain/?lesson=ufli-{chance.randint(1, 98)}&seed={chance.randrange(99)}",
        f"/play/new?length={chance.randint(3, 6)}&list={name}&{moves}",
        "/offline/words.txt",
    ]
    path = chance.choice(
        [
            f"/?{pair}&list={name}",
            f"/?{pair}&list={name}&avoid={others[0]}",
            f"/?{pair}&extra={'q' + start[1:]}",
            f"/?{pair}&words={','.join(others)}",
            f"/api/ladder?{pair}",
            f"/play/?{pair}&hint=3",
            f"/word/{start}/?{moves}",
            f"/{chance.choice(['teach', 'class', 'play', 'present'])}/?sheet={sheet}&clues=1",
            f"/worksheet/?puzzles=cat-dog,{start}-{end}&clues=1&key=1&list={name}",
            chance.choice(costly) if chance.random() < 0.3 else "/daily/",
        ]
    )
    is_english = language is ENGLISH or path.startswith(("/api/", "/chain/", "/offline/"))
    return path if is_english else f"/{language.code}{path}"


def upload(server, seed):
    words = random_words(20_000, 4, seed)
    fields = {"start": words[0], "end": words[1], "words": " ".join(words)}
    assert server.post("/", urlencode(fields)).status == 200


def make_sheet(server, chance):
    fields = {"age": chance.choice("579"), "moves": chance.choice(MOVES), "clues": 1}
    assert (
        server.post("/teach/", urlencode(fields | {"list": chance.choice([*ENGLISH.lists])})).status
        < 400
    )


def megabytes_after_a_batch(server, chance, languages):
    with ThreadPoolExecutor(1) as uploader:
        posts = [uploader.submit(upload, server, chance.random()) for _ in range(UPLOADS)]
        posts += [uploader.submit(make_sheet, server, random.Random(n)) for n in range(UPLOADS)]
        links = [link(chance, chance.choice(languages)) for _ in range(BATCH)]
        assert max(load(server.port, links, 16)[0]) < 500
        for each in posts:
            each.result()
    return f"{server.megabytes():.0f}"


def main():
    chance = random.Random(2)
    with Server(COMMAND) as server:
        print(f"PSS of the master and two workers at the start: {server.megabytes():.0f} MB.")
        for name, languages in [("English", [ENGLISH]), ("every language", [*LANGUAGES.values()])]:
            readings = [megabytes_after_a_batch(server, chance, languages) for _ in range(3)]
            print(f"After each {BATCH:,} requests in {name}: {', '.join(readings)} MB.", flush=True)
