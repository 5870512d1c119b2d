"""How much one client may ask for: see docs/operating/limits.md."""

from config.safety import whole_number

SECOND, MINUTE, HOUR, DAY = 1, 60, 60 * 60, 24 * 60 * 60

#: For each action: how many, in how many seconds, for each what. A school shares one address, so
#: that limit is only a backstop behind the one for each player.
RATE_LIMITS: dict[str, list[tuple[int, int, str]]] = {
    "request": [(6000, MINUTE, "address")],
    "socket": [(1200, MINUTE, "address")],
    "new_guest": [(600, HOUR, "address")],
    "sign_in_link": [(120, HOUR, "address"), (3, 10 * MINUTE, "e-mail"), (20, DAY, "e-mail")],
    "staff_password": [(30, 10 * MINUTE, "address"), (10, 10 * MINUTE, "username")],
    "second_factor": [(5, 5 * MINUTE, "user"), (30, DAY, "user")],
    "friend_request": [(30, HOUR, "player")],
    "export": [(5, HOUR, "player")],
    "push_subscription": [(30, HOUR, "player"), (300, HOUR, "address")],
    "report": [(120, HOUR, "address"), (5, 10 * MINUTE, "player"), (20, DAY, "player")],
    "tutorial_step": [(900, MINUTE, "address")],
    "journey_start": [(120, HOUR, "player")],
    "journey_command": [(200, 10 * SECOND, "player")],
    "offline_batch": [(120, MINUTE, "player")],
    "room_opening": [(20, HOUR, "player"), (300, HOUR, "address")],
    "room_joining": [(30, MINUTE, "player")],
    "room_guess": [(100, 10 * MINUTE, "address")],
    "room_request": [(60, 10 * SECOND, "seat")],
    "room_invitation": [(20, 10 * MINUTE, "player")],
    "room_report": [(10, HOUR, "player")],
}
RATE_SCALE: int = whole_number("FLIPERAMA_RATE_SCALE", 1, least=1)

#: Files included. The largest in real use is a report with two pictures.
MOST_REQUEST_BYTES = 8 * 2**20
#: Past this a socket is closed. Up to it, a message that is too long is answered.
MOST_SOCKET_BYTES = 2**20
#: Files aside.
DATA_UPLOAD_MAX_MEMORY_SIZE = 4 * 2**20
#: A route's form in the admin has about ten for each encounter.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000
DATA_UPLOAD_MAX_NUMBER_FILES = 10
