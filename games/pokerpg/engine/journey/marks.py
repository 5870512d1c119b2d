"""What is known of how a journey was played. No mark is ever taken back."""

from dataclasses import dataclass


@dataclass(slots=True, kw_only=True)
class Marks:
    #: Some entry had no fresh entropy, so it could have been rehearsed.
    played_offline: bool = False
    #: The second line of a fork, or a state that the server could not replay. It stays out of
    #: rankings, records, trades and the Hall of Fame, and the career takes neither its money
    #: nor its wins.
    is_unverified: bool = False
