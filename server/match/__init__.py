"""The authority over one match. No I/O and no clock."""
