"""A test case of the interview problem, as the practice sites print it. English only."""

import re
import unicodedata

QUOTES = "\"'“”‘’`"
BRACKETS = {"[": "]", "{": "}", "(": ")"}
# Each part of a case has a role, and a name that matches the role's pattern.
ROLES = {"begin": "begin|start", "end": "end|target", "words": "list|dict|words|bank|^arr"}
# What copying adds: Markdown's fences and stars, comment signs, escapes, invisible characters.
COPIED_MARKS = re.compile(r'```\w*|\*\*|^[ \t]{0,40}(?:[#*>]+|//)|\\(?=")|[\u200b\ufeff]', re.M)
LABEL = re.compile(rf"\b(?:example|case|input|given) ?\d*[{QUOTES}]? ?:", re.IGNORECASE)
AFTER_THE_CASE = re.compile(r"\b(?:output|explanation) ?\d* ?:", re.IGNORECASE)
NAME = re.compile(rf"\b(\w{{1,20}})(?:\[\])?[{QUOTES}]?\s{{0,9}}[=:]")
QUOTED = re.compile(rf"[{QUOTES}]([^{QUOTES},]*)[{QUOTES}]")
ITEM = re.compile(rf"{QUOTED.pattern}|([^\s,;\[\]{{}}(){QUOTES}]+)")
LIST = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")


def read_case(text: str) -> tuple[str, str, list[str]]:
    """The begin word, the end word and the list, or a ValueError that says what is wrong.

    >>> read_case('Input: beginWord = "a", endWord = "c", wordList = ["b","c"]')
    ('a', 'c', ['b', 'c'])
    >>> read_case('"a"\\n"c"\\n["b","c"]')
    ('a', 'c', ['b', 'c'])
    """
    text = COPIED_MARKS.sub("", unicodedata.normalize("NFKC", text))
    text = AFTER_THE_CASE.split(text)[0]
    check_brackets(text)
    if sum(bool(words.strip()) for words in LIST.findall(text)) > 1:
        raise ValueError("There is more than one list. Paste one test case at a time.")
    text = LABEL.split(text)[-1]
    _, *named = NAME.split(text)
    names, texts = named[::2], named[1::2]
    if any(map(role_of, names)):
        values = by_name(names, texts)
    else:
        values = by_place(" ".join(texts) or text)
    return one_word(values, "begin"), one_word(values, "end"), word_list(values)


def by_name(names: list[str], texts: list[str]) -> dict[str, list[str]]:
    """The words of each role. Other names, such as a JSON case's "expected", are passed over."""
    values: dict[str, list[str]] = {}
    for name, text in zip(names, texts, strict=True):
        if (role := role_of(name)) in values:
            raise ValueError(f"The test case gives “{name}” twice. Paste one case at a time.")
        if role:
            quoted = QUOTED.match(text.strip()) if role != "words" else None
            values[role] = [quoted[1]] if quoted else list_in(text)
    if len(values) < len(ROLES) and (unknown := [name for name in names if not role_of(name)]):
        raise ValueError(
            f"We don’t know “{unknown[0]}”. Use the names beginWord, endWord and wordList."
        )
    return values


def by_place(text: str) -> dict[str, list[str]]:
    """The words of each role, where the ends come first, perhaps in a call, and then the list."""
    listed = LIST.search(text)
    ends = re.sub(r"^\s*\w+\(", "", text[: listed.start()]) if listed else text
    words = items(ends)
    if listed and len(words) > 2:
        raise ValueError("There are more than two words before the list. Give just the ends.")
    return {"begin": words[:1], "end": words[1:2], "words": list_in(text) if listed else words[2:]}


def list_in(text: str) -> list[str]:
    """The words in the brackets, or all of them if there are no brackets."""
    return items("".join(LIST.findall(text)) if LIST.search(text) else text)


def items(text: str) -> list[str]:
    """The words of a list, in quotes or not. A wrapped line may have cut a quoted word in two."""
    words = ["".join(quoted.splitlines()) or bare for quoted, bare in ITEM.findall(text)]
    if "" in words:
        raise ValueError("There is a pair of quotes with no word in it.")
    return words


def check_brackets(text: str) -> None:
    expected: list[str] = []
    for bracket in re.findall(r"[\[\]{}()]", text):
        if bracket in BRACKETS:
            expected.append(BRACKETS[bracket])
        elif not expected or expected.pop() != bracket:
            raise ValueError(f"There is a {bracket} with no opening bracket to match it.")
    if expected:
        raise ValueError(f"The closing bracket {expected[-1]} is missing. Paste the whole list.")


def role_of(name: str) -> str:
    """Which of the three parts a name stands for, or "" if none."""
    return next((role for role in ROLES if re.search(ROLES[role], name, re.IGNORECASE)), "")


def one_word(values: dict[str, list[str]], role: str) -> str:
    if len(given := values.get(role, [])) != 1 or not given[0]:
        raise ValueError(f"The test case needs one {role} word: {role}Word.")
    return given[0]


def word_list(values: dict[str, list[str]]) -> list[str]:
    if "words" not in values:
        raise ValueError("The test case needs its list of words: wordList.")
    return values["words"]
