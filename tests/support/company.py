"""Puts allies, herds and hunters into a `Trip`, without waiting for the dice to bring them."""

from games.pokerpg.engine.births import fresh_move
from games.pokerpg.engine.journey.battles.encounters import meet, spawn
from games.pokerpg.engine.journey.friends.housing import take_in
from games.pokerpg.engine.journey.game import Game
from games.pokerpg.engine.journey.hunters.state import Ball, Hunter, Trade
from games.pokerpg.engine.journey.state import EncounterKind


def someone(trip, species, level, *moves, hp=None, item=None):
    """With no moves named it only uses Harden, and no ability gets in the way."""
    pokemon = spawn(Game(trip.journey, trip.content), species, level)
    pokemon.moves = [fresh_move(move) for move in moves or ("harden",)]
    pokemon.ability, pokemon.item, pokemon.is_shiny = "runaway", item, False
    pokemon.hp = pokemon.hp if hp is None else hp
    return pokemon


def join(trip, *description, **details):
    friend = someone(trip, *description, **details)
    assert take_in(trip.journey, friend)
    return friend


def face(trip, *wilds):
    meet(Game(trip.journey, trip.content), EncounterKind.WILD, list(wilds), at_once=len(wilds))
    return wilds[0]


def ambush(trip, *team, balls=0, at_once=1, trade=Trade.TRACKER):
    hunter = Hunter(trade=trade, roll=0, ball=Ball.ULTRA, balls=balls)
    game = Game(trip.journey, trip.content)
    meet(game, EncounterKind.HUNTER, list(team), at_once=at_once, hunter=hunter)
    return hunter


def happened(trip, kind):
    return [event for event in trip.events if isinstance(event, kind)]
