"""Writes at the same moment, on the database that lets them overlap."""

from tests.support.server import Installation

RACES = """
import random
from concurrent.futures import ThreadPoolExecutor
from django.db import connection, transaction
from accounts.actions import erase
from games.pokerpg.rankings.daily import actions as daily
from games.pokerpg.rankings.models import Attempt, Best
from games.pokerpg.rankings.queries import board_for
from tests.support.finishes import account, finish

def at_once(jobs):
    def run(job):
        try:
            return job[0](*job[1:])
        finally:
            connection.close()
    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(run, jobs))

dice = random.Random(1)
players = [account(f"p{n}") for n in range(12)]
def finishes(among):
    return [
        (transaction.atomic(finish), player, dice.randrange(5000), dice.choice(["mew", "eevee"]))
        for player in among for _ in range(5)
    ]
at_once(finishes(players))
jobs = finishes(players[4:]) + [(erase, player) for player in players[:4]]
at_once(dice.sample(jobs, len(jobs)))
for best in Best.objects.all():
    board, rivals = board_for(best.player, best.board), Best.objects.filter(board=best.board)
    assert board.mine.position == 1 + rivals.filter(score__gt=best.score).count()
    assert board.players == rivals.count()
    if best.board == "overall":
        assert best.score == max(each.score for each in best.player.finished_journeys.all())

started = at_once([(daily.attempt, players[-1], daily.today(), 12)] * 6)
print(board_for(None, "overall").players, len(set(started)), players[-1].journeys.count())
"""


def test_counts_and_the_one_attempt_hold_under_races(postgresql_url, tmp_path):
    installation = Installation(tmp_path, DATABASE_URL=postgresql_url)
    installation.manage("bootstrap")
    assert installation.python(f"exec({RACES!r}, {{}})") == "8 1 1"
