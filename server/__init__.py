"""The dedicated server. It never imports pygame."""
