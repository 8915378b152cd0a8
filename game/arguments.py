"""Command-line parsing shared by both programs."""

import argparse
from typing import Any, NoReturn

from game.content.values import suggest

# How the Host screen gives its server a password: any user can read a command line.
CHILD_PASSWORD_VARIABLE = "ARCFIRE_CHILD_PASSWORD"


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
