"""Marking words for translation, in layers that do not translate."""


def N_(message: str) -> str:
    """Gettext's no-op: the message goes into the catalogue, and a view translates it later."""
    return message
