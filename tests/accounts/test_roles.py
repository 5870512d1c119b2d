"""The groups that every start makes, and how an owner fills them."""

import pytest
from django.contrib.auth.models import Group, Permission

from accounts.management.authors import author_named
from accounts.models import Player
from accounts.roles import Role
from accounts.staffing import make_groups, roles_of
from games.packs.actions import publish
from games.packs.permissions import is_tester
from games.packs.sections import all_sections
from tests.content_editor.drafting import price_potion
from tests.support.members import member
from tests.support.staff import enlist, user_in

pytestmark = pytest.mark.django_db


def page_of(player):
    return f"/admin/accounts/player/{player.pk}/change/"


def test_editors_change_all_content_and_publishers_only_see_it():
    editor, publisher = user_in(Role.EDITORS), user_in(Role.PUBLISHERS)
    metas = [table.model._meta for section in all_sections() for table in section.tables]
    for app, model in [(meta.app_label, meta.model_name) for meta in metas]:
        assert editor.has_perm(f"{app}.change_{model}")
        assert publisher.has_perm(f"{app}.view_{model}")
        assert not publisher.has_perm(f"{app}.change_{model}")
    assert not editor.has_module_perms("accounts")


def test_a_later_start_keeps_what_an_owner_added():
    testers = Group.objects.get(name=Role.TESTERS)
    testers.permissions.set(Permission.objects.filter(codename="view_player"))
    make_groups()
    assert {each.codename for each in testers.permissions.all()} >= {
        "view_player",
        "play_test_pack",
    }


def test_an_owner_takes_a_player_in_and_out_of_the_staff(admin_client):
    ana = member("Ana")

    def give(*roles):
        player = Player.objects.get(nickname="Ana")
        answer = admin_client.post(page_of(player), {"nickname": "Ana", "roles": roles})
        assert answer.status_code == 302
        opens_admin = ana.client.get("/admin/pokerpg_content/item/").status_code == 200
        return is_tester(Player.objects.get(nickname="Ana")), opens_admin

    assert give(Role.TESTERS) == (True, False)
    assert give(Role.EDITORS) == (True, True)
    assert "checked" in admin_client.get(page_of(Player.objects.get(nickname="Ana"))).text
    assert give() == (False, False)


def test_only_an_owner_chooses_the_staff_and_never_among_guests(client, admin_client):
    member("Ana")
    ana, guest = Player.objects.get(nickname="Ana"), Player.objects.create()
    moderator = user_in(Role.TRIAGERS)
    moderator.user_permissions.set(Permission.objects.filter(codename="change_player"))
    client.force_login(moderator)
    client.post(page_of(ana), {"nickname": "Ana", "roles": [Role.PUBLISHERS]})
    assert roles_of(ana.user) == set()
    assert 'name="roles"' not in admin_client.get(page_of(guest)).text
    assert not is_tester(guest)


def test_staff_who_sign_in_by_e_mail_go_by_their_address_and_not_a_random_name():
    browser = member("Ana")
    ana = enlist(Player.objects.get().user, Role.EDITORS, Role.PUBLISHERS)
    price_potion(1)
    publish(by=author_named("Ana@Example.com"))
    page = browser.get("/admin/packs/auditentry/").text
    assert page.count("ana@example.com") > 2
    assert ana.username not in page
