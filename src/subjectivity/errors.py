"""The error that users see."""


class UserError(Exception):
    """A problem with input, params or surroundings. It is shown without a traceback."""


class TooLargeError(UserError):
    """Input beyond a stated limit."""
