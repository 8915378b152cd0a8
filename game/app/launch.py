"""Opens the window on the screen that the command line asked for."""

import argparse

from game.app.app import App
from game.app.listen_server import ListenServer, ServerFailedError
from game.app.screens.connecting import Connecting, Destination
from game.app.screens.replay import ReplayScreen
from game.app.screens.title import show_title
from game.app.window import NoDisplayError
from game.client import ConnectError
from game.content.errors import ContentError
from game.content.library import Library
from game.replay import ReplayError


def launch(options: argparse.Namespace, server: ListenServer | None) -> str | None:
    """Returns the sentence to exit with, if something went wrong."""
    try:
        with App(Library(options.content), go_home=show_title) as app:
            app.name_override = options.name
            if options.command == "replay":
                app.show(ReplayScreen(app, options.file))
            elif options.command is None:
                show_title(app, "")
            else:
                target = server or Destination(options.address, options.password, options.trust)
                app.show(Connecting(app, target, exits_on_failure=True))
            app.settle()
            app.run()
    except (ConnectError, ContentError, NoDisplayError, ReplayError, ServerFailedError) as error:
        return str(error)
    return None
