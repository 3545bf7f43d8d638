"""The ways in which running an expression can stop short."""


class ExpressionError(Exception):
    """An expression that has no value for these facts. In DMN, its value is null."""


class RefusedError(ExpressionError):
    """An expression that may have a value, but passes a limit or needs what is not supported. It is never null."""


class UnknownValueError(Exception):
    """A name was looked up whose value is not known."""
