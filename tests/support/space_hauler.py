"""Sets a run up in a browser, by editing the save that the game itself wrote."""

import json

RUN_KEY = "space-hauler.run"
DEFENCES = ["autocannon", "field", "laser", "plasma", "flak", "harpoon"]


def start_run(page):
    page.goto("/space-hauler/")
    page.get_by_role("button", name="Nova viagem").click()
    page.get_by_role("heading", name="Escolha o próximo trecho").wait_for()


def saved_run(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", RUN_KEY))["data"]


def resume(page, run):
    text = json.dumps({"version": 1, "data": run})
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [RUN_KEY, text])
    page.reload()
    page.get_by_role("button", name="Continuar a viagem").click()


def at_gate(run, kind, **mounts):
    """The run at the start of a stretch of this kind, with these defences at these hardpoints."""
    layers = len(run["route"]) if kind == "destination" else 1
    run["route"][layers - 1][0] |= {"kind": kind, "seed": 7}
    return run | {
        "path": [0] * layers,
        "phase": "gate",
        "unlocked": DEFENCES,
        "mounts": {at: {"defence": each, "level": 1, "spent": 40} for at, each in mounts.items()},
    }
