"""The admin's sidebar offers each group its own pages, and no other."""

import re

import pytest

from accounts.roles import Role
from tests.support.staff import user_in

pytestmark = pytest.mark.django_db
GAMES = ["PokéRPG", "Pulo da Conta", "Saga", "Space Hauler"]


def sidebar(client, path="/admin/"):
    return re.search(r'<nav id="nav-sidebar-apps".*?</nav>', client.get(path).text, re.S)[0]


def groups(text):
    return re.findall(r"<summary>(.*?)</summary>", text)


@pytest.mark.parametrize(
    ("role", "expected"),
    [
        (Role.EDITORS, ["Estúdio", "Publicação", *GAMES]),
        (Role.PUBLISHERS, ["Estúdio", "Publicação", *GAMES]),
        (Role.TRIAGERS, ["Estúdio", "Bugs e sugestões"]),
    ],
)
def test_every_link_that_a_group_sees_opens(client, role, expected):
    client.force_login(user_in(role))
    text = sidebar(client)
    assert groups(text) == expected
    for link in re.findall(r'href="(.*?)"', text):
        assert client.get(link, follow=True).status_code == 200, link


def test_only_the_group_of_the_page_is_unfolded(admin_client):
    text = sidebar(admin_client, "/admin/journeys/journey/")
    assert groups(text) == ["Estúdio", "Publicação", "Bugs e sugestões", *GAMES, "Contas"]
    assert re.findall(r"<details open>\s*<summary>(.*?)<", text) == ["PokéRPG"]
    assert re.findall(r'aria-current="page">(.*?)<', text) == ["Jornadas"]
