"""The links that let an operator into the admin."""

from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.test import Client

from accounts.admin_links import owner_link
from accounts.models import User

pytestmark = pytest.mark.django_db


def admits(link):
    browser = Client()
    browser.get(link)
    return browser.get("/admin/").status_code == 200


def test_a_link_works_once_and_spends_its_elders():
    older, newer = owner_link(), owner_link()
    assert [admits(newer), admits(newer), admits(older)] == [True, False, False]
    assert admits(owner_link())


def test_a_link_expires(settings):
    settings.ADMIN_LINK_LIFETIME = timedelta(0)
    assert not admits(owner_link())


def test_an_altered_link_is_refused():
    assert not admits(owner_link().replace("/entrar/", "/entrar/x"))


def test_the_first_owner_has_no_password():
    owner_link()
    assert not User.objects.get().has_usable_password()


def test_an_existing_superuser_is_used_instead_of_a_new_one():
    chief = User.objects.create_superuser("chefe")
    assert admits(owner_link())
    assert list(User.objects.all()) == [chief]


@pytest.mark.parametrize("flag", ["is_active", "is_superuser"])
def test_an_owner_who_was_switched_off_stays_off(flag):
    link = owner_link()
    User.objects.update(**{flag: False})
    assert not admits(link)
    with pytest.raises(CommandError, match="createsuperuser"):
        call_command("admin_link")


def test_an_owner_with_a_password_is_asked_for_it_before_changing_it(admin_client):
    assert b"old_password" in admin_client.get("/admin/password_change/").content
