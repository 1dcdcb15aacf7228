"""Failures that a user can put right. Each message is one line that names the place and the cause."""


class HoptrailError(Exception):
    """The work cannot be done as asked."""


class UsageError(HoptrailError):
    """The call itself is wrong: an unknown option value, a missing input, an invalid job file."""


class BadRecord(HoptrailError, ValueError):
    """One record is unusable. Jobs set it aside and go on."""
