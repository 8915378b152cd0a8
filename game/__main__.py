"""`python -m game` is `arcfire`."""

from game.app.cli import main

if __name__ == "__main__":
    main()
