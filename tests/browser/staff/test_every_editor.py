"""The Estúdio's screens, held to the same sweep as the players'."""

import pytest
from playwright.sync_api import expect

from tests.support.audit import Auditor


@pytest.fixture
def audit(admin_page):
    auditor = Auditor(admin_page, is_dense=True)
    yield auditor
    assert not auditor.findings, auditor.report


def look_at_each(audit, start, tabs):
    """Every tab, and then its first row."""
    page = audit.page
    page.goto(start)
    expect(page.locator(tabs).first).to_be_attached()
    addresses = page.locator(tabs).evaluate_all("links => links.map((link) => link.href)")
    assert len(addresses) > 4
    for address in addresses:
        audit.visit(address)
        rows = page.locator(".browser-list a[href^='#']")
        if rows.count():
            rows.first.click()
            audit.look(f"{address}, with a row open")


def test_the_dashboard_and_each_editor(audit):
    look_at_each(audit, "/editor/", ".studio-bar nav a[href^='/editor/']")


def test_each_part_of_the_world_editor(audit):
    look_at_each(audit, "/editor/mundo/", ".world-tabs a")
    tabs = audit.page.locator(".world-tabs a")
    assert tabs.evaluate_all("tabs => tabs.every((tab) => tab.scrollWidth <= tab.clientWidth)")
