"""Ties the fields that are declared `same_as` a fact to that fact."""

from collections.abc import Mapping
from dataclasses import replace

from engine.errors import MistakeError, nearest
from engine.evaluation.items import shared_fields
from engine.facts.fact import Fact
from engine.findings import AlreadyReportedError


def with_shared_facts(fact: Fact, declared: Mapping[str, Fact], taken: dict[str, str], faulty: set[str]) -> Fact:
    """Replaces each `same_as` field of a list with the fact that it names. `taken` holds those that lists have."""
    fields = dict(fact.fields)
    for key, field in shared_fields(fact).items():
        same = declared.get(field.name)
        if same is None and field.name in faulty:
            raise AlreadyReportedError
        if same is None:
            advice = nearest(field.name, declared)
            raise MistakeError("unknown_fact", f'No fact is called "{field.name}".{advice}', field.location)
        if same.many or same.structured:
            raise MistakeError(
                "type_error", f'"same_as" takes a fact with one value, and {same.name} is not.', field.location
            )
        if taken.setdefault(same.name, f"{fact.name}.{key}") != f"{fact.name}.{key}":
            raise MistakeError("duplicate_id", f"{same.name} is already the field {taken[same.name]}.", field.location)
        fields[key] = same
    # Otherwise a caller could give through the list what they may not give by itself.
    is_protected = fact.from_records_only or any(field.from_records_only for field in fields.values())
    return replace(fact, fields=fields, from_records_only=is_protected)
