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

#: Each protection in a row is this many times less likely to work than the one before.
PROTECTION_DECAY = 3
FICKLE_BEAM = 30

OF_ABILITY = {
    "cursedbody": 30,
    "cutecharm": 30,
    "effectspore": 30,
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
