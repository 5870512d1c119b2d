"""The editors' API, with real rows that have one thing wrong."""

import json

from tests.content_editor.studio import API, Studio
from tests.fuzz.mutations import differences, spoil

SAGA = "/api/editor/saga"


def send(client, method, path, body):
    return client.generic(method, path, json.dumps(body), "application/json")


def one_edit(random, rows):
    """All of a draft's tables, with one row changed or added, and what is odd about it."""
    table = random.choice([table for table in rows if rows[table]])
    key = random.choice(sorted(rows[table]))
    good, edits = rows[table][key], {table: {} for table in rows}
    row = spoil(random, good)
    if random.random() < 0.2:
        key, good = str(spoil(random, key)), None
    edits[table][key] = {"base": good, "row": row}
    return edits, (table, key[:40], list(differences(good or row, row)))


def test_routes_missions_items_and_badges(fuzz, admin_client):
    rows, statuses = Studio(admin_client).rows, set()
    for _ in fuzz.rounds(8):
        edits, what = one_edit(fuzz.random, rows)
        route = next(iter(edits["routes"] or rows["routes"])).encode(errors="replace").decode()
        with fuzz.trying(*what):
            send(admin_client, "POST", f"{API}/preview?route={route}", edits)
            statuses.add(send(admin_client, "PATCH", f"{API}/draft", edits).status_code)
    assert 422 in statuses


def test_the_story(fuzz, admin_client):
    sheets, statuses = admin_client.get(f"{SAGA}/draft").json()["sheets"], set()
    for _ in fuzz.rounds(5):
        edits, what = one_edit(fuzz.random, sheets)
        with fuzz.trying(*what):
            for edit in edits["conversations"].values():
                send(admin_client, "POST", f"{SAGA}/graph", edit["row"])
            send(admin_client, "POST", f"{SAGA}/problems", edits)
            statuses.add(send(admin_client, "PATCH", f"{SAGA}/draft", edits).status_code)
    assert statuses & {200, 422}


def test_rehearsals(fuzz, admin_client):
    edits = {table: {} for table in admin_client.get(f"{SAGA}/draft").json()["sheets"]}

    def act(state, act):
        body = {"edits": edits, "state": state, "act": act, "known_map": ""}
        return send(admin_client, "POST", f"{SAGA}/rehearsal", body)

    start = {"kind": "start", "species": "eevee", "chapter": 1, "spot": "", "talk": ""}
    start["past"] = [{"verb": "set", "subject": "primo", "amount": 1}]
    state = act("", start).json()["state"]
    later = [{"kind": "reply", "answer": 0}, {"kind": "walk", "steps": "n"}]
    for _ in fuzz.rounds(4):
        spoilt = spoil(fuzz.random, start)
        with fuzz.trying(spoilt):
            act("", spoilt)
        spoilt = spoil(fuzz.random, fuzz.random.choice(later))
        with fuzz.trying(spoilt):
            act(state, spoilt)
    assert act(state.replace("eevee", "mew"), later[0]).json()["code"] == "unplayable"
