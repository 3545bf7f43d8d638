"""What callers rely on, and the ways in which a later one of it can break them."""

import click

from api.cli import VERBS, _Verbs

_CEILINGS, _FLOORS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems"), ("minimum", "minLength", "minItems")


def commands():
    verbs = _Verbs()
    found = {verb: verbs.get_command(click.Context(verbs), verb) for verb in VERBS}
    found |= {f"{verb} {name}": part for verb, c in found.items() for name, part in getattr(c, "commands", {}).items()}
    return {name: _parameters(command) for name, command in found.items()}


def _parameters(command):
    def described(parameter):
        info = parameter.to_info_dict()
        told = {"required": info["required"], "nargs": info["nargs"], "flag": info.get("is_flag", False)}
        return told | {"multiple": info["multiple"], "choices": list(info["type"].get("choices", ()))}

    arguments = [one for one in command.params if isinstance(one, click.Argument)]
    options = {flag: described(one) for one in command.params if one not in arguments for flag in one.opts}
    return options | {f"argument {n}": described(one) for n, one in enumerate(arguments, 1)}


def broken_commands(old, new):
    for name, was in old.items():
        if (now := new.get(name)) is None:
            yield f"{name} is gone"
            continue
        yield from (
            f"{name} now needs {key}" for key in now if now[key]["required"] > was.get(key, {}).get("required", 0)
        )
        for key, before in was.items():
            after = now.get(key)
            if not after or any(before[kind] != after[kind] for kind in ("nargs", "flag", "multiple")):
                yield f"{name} {key} is gone or changed"
            elif after["choices"] and not (before["choices"] and set(before["choices"]) <= set(after["choices"])):
                yield f"{name} {key} takes fewer values"


def broken_routes(old, new):
    for path, methods in old["paths"].items():
        for method, was in methods.items():
            if (now := new["paths"].get(path, {}).get(method)) is None:
                yield f"{method} {path} is gone"
                continue
            yield from _breaks(_request(was), _request(now), old, new, f"{method} {path} request", sent=True)
            yield from _breaks(_reply(was), _reply(now), old, new, f"{method} {path} reply", sent=False)


def _request(operation):
    body = operation.get("requestBody", {})
    parts = {one["name"]: one for one in operation.get("parameters", ())}
    parts |= {kind: one | {"required": body.get("required")} for kind, one in body.get("content", {}).items()}
    required = [name for name, one in parts.items() if one.get("required")]
    return {"properties": {name: one["schema"] for name, one in parts.items()}, "required": required}


def _reply(operation):
    replies = operation["responses"].items()
    kinds = ((f"{status} {kind}", one) for status, reply in replies for kind, one in reply.get("content", {}).items())
    return {"properties": {name: one.get("schema", {}) for name, one in kinds}}


def _breaks(was, now, old, new, at, *, sent, within=()):
    """What was `sent` must still be taken. What was replied must still be there, and of no other type."""
    if "$ref" in was and was["$ref"] in within:
        return
    within = (*within, was.get("$ref"))
    was, now = _resolved(was, old), _resolved(now, new)
    if "anyOf" in was or "anyOf" in now:
        olds, news = was.get("anyOf", [was]), now.get("anyOf", [now])
        pairs = [[(a, b) for b in news] for a in olds] if sent else [[(a, b) for a in olds] for b in news]
        for ways in pairs:
            yield from min((list(_breaks(*way, old, new, at, sent=sent, within=within)) for way in ways), key=len)
        return
    if (now if sent else was).get("type") and was.get("type") != now.get("type"):
        yield f"{at} has another type"
    elif _takes_less(was, now) if sent else not set(was.get("required", ())) <= set(now.get("required", ())):
        yield f"{at} {'takes less' if sent else 'promises less'}"
    for name, part in was.get("properties", {}).items():
        if name in now.get("properties", {}):
            yield from _breaks(part, now["properties"][name], old, new, f"{at} {name}", sent=sent, within=within)
        else:
            yield f"{at} {name} is gone"
    if "items" in was and "items" in now:
        yield from _breaks(was["items"], now["items"], old, new, f"{at} item", sent=sent, within=within)


def _takes_less(was, now):
    return (
        not set(now.get("required", ())) <= set(was.get("required", ()))
        or ("enum" in now and not ("enum" in was and set(was["enum"]) <= set(now["enum"])))
        or now.get("pattern", was.get("pattern")) != was.get("pattern")
        or any(key in now and now[key] < was.get(key, float("inf")) for key in _CEILINGS)
        or any(key in now and now[key] > was.get(key, float("-inf")) for key in _FLOORS)
    )


def _resolved(schema, description):
    return description["components"]["schemas"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
