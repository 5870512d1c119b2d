"""Ways to spoil a good message or file a little, so that it still gets far into the code."""

import json
from copy import deepcopy

NUMBERS = [0, -1, 1, 2, 7, 101, 256, 32768, 10**6, 2**31, -(2**31) - 1, 2**63, 10**30, 10**400]
FRACTIONS = [0.5, -0.0, 1e308, 1e-320, float("inf"), float("nan")]
TEXTS = [
    *("", " ", "\n", "a\nb", "\r", "\0", "a\0b", "\ud800", "\u202e", "\u2028", "\uffff", "💥" * 40),
    *("²", "٣", "-1", "1e999", "9" * 30, "9" * 5000, "0,0-999999,999999", "a" * 300, "a" * 3000),
    *("{", "{0}", "%s", "%", "..", "a/b", "a.b", "'", '"', "\\", "<b>", "=1+1", "[" * 2000),
    *("0001-01-01", "9999-12-31", "null", "__class__", "00000000-0000-0000-0000-000000000000"),
]
SHAPES = [None, True, False, [], {}, [[]], [None], {"": None}, [0] * 300]
ANYTHING = [*NUMBERS, *FRACTIONS, *TEXTS, *SHAPES]
SPLINTERS = [
    *(b"\0", b"\xff", b"\xed\xa0\x80", b"\\u0000", b"\\ud800", b"\xef\xbb\xbf", b"\r", b"\n", b'"'),
    *(b"[" * 1500, b'{"a":' * 700, b"9" * 5000, b"1e999", b"-", b";", b",", b"\xff\xff\xff\x7f"),
]


def places_in(value):
    """Every (container, key) below a piece of JSON."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def spoil(random, good):
    """A copy with one or two places changed, mostly to another value of the same type."""
    root = [deepcopy(good)]
    for _ in range(random.choice([1, 1, 1, 2])):
        places = list(places_in(root))
        # By name first, or a long list of cells would draw all the attention.
        by_name = {}
        for container, key in places:
            by_name.setdefault(key if isinstance(key, str) else "", []).append((container, key))
        container, key = random.choice(random.choice(list(by_name.values())))
        old, roll = container[key], random.random()
        if roll < 0.06 and container is not root:
            del container[key]
        elif roll < 0.1 and isinstance(container, dict):
            container[random.choice(TEXTS)] = container.pop(key)
        elif roll < 0.25:
            container[key] = deepcopy(random.choice(ANYTHING))
        else:
            container[key] = _relative(random, old, [holder[at] for holder, at in places])
    return root[0]


def _relative(random, old, neighbours):
    if isinstance(old, bool):
        return not old
    if isinstance(old, int | float):
        return random.choice([*NUMBERS, old + 1, -old, *FRACTIONS * isinstance(old, float)])
    if isinstance(old, str):
        cut, texts = random.randint(0, len(old)), [n for n in neighbours if isinstance(n, str)]
        odd = random.choice(TEXTS)
        return random.choice([odd, odd, old[:cut] + odd + old[cut:], random.choice(texts)])
    if isinstance(old, list):
        return deepcopy(random.choice([[], old[:1], old[::-1], old * 2, [*old, "x"], [*old, -1]]))
    return deepcopy(random.choice(ANYTHING))


def splinter(random, data):
    """Bytes cut short, overwritten or added to."""
    at = random.randint(0, len(data))
    piece = random.choice([*SPLINTERS, random.randbytes(1)])
    inserted, overwritten = (
        data[:at] + piece + data[at:],
        data[:at] + piece + data[at + len(piece) :],
    )
    return random.choice([data[:at], inserted, inserted, overwritten, overwritten])


def spoilt_json(random, good):
    if random.random() < 0.1:
        return splinter(random, json.dumps(good).encode())
    return json.dumps(spoil(random, good)).encode()


def invent(random, schema, definitions, known):
    """A value that fits a JSON schema, out of odd values and those in `known`."""
    if "$ref" in schema:
        schema = definitions[schema["$ref"].rpartition("/")[2]]
    if options := schema.get("oneOf") or schema.get("anyOf"):
        return invent(random, random.choice(options), definitions, known)
    if "const" in schema or "enum" in schema:
        return random.choice(schema.get("enum") or [schema["const"]])
    match schema["type"]:
        case "object":
            fields = schema["properties"].items()
            return {name: invent(random, field, definitions, known) for name, field in fields}
        case "array":
            length = random.choice([0, 1, 1, 2, 5])
            return [invent(random, schema["items"], definitions, known) for _ in range(length)]
        case "boolean":
            return random.random() < 0.5
        case "integer":
            return random.choice(random.choice([NUMBERS, range(4)]))
        case "string":
            return random.choice(random.choice([TEXTS, known or TEXTS]))
    return None


def commands_in(view):
    """What a view offers, refused or not."""
    return [holder[key] for holder, key in places_in(view) if key == "command" and holder[key]]


def words_in(value):
    return [holder[key] for holder, key in places_in(value) if isinstance(holder[key], str)]


def differences(good, spoilt, path=""):
    """For a report, where the whole input would be too long to read."""
    if isinstance(good, list) and isinstance(spoilt, list) and len(good) == len(spoilt):
        good, spoilt = dict(enumerate(good)), dict(enumerate(spoilt))
    if isinstance(good, dict) and isinstance(spoilt, dict):
        for key in good | spoilt:
            yield from differences(good.get(key, ...), spoilt.get(key, ...), f"{path}/{key!s:.30}")
    elif good != spoilt:
        yield f"{path} = {spoilt!r:.80}"
