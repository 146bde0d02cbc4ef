"""The text files in data/."""

from importlib.resources import files


def data_lines(name: str) -> list[str]:
    """The lines of a file in data/."""
    return (files("solver") / "data" / name).read_text(encoding="utf-8").splitlines()
