"""What a new OpenAPI schema takes away from a client that was written for an older one."""

UPPER_LIMITS = ("maximum", "exclusiveMaximum", "maxLength", "maxItems")
LOWER_LIMITS = ("minimum", "exclusiveMinimum", "minLength", "minItems")


def breaks(old, new):
    return sorted(set(_Comparison(old, new).of_paths()))


class _Comparison:
    def __init__(self, old, new):
        self.old, self.new, self.seen = old, new, set()

    def of_paths(self):
        for path, operations in self.old["paths"].items():
            for method, before in operations.items():
                where = f"{method.upper()} {path}"
                if after := self.new["paths"].get(path, {}).get(method):
                    yield from self.of_schema(where, _sent(before), _sent(after), is_sent=True)
                    yield from self.of_schema(where, _got(before), _got(after), is_sent=False)
                else:
                    yield f"{where} is gone"

    def of_schema(self, where, before, after, is_sent):
        olds, news = _alternatives(before), _alternatives(after)
        if not is_sent and olds and "null" in news.keys() - olds.keys():
            yield f"{where} may now be null"
        if is_sent and news and not olds:
            yield f"{where} no longer takes any value"
        for name, old in olds.items():
            if name not in news:
                # A value that is sent must still be understood. One that is got need not come.
                if news and (is_sent or not news.keys() <= olds.keys()):
                    yield f"{where} is no longer {name}"
            elif "$ref" not in old:
                yield from self.of_type(where, old, news[name], is_sent)
            elif (name, is_sent) not in self.seen:
                self.seen.add((name, is_sent))
                named = (each["components"]["schemas"][name] for each in (self.old, self.new))
                yield from self.of_schema(name, *named, is_sent)

    def of_type(self, where, old, new, is_sent):
        for name, before in old.get("properties", {}).items():
            if name in new.get("properties", {}):
                after = new["properties"][name]
                yield from self.of_schema(f"{where}.{name}", before, after, is_sent)
            else:
                yield f"{where}.{name} is gone"
        for key in ("items", "additionalProperties"):
            if isinstance(old.get(key), dict) and isinstance(new.get(key), dict):
                yield from self.of_schema(f"{where}[]", old[key], new[key], is_sent)

        was_required, is_required = (set(each.get("required", ())) for each in (old, new))
        if is_sent:
            yield from (f"{where}.{name} is now required" for name in is_required - was_required)
            yield from (f"{where} has a tighter {key}" for key in _tightened(old, new))
        else:
            optional = (was_required - is_required) & new.get("properties", {}).keys()
            yield from (f"{where}.{name} may now be missing" for name in optional)
        if (values := _values(new)) is not None and (is_sent or _values(old) is not None):
            for value in _values(old) or ["anything"]:
                if value not in values:
                    yield f"{where} is no longer {value!r}"


def _sent(operation):
    """Parameters and body, as the properties of one object."""
    parameters, body = operation.get("parameters", []), operation.get("requestBody", {})
    properties = {each["name"]: each["schema"] for each in parameters} | _bodies("body", body)
    required = [each["name"] for each in parameters if each.get("required")]
    required += _bodies("body", body) if body.get("required") else []
    return {"type": "object", "properties": properties, "required": required}


def _got(operation):
    properties = {}
    for status, response in operation["responses"].items():
        properties |= {str(status): {}} | _bodies(status, response)
    return {"type": "object", "properties": properties}


def _bodies(name, message):
    return {f"{name}({kind})": each["schema"] for kind, each in message.get("content", {}).items()}


def _alternatives(schema):
    """By name or type. None at all means any value."""
    if parts := schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"):
        return {name: each for part in parts for name, each in _alternatives(part).items()}
    name = schema.get("$ref", "").rpartition("/")[2] or schema.get("type")
    return {name: schema} if name else {}


def _values(schema):
    return [schema["const"]] if "const" in schema else schema.get("enum")


def _tightened(old, new):
    for key in UPPER_LIMITS + LOWER_LIMITS:
        tighter = min if key in UPPER_LIMITS else max
        if key in new and (key not in old or tighter(old[key], new[key]) != old[key]):
            yield key
