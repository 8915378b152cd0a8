"""`arcfire`, but it says when its first playable frame is on screen."""

import sys

from game.app import cli, listen_server

PLAYABLE_LINE = "playable"


def main() -> None:
    start_server = listen_server.ListenServer.__init__

    def start_server_then_watch(server: listen_server.ListenServer, options: list[str]) -> None:
        start_server(server, options)
        _watch_frames()  # It imports pygame, which `arcfire` does at this same point.

    listen_server.ListenServer.__init__ = start_server_then_watch  # type: ignore[assignment]
    cli.main(sys.argv[1:])


def _watch_frames() -> None:
    from game.app.app import App
    from game.app.screens.match import MatchScreen

    frame = App.frame

    def watched_frame(app: App, seconds: float) -> None:
        frame(app, seconds)
        if any(isinstance(screen, MatchScreen) and screen.scene.me for screen in app.screens):
            print(PLAYABLE_LINE, flush=True)
            App.frame = frame  # type: ignore[method-assign]

    App.frame = watched_frame  # type: ignore[assignment]


if __name__ == "__main__":
    main()
