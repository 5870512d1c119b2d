"""The weathers and terrains that a route or a battle can have."""

from enum import StrEnum


class Weather(StrEnum):
    SUN = "sunnyday"
    RAIN = "raindance"
    SAND = "sandstorm"
    HAIL = "hail"
    SNOW = "snowscape"


class Terrain(StrEnum):
    ELECTRIC = "electricterrain"
    GRASSY = "grassyterrain"
    PSYCHIC = "psychicterrain"
    MISTY = "mistyterrain"
