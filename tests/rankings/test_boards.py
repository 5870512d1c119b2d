import random

import pytest

from accounts.actions import erase
from accounts.models import Player
from games.pokerpg.rankings import boards
from games.pokerpg.rankings.queries import LISTED, board_for
from tests.journeys.gamers import END
from tests.support.finishes import account, finish
from tests.support.members import Member, member

pytestmark = pytest.mark.django_db

RANKING = "/api/pokerpg/ranking"


def listed(query="", reader=None):
    top = (reader or Member()).get(RANKING + query).json()["top"]
    return [(row["position"], row["player"]["name"], row["run"]["score"]) for row in top]


def test_anybody_reads_each_players_best_overall_and_by_species():
    ana, bia = account("Ana"), account("Bia")
    for player, score, species in [(ana, 900, "eevee"), (ana, 700, "mew"), (bia, 800, "mew")]:
        finish(player, score, species)
    finish(ana, 100, "mew")
    assert listed() == [(1, "Ana", 900), (2, "Bia", 800)]
    assert listed("?species=mew") == [(1, "Bia", 800), (2, "Ana", 700)]
    species = Member().get(f"{RANKING}/species").json()
    assert [(each["name"], each["players"]) for each in species] == [("Eevee", 1), ("Mew", 2)]
    assert Member().get(f"{RANKING}?species=agumon").status_code == 404


def test_equal_scores_share_a_position_and_the_earlier_is_listed_first():
    ana, bia, caio = account("Ana"), account("Bia"), account("Caio")
    for player, score in [(bia, 500), (ana, 500), (caio, 499), (bia, 500)]:
        finish(player, score)
    assert listed() == [(1, "Bia", 500), (1, "Ana", 500), (3, "Caio", 499)]
    assert [board_for(each, boards.OVERALL).mine.position for each in (ana, caio)] == [1, 3]


def test_positions_equal_a_plain_count_through_improvements_and_deletions(
    django_assert_num_queries,
):
    dice = random.Random(7)
    players, bests = [account(f"p{n}") for n in range(LISTED + 20)], {}
    for _ in range(200):
        player = dice.choice(players)
        score = dice.choice([0, 1, 1024, dice.randrange(2000), dice.randrange(10**7)])
        finish(player, score)
        bests[player] = max(score, bests.get(player, 0))
    for player in dice.sample(list(bests), 8):
        del bests[player]
        erase(Player.objects.get(pk=player.pk))
    for player, score in bests.items():
        with django_assert_num_queries(3):
            board = board_for(player, boards.OVERALL)
        assert board.mine.position == 1 + sum(other > score for other in bests.values())
        assert (board.players, len(board.top)) == (len(bests), LISTED)


def test_the_score_is_the_journeys_own_and_outlives_it_but_not_the_account():
    ana = member("Ana")
    game = ana.start()
    assert game.send(game.request(END | {"score": 10**6})).status_code == 400
    assert listed() == []
    score = game.play(END)["state"]["view"]["ending"]["score"]
    ana.call("DELETE", game.path)
    assert listed() == [(1, "Ana", score)]
    assert ana.get(RANKING).json()["mine"]["is_mine"]
    assert ana.send("POST", "/api/account/erase", confirmation="EXCLUIR").status_code == 204
    assert Member().get(RANKING).json() == {"top": [], "mine": None, "players": 0}
    assert Member().get(f"{RANKING}/species").json() == []


@pytest.mark.parametrize("has_account", [False, True])
def test_a_guests_results_enter_when_they_sign_in(has_account):
    if has_account:
        member("Ana").start().play(END)
    guest = Member()
    score = guest.start(level=50).play(END)["state"]["view"]["ending"]["score"]
    assert guest.get(RANKING).json()["players"] == has_account
    board = guest.sign_in("ana@example.com").get(RANKING).json()
    assert (board["players"], board["mine"]["run"]["score"]) == (1, score)


def test_a_profile_shows_a_friends_numbers_and_last_five_runs_to_friends_only():
    ana, bia = member("Ana"), member("Bia")
    for score in range(100, 700, 100):
        finish(Player.objects.get(nickname="Ana"), score, generations=score // 500)
    path = f"/api/pokerpg/profiles/{ana.code}"
    bia.send("POST", "/api/friends", code=ana.code)
    refused = bia.get(path)
    assert refused.status_code == 404
    assert refused.json() == bia.get("/api/pokerpg/profiles/AAAAAA").json()

    bia.befriend(ana)
    profile = bia.get(path).json()
    assert [run["score"] for run in profile["latest"]] == [600, 500, 400, 300, 200]
    assert (profile["figures"]["best_score"], profile["figures"]["generations_won"]) == (600, 2)
    assert profile["favourite"]["name"] == "Pikachu"
    ana.send("PUT", f"/api/friends/{bia.code}/block")
    assert bia.get(path).status_code == 404
