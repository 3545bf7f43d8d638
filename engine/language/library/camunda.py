"""The functions beyond FEEL's that Camunda's models use most."""

from engine.facts.values import Value
from engine.language.functions import Items


def get_or_else(value: Value, default: Value) -> Value:
    return default if value is None else value


def is_defined(value: Value) -> bool:
    return value is not None


def is_empty(list_: Items) -> bool:
    return not list_


def is_blank(string: str) -> bool:
    return not string.strip()


def trim(string: str) -> str:
    return string.strip()
