"""The ways in which asking a language model can fail."""


class ModelError(Exception):
    """A call to the model failed. The message goes into the trace, and holds nothing that the model wrote."""


class CutShortError(ModelError):
    """The model began a reply, and did not finish it."""
