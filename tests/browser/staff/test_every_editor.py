"""The Estúdio's screens, held to the same sweep as the players'."""

import pytest
from playwright.sync_api import expect

from tests.support.audit import Auditor


@pytest.fixture
def audit(admin_page):
    auditor = Auditor(admin_page, is_dense=True)
    yield auditor
    assert not auditor.findings, auditor.report


def addresses_in(links):
    expect(links.first).to_be_attached()
    return links.evaluate_all("links => links.map((link) => link.href)")


def look_with_the_first_row_open(audit, address):
    audit.visit(address)
    rows = audit.page.locator(".browser-list a[href^='#']")
    if rows.count():
        rows.first.click()
        audit.look(f"{address}, with a row open")


def test_the_dashboard_and_each_editor(audit):
    audit.page.goto("/editor/")
    addresses = addresses_in(audit.page.locator(".studio-bar nav a[href^='/editor/']"))
    assert len(addresses) > 4
    for address in addresses:
        look_with_the_first_row_open(audit, address)


def test_each_part_of_the_world_editor(audit):
    audit.page.goto("/editor/mundo/")
    addresses = addresses_in(audit.page.locator(".world-tabs a"))
    assert len(addresses) > 4
    for address in addresses:
        look_with_the_first_row_open(audit, address)
    tabs = audit.page.locator(".world-tabs a")
    assert tabs.evaluate_all("tabs => tabs.every((tab) => tab.scrollWidth <= tab.clientWidth)")
