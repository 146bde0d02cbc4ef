"""First answers beside second ones, on a server that has just started."""

from time import perf_counter
from urllib.parse import quote

from solver.languages import ENGLISH, LANGUAGES, Size
from solver.lexicons import list_of
from solver.search.groups import groups
from tests.benchmarks.load import load
from tests.benchmarks.pages import milliseconds
from tests.serving import COMMAND, Server

ONE_WORKER = [*COMMAND, "--workers", "1"]
CROWD = 30
QUESTIONS = [
    "start=cold&end=warm",
    "start=atlases&end=cabaret",
    "start=blog&end=wifi&list=modern",
    "start=walk&end=flower&moves=resize,anagram",
    "start=horse&end=zebra",
]


def english():
    began = perf_counter()
    with Server(ONE_WORKER) as server:
        print(f"From the command to its first health check: {perf_counter() - began:.1f} s.\n")
        print("| Question | First ms | Second ms |\n|---|---|---|")
        for question in QUESTIONS:
            first, second = (milliseconds(server, f"/?{question}") for _ in range(2))
            print(f"| `{question}` | {first:.0f} | {second:.0f} |")


def crowd():
    def cpu_seconds():
        return sum(sum(worker.cpu_times()[:2]) for worker in server.workers())

    with Server(COMMAND) as server:
        server.settled_workers()
        for state in ("just started", "warm"):
            before = cpu_seconds()
            load(server.port, [f"/?{QUESTIONS[0]}"] * CROWD, CROWD)
            print(f"{CROWD} visitors at once, {state}: {cpu_seconds() - before:.2f} s of CPU.")


def other_languages():
    """The first question of a language on a fresh worker, and then the first of each length."""
    print("\n| Language | Its first answer, ms | Then 5, 6 and 7 letters | MB before | MB after |")
    print("|---" * 5 + "|")
    for language in (each for each in LANGUAGES.values() if each is not ENGLISH):
        words = list_of(language, Size.COMMON)
        ladders = [connected_pair(words, length) for length in range(4, 8)]
        links = [f"/{language.code}/?start={quote(a)}&end={quote(b)}" for a, b in ladders]
        with Server(ONE_WORKER) as server:
            before = server.megabytes()
            first, *later = (f"{milliseconds(server, link):.0f}" for link in links)
            sizes = f"{before:.0f} | {server.megabytes():.0f}"
            print(f"| {language.name} | {first} | {', '.join(later)} | {sizes} |")


def connected_pair(words, length):
    group = groups(words, length).largest
    return group[0], group[-1]


def main():
    english()
    crowd()
    other_languages()
