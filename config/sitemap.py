"""The pages that search engines are told about."""

from games.pokerpg.guide.texts import PAGES as GUIDE
from games.site.pages import PageSitemap
from games.site.texts import ABOUT, CONTACT, PRIVACY, TERMS

SITEMAPS = {
    "games": PageSitemap(["home", "pokerpg", "space_hauler", "pulo_da_conta", "news"]),
    "guide": PageSitemap([page.url_name for page in GUIDE]),
    "site": PageSitemap([page.url_name for page in (ABOUT, PRIVACY, TERMS, CONTACT)]),
}
