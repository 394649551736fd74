"""The ways in which an operation ends without a plain output."""


class Unsupported(Exception):
    """The libraries lack something that the input needs."""


class Undecided(Exception):
    """The standard allows several answers."""


class Refusal(ValueError):
    """The web's standard refuses what the library would take."""


def demand(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Refusal(otherwise)


class Remarked(bytes):
    """An output with a note."""

    note = ""


def remarked(output: bytes, what: str) -> Remarked:
    """For an output that is not wholly the library's."""
    result = Remarked(output)
    result.note = f"Partly from our adapter: {what}"
    return result
