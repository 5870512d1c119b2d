"""Sends and triages reports in tests, by the requests that browsers make."""

import json
from io import BytesIO
from uuid import uuid4

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from accounts.models import Player
from games.reports.actions import file_report
from games.reports.models import Game, Kind

QUEUE = "/admin/reports/report/"


def send(browser, images=(), **fields):
    report = {"game": "pokerpg", "kind": "bug", "title": "Travou", "description": "Na loja."}
    files = [SimpleUploadedFile("print.png", image, "image/png") for image in images]
    body = json.dumps({"id": str(uuid4())} | report | fields)
    return browser.form("/api/reports", report=body, images=files)


def sent(browser, images=(), **fields):
    response = send(browser, images, **fields)
    assert response.status_code == 200, response.content
    return response.json()["number"]


def own(browser):
    return browser.get("/api/reports").json()["reports"]


def filed(title="Travou", **fields):
    author = Player.objects.create()
    return file_report(author, game=Game.POKERPG, kind=Kind.BUG, title=title, **fields)


def page_of(number):
    return f"{QUEUE}{number}/change/"


def press(desk, number, button, **fields):
    return desk.post(page_of(number), {"do": button, **fields}, follow=True)


def picture(kind="PNG", size=(40, 20), mode="RGB", **options):
    output = BytesIO()
    Image.new(mode, size).save(output, kind, **options)
    return output.getvalue()
