"""Values that a careless comparison takes for the right one."""

from .provider import Fields, Parameters


def near_misses(value: str) -> dict[str, str | None]:
    """By what is wrong with each. None stands for a value that is left out."""
    return {
        "missing": None,
        "empty": "",
        "only a prefix": value[:-1],
        "only a suffix": value[1:],
        "longer": value + "x",
        "followed by a slash": value + "/",
        "in another letter case": value[:-20] + value[-20:].swapcase(),
        "different in its last character": value[:-1] + ("b" if value.endswith("a") else "a"),
    }


KINDS = list(near_misses("value"))
KINDS_IN_A_URL = [*KINDS, "sent twice, the wrong one first", "sent twice, the wrong one last"]


def with_field_wrong(fields: Fields, name: str, kind: str) -> Fields:
    wrong = near_misses(fields[name] or "none")[kind]
    return {key: value for key, value in fields.items() if key != name} | ({} if wrong is None else {name: wrong})


def with_parameter_wrong(parameters: Parameters, name: str, kind: str) -> Parameters:
    if kind.startswith("sent twice"):
        return [(name, "other"), *parameters] if kind.endswith("first") else [*parameters, (name, "other")]
    return list(with_field_wrong(dict(parameters), name, kind).items())
