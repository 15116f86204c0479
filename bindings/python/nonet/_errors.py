"""The package's exceptions. A wrong type is a TypeError, and a lack of memory a MemoryError."""


class NonetError(ValueError):
    """The library refuses an argument or a request."""

    __module__ = "nonet"


class InputError(NonetError):
    """A puzzle or step cannot be read, or is not fit for the call.

    `index` is the puzzle's place in a batch, from 0, and `line` its place in a text, from 1.
    """

    __module__ = "nonet"

    def __init__(self, message: str, index: int | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.index = index
        self.line = line


class LimitError(NonetError):
    """A limit on work came before the result."""

    __module__ = "nonet"
