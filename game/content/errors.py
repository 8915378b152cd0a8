"""The one error that bad content raises."""


class ContentError(Exception):
    """A table, sheet or map is wrong. The message says where and why, in one sentence."""
