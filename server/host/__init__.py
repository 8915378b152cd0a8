"""The `arcfire-server` command: options, the socket loop and connections."""
