"""The ways in which an operation ends without an output."""


class Unsupported(Exception):
    """The libraries lack something that the input needs."""


class Undecided(Exception):
    """The standard allows several answers."""


class Refusal(ValueError):
    """The web's standard refuses what the library would take."""


def demand(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Refusal(otherwise)
