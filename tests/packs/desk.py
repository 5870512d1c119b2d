"""A member of staff at the publishing pages."""

import re

from django.test import Client

from tests.support.staff import user_in

PACKS = "/admin/packs/pack"


class Desk:
    def __init__(self, *roles):
        self.user, self.client = user_in(*roles), Client()
        self.client.force_login(self.user)

    def get(self, path=""):
        return self.client.get(f"{PACKS}/{path}")

    def post(self, path, **fields):
        return self.client.post(f"{PACKS}/{path}", fields, follow=True)

    def form_at(self, path):
        """What the page would send if left as it came."""
        text = self.get(path).text
        seen = re.findall(r'name="seen" value="([^"]*)"', text)
        return {
            "seen": seen,
            "sections": re.findall(r'name="sections" value="(\S+)" checked', text),
        }

    def send_to_test(self, **fields):
        return self.post("publish/", **self.form_at("publish/") | {"to_test": ""} | fields)
