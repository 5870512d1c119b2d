from io import StringIO

import pytest
from django.contrib.auth.models import Permission
from django.core.management import CommandError, call_command
from django.db import IntegrityError, connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext

from accounts.roles import Role
from games.reports.models import Report
from games.reports.queries import new_reports
from games.reports.triage import actions
from tests.reports.reporting import QUEUE, filed, own, page_of, press, sent
from tests.support.members import Member
from tests.support.staff import user_in


def statuses():
    return list(Report.objects.order_by("id").values_list("status", flat=True))


def in_bulk(desk, action, reports, **fields):
    chosen = {"action": action, "_selected_action": [report.pk for report in reports]}
    return desk.post(QUEUE, chosen | fields, follow=True)


def command(*arguments):
    output = StringIO()
    call_command("reports", *map(str, arguments), stdout=output)
    return output.getvalue()


def test_a_report_is_read_resolved_and_reopened_and_its_author_follows(desk):
    ana = Member()
    number = sent(ana)

    def seen():
        (report,) = own(ana)
        return report["status_label"], report["reply"], report["has_news"]

    press(desk, number, "read")
    assert seen() == ("Em análise", "", False)
    assert not new_reports()
    assert "ainda não viu" in press(desk, number, "resolved", reply="Corrigido").text
    assert seen() == ("Atendido", "Corrigido", True)
    ana.send("POST", "/api/reports/seen", numbers=[number])
    assert "já viu" in press(desk, number, "reopen").text
    assert seen() == ("Em análise", "Corrigido", False)
    history = Report.objects.get().history.values_list("verb", flat=True)
    assert list(history) == ["read", "replied", "resolved", "reopened"]


@pytest.mark.parametrize("change", [{"status": "talvez"}, {"status": "resolved"}, {"kind": "x"}])
def test_the_database_holds_the_vocabulary(change):
    filed()
    with pytest.raises(IntegrityError), transaction.atomic():
        Report.objects.update(**change)


def test_no_button_drops_what_was_typed_beside_it(desk):
    number = filed().pk
    page = press(desk, number, "merge", original="9999", reply="Meio escrita", note="Rascunho").text
    assert "Não existe relato com o número 9999" in page
    assert "Meio escrita</textarea>" in page
    page = press(desk, number, "note", reply="Meio escrita", note="Rascunho").text
    assert "Meio escrita</textarea>" in page
    assert "Rascunho</blockquote>" in page
    assert "Rascunho</textarea>" not in page


def test_duplicates_follow_their_original_and_never_form_a_chain(desk):
    first, second, third = (filed(f"Erro {n}", error=f"TypeError: {n}\n at {n}") for n in range(3))
    assert str(first) in desk.get(page_of(third.pk)).text
    press(desk, third.pk, "merge", original=f"#{second.pk}")
    press(desk, second.pk, "merge", original=first.pk)
    assert set(first.duplicates.all()) == {second, third}
    assert "duplicata de si mesmo" in press(desk, first.pk, "merge", original=third.pk).text

    press(desk, third.pk, "separate")
    press(desk, first.pk, "archived", reply="É assim mesmo")
    assert statuses() == ["archived", "archived", "read"]
    assert set(Report.objects.filter(reply="É assim mesmo")) == {first, second}


def test_bulk_actions(desk, triager):
    reports = [filed() for _ in range(4)]
    in_bulk(desk, "mark_read", reports[:1])
    in_bulk(desk, "take", reports[:2])
    assert set(desk.get(f"{QUEUE}?fila=meus").context["cl"].result_list) == set(reports[:2])
    assert "Comigo <b>2</b>" in desk.get(QUEUE).text
    assert "Resolver 2 relatos" in in_bulk(desk, "resolve", reports[1:3]).text
    assert statuses() == ["read", "new", "new", "new"]
    in_bulk(desk, "resolve", reports[1:3], reply="Feito")
    in_bulk(desk, "reopen", reports[2:])
    assert statuses() == ["read", "resolved", "read", "new"]
    in_bulk(desk, "merge", reports[1::2])
    assert statuses() == ["read", "resolved", "read", "resolved"]


def test_only_triagers_triage_or_are_assigned(desk):
    report, editor, browser = filed(), user_in(Role.EDITORS), Client()
    browser.force_login(editor)
    assert [browser.get(path).status_code for path in (QUEUE, page_of(report.pk))] == [403, 403]
    editor.user_permissions.add(Permission.objects.get(codename="view_report"))
    assert "Arquivar" not in browser.get(page_of(report.pk)).text
    for button in ("read", "resolved", "reopen", "note", "reply", "assign", "separate", "sandbox"):
        assert press(browser, report.pk, button, note="a", reply="a").status_code == 403
    in_bulk(browser, "resolve", [report], reply="")
    assert "não faz triagem" in press(desk, report.pk, "assign", assignee=editor.pk).text
    assert not report.history.exists()


def test_a_reports_text_stays_text(desk):
    bait = "<img src=x onerror=alert(1)>"
    report = filed(bait, description=bait, error=bait, details=[(bait, bait)])
    pages = (
        desk.get(QUEUE),
        press(desk, report.pk, "reply", reply=bait, note=f"</textarea>{bait}"),
        in_bulk(desk, "archive", [report]),
    )
    for page in pages:
        assert "&lt;img src=x" in page.text
        assert bait not in page.text


def test_pages_cost_the_same_queries_however_many_reports(desk, triager):
    original, counts = filed(), []
    for _ in range(3):
        numbers = [filed().pk, filed().pk]
        actions.assign(numbers, user_in(Role.TRIAGERS), by=triager)
        actions.merge(numbers[:1], original.pk, by=triager)
        actions.add_note(original.pk, "Mais um", by=triager)
        with CaptureQueriesContext(connection) as queries:
            assert desk.get(f"{QUEUE}?q=Travou").status_code == 200
            assert desk.get(page_of(original.pk)).status_code == 200
        counts.append(len(queries))
    assert counts[1] == counts[2]


def test_the_command_closes_all_or_nothing_and_lists(triager):
    first, second, third = (filed(title).pk for title in ("Um", "Dois", "Três"))
    by = ("--by", triager.username)
    with pytest.raises(CommandError, match="9999"):
        command("--resolve", first, "--archive", 9999, *by)
    with pytest.raises(CommandError, match="lista de números"):
        command("--resolve", "um,dois", *by)
    with pytest.raises(CommandError, match="não faz triagem"):
        command("--resolve", first, "--by", user_in(Role.EDITORS).username)
    assert statuses() == ["new"] * 3

    command("--resolve", f"{first}, {second}", "--note", "Corrigido", *by)
    assert [line.split()[-1] for line in command("--list").splitlines()] == ["Três"]
    command("--archive", third, *by)
    assert statuses() == ["resolved", "resolved", "archived"]
    assert Report.objects.filter(reply="Corrigido").count() == 2
    assert len(command("--list", "all").splitlines()) == 3
