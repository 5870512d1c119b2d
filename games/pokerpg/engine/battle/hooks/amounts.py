"""The games' fixed-point arithmetic: a factor is a count of 4096ths."""

X0_25 = 1024
X0_5 = 2048
X0_67 = 2732
X0_75 = 3072
X0_8 = 3277
X1 = 4096
X1_1 = 4505
X1_2 = 4915
X1_25 = 5120
X1_3 = 5325
X1_5 = 6144
X2 = 8192
X2_25 = 9216


def scale(value: int, factor: int) -> int:
    """Halves round down."""
    return (value * factor + 2047) >> 12


def rounded_share(value: int, share: tuple[int, int]) -> int:
    """Halves round up."""
    return (2 * value * share[0] + share[1]) // (2 * share[1])


class Amount:
    """A figure that effects modify. Their factors are chained, then applied together."""

    __slots__ = ("factor", "value")

    def __init__(self, value: int) -> None:
        self.value = value
        self.factor = X1

    def times(self, factor: int) -> None:
        self.factor = (self.factor * factor + 2048) >> 12

    def times_alone(self, factor: int) -> None:
        """For the few factors that the games round by themselves, ahead of the chain."""
        self.value = scale(self.value, factor)

    def settle(self) -> int:
        """Apply the factors so far."""
        self.value = scale(self.value, self.factor)
        self.factor = X1
        return self.value
