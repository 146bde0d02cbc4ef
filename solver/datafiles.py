"""The text files in data/."""

from importlib.resources import files


def data_text(name: str) -> str:
    return (files("solver") / "data" / name).read_text(encoding="utf-8")


def data_lines(name: str) -> list[str]:
    return data_text(name).splitlines()
