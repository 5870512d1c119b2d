"""Each type's colour, its emblem, and the ornament that it gives a token."""

from dataclasses import dataclass

from games.pokerpg.engine.dex.types import Type


@dataclass(frozen=True, slots=True)
class Heraldry:
    #: The same as in the site's theme.
    colour: str
    #: A path within 12 units of the origin, filled even-odd.
    emblem: str
    #: A path that sticks out of the right side of a disc of radius 30, and is mirrored.
    ornament: str


HERALDRY = {
    Type.NORMAL: Heraldry(
        "#c2c0ae",
        "M0 0C5 0 9 7 6 10Q4 11 0 10Q-4 11-6 10C-9 7-5 0 0 0ZM-4-11a3 4 0 1 0 .1 0Z"
        "M4-11a3 4 0 1 0 .1 0ZM-10-4a2.5 3.3 0 1 0 .1 0ZM10-4a2.5 3.3 0 1 0 .1 0Z",
        "M10-26C10-46 38-44 36-26Q34-17 24-14Z",
    ),
    Type.FIRE: Heraldry(
        "#ff9147",
        "M0-13C1-7 9-5 9 3A9 9 0 0 1-9 3Q-9-2-6-6L-4-2Q-4-9 0-13ZM0 1C-6 7-2 9 0 9S6 7 0 1Z",
        "M6-26Q8-38 18-45Q16-36 22-32Q28-36 34-43Q39-30 34-20Q40-20 45-25Q46-2 26 10Z",
    ),
    Type.WATER: Heraldry(
        "#62aeff",
        "M0-13C3-6 9-2 9 3A9 9 0 0 1-9 3C-9-2-3-6 0-13ZM-6 3Q-6 9 0 9Q-4 7-6 3Z",
        "M20-18Q32-30 45-28Q39-20 46-11Q38-7 43 3Q35 4 36 14L22 14Z",
    ),
    Type.ELECTRIC: Heraldry(
        "#ffd93b",
        "M4-13-8 2H-1L-4 13 8-3H1Z",
        "M10-24 20-38 24-32 41-44 35-22 30-26 24-10Z",
    ),
    Type.GRASS: Heraldry(
        "#74d15c",
        "M10-11C12 4 5 12-5 9L-9 12-11 10-8 7C-13-3-4-10 10-11ZM-5 6 5-5-3 7Z",
        "M2-26C2-42 18-46 30-43Q28-30 18-25C28-30 38-28 45-20Q36-8 22-12Z",
    ),
    Type.ICE: Heraldry(
        "#8fe5e8",
        "M0-13 4-7 11-6 8 0 11 6 4 7 0 13-4 7-11 6-8 0-11-6-4-7ZM0-5-4-2V2L0 5 4 2V-2Z",
        "M8-26 12-39 22-45 24-34 21-26 30-32 41-31 37-21 28-15 38-13 44-5 34 1 22 0Z",
    ),
    Type.FIGHTING: Heraldry(
        "#f0786a",
        "M-10-7q2-4 4 0v5h1v-7q2-4 4 0v7h1v-7q2-4 4 0v7h1v-5q3-4 5 0V4L6 8v4H-6V8L-10 4Z"
        "M-7 1v1.5H1V5H2.5V1Z",
        "M22-18Q34-28 45-22L39-15 46-9Q38-6 32-9Q41-2 42 10L34 6 30 13 22 0Z",
    ),
    Type.POISON: Heraldry(
        "#cf87e6",
        "M0-11C13-11 13 4 6 6V11H2V8H1V11H-1V8H-2V11H-6V6C-13 4-13-11 0-11Z"
        "M-4-4a3 3 0 1 0 .1 0ZM4-4a3 3 0 1 0 .1 0Z",
        "M25-31a9 9 0 1 0 .1 0ZM36-42a5 5 0 1 0 .1 0ZM38-15a5.5 5.5 0 1 0 .1 0Z",
    ),
    Type.GROUND: Heraldry(
        "#e2bb6a",
        "M-12 4-6-6-3-2 3-11 12 4ZM-12 6H2V10H-12ZM4 6H12V10H4Z",
        "M22-16 41-18 33-4 46 2 33 10 41 23 20 20Z",
    ),
    Type.FLYING: Heraldry(
        "#aebcff",
        "M-11 11C-11-6-2-9 13-10Q11-4 3-3L9-2Q7 3 0 3L5 4Q2 9-7 7Z",
        "M22-12Q36-18 44-34Q49-20 42-12L46-12Q45-2 37 1L41 3Q36 13 22 12Z",
    ),
    Type.PSYCHIC: Heraldry(
        "#ff85b0",
        "M-13 0Q0-17 13 0Q0 17-13 0ZM0-6a6 6 0 1 0 .1 0ZM0-3a3 3 0 1 0 .1 0Z",
        "M20-36C48-32 52 4 33 18C42 0 38-24 20-36ZM10-44l4 5-4 5-4-5Z",
    ),
    Type.BUG: Heraldry(
        "#b3cc3a",
        "M-5-6C-6-14 6-14 5-6ZM-1-4V12C-11 11-12-1-7-4ZM1-4V12C11 11 12-1 7-4Z"
        "M-5 1a1.6 1.6 0 1 0 .1 0ZM5 1a1.6 1.6 0 1 0 .1 0Z",
        "M6-26Q8-40 18-41A4 4 0 1 1 19-37Q12-36 11-26ZM22-8C34-32 54-16 36-1C50 8 38 24 22 8Z",
    ),
    Type.ROCK: Heraldry(
        "#c9b27c",
        "M-5-10H5L2-3H-6L-10-4ZM7-9 12 2 7 9 4-2ZM-11-2-6-1H2L5 10H-6L-11 4Z",
        "M10-26 18-38 31-36 35-24 30-18 40-15 44-2 36 8 22 6Z",
    ),
    Type.GHOST: Heraldry(
        "#a892e0",
        "M-10 12V-1C-10-15 10-15 10-1V12L5 8 0 12-5 8ZM-7-4C-7 2-1 2-1-1ZM7-4C7 2 1 2 1-1Z",
        "M12-24Q26-28 25-44Q40-34 31-18Q41-18 44-28Q50-4 32 4Q36 12 43 11Q34 24 20 16Z",
    ),
    Type.DRAGON: Heraldry(
        "#8f8cff",
        "M-8-13-3-6H3L8-13 8-4 11 0 6 4 3 12H-3L-6 4-11 0-8-4ZM-6-2-5 2H-2ZM6-2 5 2H2Z",
        "M7-26Q14-34 13-45Q24-36 19-22ZM24-10 36-30Q48-14 46 6Q40-1 36 10Q31 4 24 14Z",
    ),
    Type.DARK: Heraldry(
        "#a8968f",
        "M0-11A11 11 0 1 0 11 3A8.5 8.5 0 0 1 0-11ZM7-9 8-6 11-5 8-4 7-1 6-4 3-5 6-6Z",
        "M12-24Q32-28 33-45Q46-26 32-14L42-10 26 0Z",
    ),
    Type.STEEL: Heraldry(
        "#a9c0cf",
        "M-6-10H6L12 0 6 10H-6L-12 0ZM0-5a5 5 0 1 0 .1 0Z",
        "M10-26 17-38 28-31 23-21 26-17 37-21 42-9 31-5V1L42 5 37 17 22 12Z",
    ),
    Type.FAIRY: Heraldry(
        "#ffb0e8",
        "M0-13Q2-2 13 0Q2 2 0 13Q-2 2-13 0Q-2-2 0-13ZM8-10a2 2 0 1 0 .1 0ZM-8 6a2 2 0 1 0 .1 0Z",
        "M18-16C22-44 52-40 44-18Q42-10 34-7C50-2 42 20 22 10Z",
    ),
}
