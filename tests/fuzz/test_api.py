"""No request that the OpenAPI schema suggests, fitting or not, is answered with a 500."""

import json
from copy import deepcopy

import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from schemathesis import GenerationMode

from accounts.models import User
from config.api import api
from tests.fuzz.mutations import places_in, spoilt_json
from tests.journeys.gamers import CSRF_TOKEN
from tests.support.members import Member, member
from tests.support.target import PUSH_SERVICE, Target


def operations():
    document = json.loads(json.dumps(api.get_openapi_schema()))
    for methods in document["paths"].values():
        for operation in methods.values():
            # They are most of the schema, and slow to load.
            operation["responses"] = {"default": {"description": ""}}
    # Unbounded, one draft of the story would take a minute to make up.
    for holder, key in list(places_in(document["components"])):
        if key == "additionalProperties" and holder[key]:
            holder.setdefault("maxProperties", 1)
        elif key == "items":
            holder.setdefault("maxItems", 1)
    return [each.ok() for each in schemathesis.openapi.from_dict(document).get_all_operations()]


def cases_of(operation, fuzz):
    cases = []
    # No text is a wrong value for a parameter that is any text.
    for mode in GenerationMode if len(operation.body) else [GenerationMode.POSITIVE]:

        @seed(fuzz.seed)
        @settings(
            max_examples=1 + fuzz.effort,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(generation_mode=mode))
        def collect(case):
            cases.append(case)

        try:
            collect()
        except (Unsatisfiable, schemathesis.core.control.SkipTest):
            assert mode is GenerationMode.NEGATIVE, operation.label
    return cases


def send(browser, case):
    """schemathesis writes the request, and it is answered in this process."""
    parts = case.as_transport_kwargs(base_url="http://testserver")
    wanted = ("method", "url", "headers", "params", "data", "json", "files")
    request = requests.Request(**{name: parts.get(name) for name in wanted}).prepare()
    cookies = deepcopy(browser.client.cookies)
    response = browser.client.generic(
        request.method,
        request.path_url,
        request.body or b"",
        request.headers.get("Content-Type", "application/json"),
        headers={"X-CSRFToken": CSRF_TOKEN},
    )
    browser.client.cookies = cookies
    return response.status_code


def test_schemathesis_as_guest_player_and_staff(fuzz, settings):
    settings.PUSH_SERVICES = [PUSH_SERVICE]
    target, guest, staff = Target(), Member(), member("Chefe")
    guest.start()
    User.objects.filter(email="chefe@example.com").update(is_staff=True, is_superuser=True)
    answered, everything = set(), operations()
    # A quick run has time for a part of them, which the seed chooses.
    for operation in everything[fuzz.seed % 4 :: 4] if fuzz.effort == 1 else everything:
        for case in cases_of(operation, fuzz):
            # An invented id is nobody's, and would end every request at its first line.
            for name in sorted(target.parameters.keys() & (case.path_parameters or {})):
                if fuzz.random.random() < 0.6:
                    case.path_parameters[name] = fuzz.random.choice(target.parameters[name])
            for role, browser in {"guest": guest, "player": target.browser, "staff": staff}.items():
                with fuzz.trying(
                    role, operation.label, case.path_parameters, case.query, case.body
                ):
                    status = send(browser, case)
                    assert status < 500
                    answered.add((role, operation.path.startswith("/api/editor/"), status))
    assert {("guest", False, 200), ("player", True, 403), ("staff", True, 200)} <= answered


def test_bodies_that_were_good(fuzz, settings):
    settings.PUSH_SERVICES = [PUSH_SERVICE]
    target, statuses = Target(), set()
    cookies = deepcopy(target.browser.client.cookies)
    for _, (method, path, body) in target.calls:
        for _ in fuzz.rounds(4 if body else 0):
            spoilt = spoilt_json(fuzz.random, json.loads(body))
            with fuzz.trying(method, path, spoilt):
                statuses.add(target.browser.call(method, path, spoilt).status_code)
            target.browser.client.cookies = deepcopy(cookies)
    assert {200, 400, 422} <= statuses
