"""A room's figures. Times are in seconds."""

SEATS = 6
MOST_POKEMON = 3
SQUAD_SIZE = 3
GUEST_LEVEL = 5

TURN_SECONDS = 45
#: How long after dropping out somebody stops being host, stops being waited for, and is removed.
HOST_GRACE = 20
TURN_GRACE = 60
SEAT_GRACE = 180
#: With people in it and no command.
IDLE_SECONDS = 2 * 60 * 60

MESSAGE_LENGTH = 200
#: So many messages in so many seconds.
FLOOD_MESSAGES, FLOOD_SECONDS = 5, 10
CHAT_LINES = 50
LOG_LINES = 400
REPORT_LINES = 60
