"""The home page leads to the games, and an error is a page in Portuguese with a way back."""

import pytest
from django.core.exceptions import BadRequest, PermissionDenied
from django.test import Client
from pytest_django.asserts import assertContains, assertNotContains

from games.packs.models import Channel
from games.pokerpg.content.shipped import default_content

pytestmark = pytest.mark.django_db


def test_the_home_page_leads_to_pokerpg_and_says_that_it_is_unofficial(client):
    home = client.get("/")
    assertContains(home, 'href="/pokerpg/"')
    assertContains(home, "projeto de fãs, gratuito e não oficial")


def test_the_home_page_shows_the_published_regions(client):
    home = client.get("/")
    for region in default_content().regions:
        assertContains(home, region.description)
    assertContains(home, 'alt="Sprigatito"')


def test_the_home_page_opens_before_anything_is_published(client):
    Channel.objects.all().delete()
    home = client.get("/")
    assertContains(home, "Jogar PokéRPG")
    assertNotContains(home, "Kanto")


def test_an_unknown_address_gets_a_way_home(client):
    response = client.get("/nada-aqui/")
    assertContains(response, "Você saiu do mapa", status_code=404)
    assertContains(response, "Voltar ao início", status_code=404)


@pytest.mark.parametrize(
    ("error", "status", "heading"),
    [
        (BadRequest, 400, "não aceitou essa ficha"),
        (PermissionDenied, 403, "Esta porta está trancada"),
        (RuntimeError, 500, "A máquina deu tilt"),
    ],
)
def test_a_failure_is_explained_without_its_details(monkeypatch, error, status, heading):
    def fail(*arguments):
        raise error("internal detail")

    monkeypatch.setattr("games.site.views.render", fail)
    response = Client(raise_request_exception=False).get("/")
    assertContains(response, heading, status_code=status)
    assertNotContains(response, "internal detail", status_code=status)


def test_a_form_without_its_token_asks_for_a_reload():
    response = Client(enforce_csrf_checks=True).post("/admin/login/")
    assertContains(response, "Esta página expirou", status_code=403)
