"""The tutorial's lessons, in order."""

from enum import Enum, auto


class Lesson(Enum):
    OPEN_SHOP = auto()
    BUY = auto()
    LEAVE_SHOP = auto()
    FIND_WILD = auto()
    FIGHT_WILD = auto()
    FIND_HUNTER = auto()
    FIGHT_HUNTER = auto()
    FACE_BALL = auto()
    FAREWELL = auto()
