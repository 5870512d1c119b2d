"""Inspects whatever is on a page at the three sizes, with axe-core and a ruler."""

from functools import cache

from tests.support.browser import SCREENS
from tests.support.pokerpg_screen import SMALLEST_TARGET, flaws
from tests.support.server import ROOT

#: Contrast is most of axe's time, so each theme is judged at one size.
PASSES = (
    ("desktop", "dark", None),
    ("landscape", "light", ["scrollable-region-focusable"]),
    ("phone", "light", None),
)
SETTLE = """async () => {
  await document.fonts.ready;
  await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}"""
VIOLATIONS = """async (only) => {
  const isSerious = ({ impact }) => impact === "serious" || impact === "critical";
  const options = { resultTypes: ["violations"], preload: false, selectors: false };
  // The Pokédex alone has a thousand cells, all cut from the same few patterns.
  const context = { exclude: ["li:nth-child(n + 21)"] };
  const { violations } = await axe.run(context, only ? { ...options, runOnly: only } : options);
  return violations.filter(isSerious).flatMap(({ id, nodes }) =>
    nodes.map(({ html, any }) => `${id}: ${html.slice(0, 140)} ${any[0]?.message ?? ""}`));
}"""


@cache
def _axe():
    return (ROOT / "node_modules/axe-core/axe.min.js").read_text()


class Auditor:
    """Resizes one page, and leaves it at a phone's size. `findings` maps each to its screens.

    A page that `is_dense` may have small targets where there is a mouse.
    """

    def __init__(self, page, *, is_dense=False):
        self.page, self.is_dense = page, is_dense
        self.findings = {}
        self._devtools = page.context.new_cdp_session(page)

    def look(self, name):
        page = self.page
        page.wait_for_function("() => !document.querySelector('.spinner')")
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {_axe()} }}")
        for size, theme, rules in PASSES:
            self._become(size, theme)
            smallest = 0 if self.is_dense and size == "desktop" else SMALLEST_TARGET
            for finding in flaws(page, smallest) + page.evaluate(VIOLATIONS, rules):
                self.findings.setdefault(finding, []).append(f"{name} ({size}, {theme})")

    def visit(self, address):
        self.page.goto(address, wait_until="networkidle")
        self.look(address)

    def _become(self, size, theme):
        screen = SCREENS[size]
        self.page.set_viewport_size(screen["viewport"])
        self.page.emulate_media(color_scheme=theme)
        touch = {"enabled": screen.get("has_touch", False)}
        self._devtools.send("Emulation.setTouchEmulationEnabled", touch)
        self.page.evaluate(SETTLE)

    @property
    def report(self):
        return "\n".join(f"{what}\n    on {where[:3]}" for what, where in self.findings.items())
