from io import BytesIO
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from PIL import Image

from games.reports.models import Report, Screenshot
from games.reports.triage import actions as triage
from tests.reports.reporting import own, picture, send, sent
from tests.support.members import Member, member


def test_a_guest_reports_and_keeps_the_report_on_signing_in():
    guest = Member()
    number = sent(guest, kind="suggestion", title="  Mais \n rotas\x01 \x1b")
    guest.sign_in("ana@example.com")
    (report,) = own(guest)
    assert (report["number"], report["title"]) == (number, "Mais rotas")
    assert (report["kind"], report["status_label"]) == ("Sugestão", "Aguardando")
    assert own(Member()) == []


def test_a_retry_files_nothing_and_is_answered_even_past_the_rate_limit(real_rates):
    ana, first = member("Ana"), str(uuid4())
    number = sent(ana, [picture()], id=first)
    assert [send(ana).status_code for _ in range(5)] == [200, 200, 200, 200, 429]
    assert sent(ana, [picture()], id=first) == number
    assert (Report.objects.count(), Screenshot.objects.count()) == (5, 1)


def test_dropping_the_cookie_does_not_escape_the_limit(real_rates):
    browser = Member()
    assert [send(browser.forgetting()).status_code for _ in range(121)] == [200] * 120 + [429]


@pytest.mark.parametrize(
    "fields",
    [
        {"title": " \x01 "},
        {"title": "a" * 121},
        {"description": "a" * 4001},
        {"kind": "abuse"},
        {"game": "xadrez"},
        {"save": {"id": str(uuid4()), "revision": 2**40}},
    ],
)
def test_a_bad_report_is_refused(fields):
    assert send(Member(), **fields).status_code == 422
    assert not Report.objects.exists()


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_an_image_is_stored_upright_shrunk_and_without_metadata(kind):
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "Rua Secreta"
    ana = member("Ana")
    sent(ana, [picture(kind, (2400, 1200), exif=exif) + b"<script>"])
    served = ana.get(own(ana)[0]["images"][0]).content
    stored = Image.open(BytesIO(served))
    assert (stored.format, stored.size, dict(stored.getexif())) == ("WEBP", (960, 1920), {})
    assert b"Secreta" not in served
    assert b"<script>" not in served


BAD_IMAGES = {
    "fake": (lambda: [picture(), b"<svg onload=alert(1)>"], "imagem 2 está danificada"),
    "empty": (lambda: [b""], "danificada"),
    "cut short": (lambda: [picture(size=(900, 900))[:200]], "danificada"),
    "gif": (lambda: [picture("GIF")], "não é PNG"),
    "heavy": (lambda: [picture() + bytes(2 * 1024 * 1024)], "passa de 2 MB"),
    "wide": (lambda: [picture(size=(5000, 5000), mode="1")], "pixels demais"),
    "bomb": (lambda: [picture(size=(14000, 14000), mode="1")], "pixels demais"),
    "three": (lambda: [picture()] * 3, "até 2 imagens"),
}


@pytest.mark.parametrize("case", BAD_IMAGES)
def test_a_bad_image_is_refused_with_its_reason(case):
    images, reason = BAD_IMAGES[case]
    response = send(member("Ana"), images())
    assert response.status_code == 422
    assert reason in response.json()["message"]
    assert not Report.objects.exists()


def test_images_need_an_account_and_show_only_to_their_author_and_triagers(desk):
    assert send(Member(), [picture()]).status_code == 401
    ana = member("Ana")
    sent(ana, [picture()])
    (address,) = own(ana)[0]["images"]
    viewers = (ana, desk, member("Bia"), Member())
    assert [viewer.get(address).status_code for viewer in viewers] == [200, 200, 404, 404]
    assert "no-store" in ana.get(address)["Cache-Control"]


def test_reports_are_exported_without_notes_and_erased_with_the_account(triager):
    ana = member("Ana")
    number = sent(ana, [picture()])
    triage.add_note(number, "Só entre nós", by=triager)
    triage.send_reply(number, "Estamos vendo", by=triager)

    export = ana.call("POST", "/api/account/export")
    (report,) = export.json()["reports"]
    assert (report["title"], report["reply"]) == ("Travou", "Estamos vendo")
    assert report["images"][0].startswith("data:image/webp;base64,UklGR")
    assert "entre nós" not in export.content.decode() + str(own(ana))

    ana.send("POST", "/api/account/erase", confirmation="EXCLUIR")
    assert (Report.objects.count(), Screenshot.objects.count()) == (0, 0)


def test_a_players_list_costs_the_same_queries_however_long():
    ana, counts = member("Ana"), []
    for _ in range(3):
        sent(ana, [picture()])
        with CaptureQueriesContext(connection) as queries:
            own(ana)
        counts.append(len(queries))
    assert len(set(counts)) == 1
