"""The `arcfire` command: the window, its input and the listen server."""
