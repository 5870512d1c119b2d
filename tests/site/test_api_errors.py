"""Every error of the API has one shape."""

import pytest
from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.test import Client
from django.urls import include, path
from ninja import NinjaAPI, Schema

from games.site import texts
from games.site.csrf import CsrfOnWrites
from games.site.problems import ApiError, answer_errors_as_problems

FAULTS = {
    "ours": ApiError(409, "taken", "Já existe."),
    "missing": Http404("secret detail"),
    "denied": PermissionDenied("secret detail"),
    "bug": KeyError("secret detail"),
}

api = NinjaAPI(urls_namespace="errors", auth=CsrfOnWrites())
answer_errors_as_problems(api)


class Order(Schema):
    item: str
    count: int


@api.post("/orders")
def order(request, body: Order):
    return body.count


@api.get("/faults/{name}")
def fail(request, name: str):
    raise FAULTS[name]


URLS = type("Urls", (), {"urlpatterns": [path("api/", api.urls), path("", include("config.urls"))]})


@pytest.fixture
def sample_api(settings):
    settings.ROOT_URLCONF = URLS


@pytest.mark.parametrize(
    ("address", "status", "code", "message"),
    [
        ("faults/ours", 409, "taken", "Já existe."),
        ("faults/missing", 404, "not_found", texts.NOT_FOUND),
        ("faults/denied", 403, "forbidden", texts.FORBIDDEN),
        ("faults/bug", 500, "server_error", texts.SERVER_ERROR),
        ("nowhere", 404, "not_found", texts.NOT_FOUND),
        ("orders", 405, "method_not_allowed", texts.METHOD_NOT_ALLOWED),
    ],
)
def test_a_fault_becomes_a_problem(sample_api, client, address, status, code, message):
    response = client.get(f"/api/{address}")
    assert (response.status_code, response.json()) == (status, {"code": code, "message": message})


def test_a_bug_is_logged_with_its_cause(sample_api, client, caplog):
    client.get("/api/faults/bug")
    assert "KeyError: 'secret detail'" in caplog.text


@pytest.mark.parametrize(
    ("body", "status", "code"),
    [
        (b"{", 400, "unreadable"),
        (b"\xff\xfe\xfd", 400, "unreadable"),
        (b"[" * 100_000, 400, "unreadable"),
        (b" " * 5_000_000, 413, "too_large"),
    ],
    ids=["cut short", "not text", "too deep", "too large"],
)
def test_an_unreadable_body_is_refused(sample_api, client, body, status, code):
    response = client.post("/api/orders", body, "application/json")
    assert (response.status_code, response.json()["code"]) == (status, code)


def test_invalid_fields_are_named(sample_api, client):
    response = client.post("/api/orders", {"count": "many"}, "application/json")
    assert response.status_code == 422
    assert response.json()["fields"] == {
        "item": texts.FIELD_MISSING,
        "count": texts.FIELD_INVALID,
    }


def test_a_write_with_the_token_goes_through(sample_api):
    token = "t" * 32
    browser = Client(enforce_csrf_checks=True, headers={"X-CSRFToken": token})
    browser.cookies["csrftoken"] = token
    assert browser.post("/api/orders", {"item": "a", "count": 2}, "application/json").json() == 2
