"""`python -m server` is `arcfire-server`."""

from server.host.cli import main

if __name__ == "__main__":
    main()
