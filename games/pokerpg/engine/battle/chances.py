"""The chances, in percent, that effects roll and the page of rates shows.

A move's accuracy and secondary effects are in the dex.
"""

FULL_PARALYSIS = 25
THAW = 20
SELF_HIT_IN_CONFUSION = 33
SMITTEN = 50

#: Actions, shortest and longest.
SLEEP_LASTS = (1, 3)
CONFUSION_LASTS = (1, 4)
#: Turns, shortest and longest.
BINDING_HURTS = (4, 5)
RAMPAGE_LASTS = (2, 3)

#: Each protection in a row is this many times less likely to work than the one before.
PROTECTION_DECAY = 3
FICKLE_BEAM = 30
#: Plus the user's lead in levels.
ONE_HIT_KNOCKOUT = 30

#: Equally likely outcomes. The first of each is what a forecast shows.
MAGNITUDES = (7,) * 6 + (6, 8) * 4 + (5, 9) * 2 + (4, 10)
#: Its power; 0 heals.
PRESENTS = (40,) * 4 + (80,) * 3 + (120, 0, 0)
#: Of the user's level.
PSYWAVE_PERCENTS = sorted(range(50, 151), key=lambda percent: abs(percent - 100))

SPORE_SLEEP = 11
SPORE_PARALYSIS = 10
SPORE_POISON = 9

OF_ABILITY = {
    "cursedbody": 30,
    "cutecharm": 30,
    "effectspore": SPORE_SLEEP + SPORE_PARALYSIS + SPORE_POISON,
    "flamebody": 30,
    "harvest": 50,
    "healer": 30,
    "poisonpoint": 30,
    "poisontouch": 30,
    "quickdraw": 30,
    "shedskin": 33,
    "static": 30,
    "stench": 10,
    "toxicchain": 30,
}
QUICK_CLAW = 20
KINGS_ROCK = 10
