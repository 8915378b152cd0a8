"""Makes the title screen's recording, and the pictures in the README and the docs."""
