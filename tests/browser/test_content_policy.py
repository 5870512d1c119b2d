"""The content security policy stops injected code, and lets other people's pages work."""

from playwright.sync_api import expect

INJECTION = """() => {
  const script = document.createElement("script");
  script.textContent = "window.ran = true";
  document.body.append(script);
  document.body.insertAdjacentHTML("beforeend", '<b id="bait" onclick="window.ran = true"></b>');
  document.getElementById("bait").click();
  return window.ran ?? false;
}"""


def test_injected_code_runs_neither_on_the_site_nor_in_the_admin(admin_page, violations):
    for path in ("/", "/editor/", "/admin/"):
        admin_page.goto(path)
        assert violations == []
        assert admin_page.evaluate(INJECTION) is False
        admin_page.evaluate("0")
        assert len(violations) == 2
        violations.clear()


def test_the_api_page_can_try_a_write(open_page):
    page = open_page("desktop")
    page.goto("/api/docs")
    page.locator(".opblock-summary-control", has_text="presence").click(timeout=60_000)
    page.locator(".try-out__btn").click()
    page.locator(".execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("playing_now")
