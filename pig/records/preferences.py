"""What a player has switched on or off. Each is read afresh, since another tab may change it."""

from pig.records.storage import SafeStorage

PACES = ("slow", "normal", "fast")
CSV_STYLES = (",.", ";.", ";,")  # the sign between cells, and the decimal sign


class Preferences:
    def __init__(self, storage: SafeStorage) -> None:
        self._storage = storage

    @property
    def coach(self) -> bool:
        return self._storage.get("coach") == "1"

    @coach.setter
    def coach(self, on: bool) -> None:
        self._storage.put("coach", "1" if on else None)

    @property
    def muted(self) -> bool:
        return self._storage.get("muted") == "1"

    @muted.setter
    def muted(self, on: bool) -> None:
        self._storage.put("muted", "1" if on else None)

    @property
    def pace(self) -> str:
        stored = self._storage.get("pace")
        return stored if stored in PACES else "normal"

    @pace.setter
    def pace(self, pace: str) -> None:
        self._storage.put("pace", pace)

    @property
    def hint(self) -> bool:
        """On from a device's first game until its first choice."""
        return self._storage.get("hint") == "1"

    @hint.setter
    def hint(self, on: bool) -> None:
        self._storage.put("hint", "1" if on else None)

    @property
    def csv_style(self) -> str | None:
        """None until one has been chosen."""
        stored = self._storage.get("csv")
        return stored if stored in CSV_STYLES else None

    @csv_style.setter
    def csv_style(self, style: str) -> None:
        self._storage.put("csv", style)

    @property
    def hide_answers(self) -> bool:
        """In a class's data."""
        return self._storage.get("hide-answers") == "1"

    @hide_answers.setter
    def hide_answers(self, on: bool) -> None:
        self._storage.put("hide-answers", "1" if on else None)
