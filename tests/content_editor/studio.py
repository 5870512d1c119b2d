"""Calls the editors' API as their pages do."""

API = "/api/editor/pokerpg"
TABLES = ("routes", "missions", "items", "badges")


class Studio:
    """One person's open editor: the rows as first seen, and the edits not yet saved."""

    def __init__(self, client):
        self.client = client
        self.rows = client.get(f"{API}/draft").json()["rows"]
        self.edits = {table: {} for table in TABLES}

    def put(self, table, key, row):
        self.edits[table][key] = {"base": self.rows[table].get(key), "row": row}
        return self

    def change(self, table, key, **fields):
        return self.put(table, key, self.rows[table][key] | fields)

    def send(self, method, path, body):
        return getattr(self.client, method)(API + path, body, content_type="application/json")

    def save(self):
        response = self.send("patch", "/draft", self.edits)
        if response.status_code == 200:
            self.rows, self.edits = response.json()["rows"], {table: {} for table in TABLES}
        return response

    def faults(self):
        response = self.save()
        assert response.status_code == 422, response.text
        return [(fault["field"], fault["message"]) for fault in response.json()["faults"]]

    def preview(self, route=""):
        return self.send("post", f"/preview?route={route}", self.edits).json()

    def simulate(self, route):
        return self.send("post", "/simulations", {"route": route, "edits": self.edits})
