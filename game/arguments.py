"""Command-line parsing shared by both programs."""

import argparse
from collections.abc import Callable
from typing import Any, NoReturn

from game.content.values import suggest


class Parser(argparse.ArgumentParser):
    """Reports a mistake in one sentence, without the usage text."""

    def __init__(self, **options: Any) -> None:
        super().__init__(allow_abbrev=False, **options)

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{message[0].upper()}{message[1:]}; see `{self.prog} --help`.\n")

    def refuse_unknown(self, leftovers: list[str]) -> None:
        if leftovers:
            hint = suggest(leftovers[0].partition("=")[0], self._option_string_actions)
            self.error(f"unknown option {leftovers[0].partition('=')[0]!r}{hint}")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to {most}")
        return int(text)

    return parse
