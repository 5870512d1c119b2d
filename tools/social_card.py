"""Draws the picture of the site's social cards, from the cabinets on a running site's home page.

python -m tools.social_card http://127.0.0.1:8000 [--browser PATH]
"""

import argparse
from pathlib import Path

from playwright.sync_api import sync_playwright

CARD = Path(__file__).resolve().parent.parent / "games/site/static/site/card.jpg"

# The fight on PokéRPG's screen has sprites that are not ours, so the Saga's village replaces it.
SWAP_SCREEN = """() => {
  const village = document.querySelector(".saga-picture");
  document.querySelector(".demo").replaceWith(village);
}"""
LAYOUT = """
  .site :is(nav, .tour, .footer, .game-text) { display: none !important }
  .masthead { padding: 34px 0 0 }
  .masthead .column { justify-content: center }
  .logo { gap: 20px; font-size: 76px }
  .logo img { width: 76px; height: 76px }
  .hall { padding: 0 }
  .welcome { margin-bottom: 30px; font-size: 32px }
  .games { grid-template-columns: repeat(3, 1fr); gap: 32px }
  .game:first-child { display: block; grid-column: auto }
  .games .game .cabinet { display: block; max-width: none }
  .saga-picture { height: 100%; min-height: 0 }
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site")
    parser.add_argument("--browser", help="a Chromium, instead of Playwright's own")
    options = parser.parse_args()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=options.browser)
        page = browser.new_page(
            viewport={"width": 1200, "height": 630}, service_workers="block", bypass_csp=True
        )
        page.goto(options.site, wait_until="networkidle")
        page.evaluate(SWAP_SCREEN)
        page.add_style_tag(content=LAYOUT)
        page.screenshot(path=CARD, quality=88)


if __name__ == "__main__":
    main()
