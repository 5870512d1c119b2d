"""An installed app, or somebody's script, keeps working against a later release."""

import json
from copy import deepcopy

import pytest

from config.api import api
from tests.formats.api_changes import breaks
from tests.formats.recordings import RELEASES, read

TEXT = {"type": "string"}


def body(name):
    return {"content": {"application/json": {"schema": {"$ref": f"#/components/schemas/{name}"}}}}


def record(**properties):
    return {"type": "object", "properties": properties, "required": list(properties)}


SMALL = {
    "paths": {
        "/orders": {"post": {"requestBody": body("Order"), "responses": {"200": body("Bill")}}}
    },
    "components": {
        "schemas": {
            "Order": record(item=TEXT | {"enum": ["a", "b"]}, note=TEXT | {"maxLength": 9}),
            "Bill": record(total={"type": "integer"}, lines={"type": "array", "items": TEXT}),
        }
    },
}


def with_field(name, field, schema, is_required=True):
    changed = deepcopy(SMALL)
    edited = changed["components"]["schemas"][name]
    edited["properties"][field] = schema
    edited["required"] = [each for each in edited["required"] if each != field]
    edited["required"] += [field] * is_required
    if schema is None:
        del edited["properties"][field]
    return changed


def test_every_recorded_release_is_still_served():
    today = json.loads(json.dumps(api.get_openapi_schema(), default=str))
    assert RELEASES
    for release in RELEASES:
        assert breaks(read(release / "openapi.json.gz"), today) == [], release.name


@pytest.mark.parametrize(
    ("changed", "found"),
    [
        (SMALL | {"paths": {}}, ["POST /orders is gone"]),
        (with_field("Bill", "total", None, False), ["Bill.total is gone"]),
        (with_field("Bill", "total", TEXT), ["Bill.total is no longer integer"]),
        (
            with_field("Bill", "total", {"type": "integer"}, False),
            ["Bill.total may now be missing"],
        ),
        (
            with_field(
                "Bill", "lines", {"type": "array", "items": {"anyOf": [TEXT, {"type": "null"}]}}
            ),
            ["Bill.lines[] may now be null"],
        ),
        (with_field("Order", "coupon", TEXT), ["Order.coupon is now required"]),
        (with_field("Order", "item", TEXT | {"enum": ["a"]}), ["Order.item is no longer 'b'"]),
        (
            with_field("Order", "note", TEXT | {"maxLength": 8}),
            ["Order.note has a tighter maxLength"],
        ),
        (with_field("Bill", "tax", TEXT), []),
        (with_field("Order", "coupon", TEXT, False), []),
        (with_field("Order", "item", TEXT | {"enum": ["a", "b", "c"]}), []),
        (with_field("Order", "note", TEXT), []),
    ],
)
def test_a_break_is_told_from_growth(changed, found):
    assert breaks(SMALL, changed) == found
