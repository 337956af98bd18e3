"""What a player has switched on or off. Each is read afresh, since another tab may change it."""

from pig.records.storage import SafeStorage

PACES = ("slow", "normal", "fast")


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
