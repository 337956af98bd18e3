"""A count of records by sort, for saying what a backup, an import or a deletion holds."""

from collections import Counter

from pig.records.classes import ClassGame, SavedClass
from pig.records.practice import Day
from pig.records.save_format import SavedGame, Summary


class Contents:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()
        self.classes: list[str] = []  # their labels
        self.players: dict[tuple[str, str], None] = {}  # each name and type, in the order met
        self.values: list[str] = []  # the keys of those that are no record, such as the rule

    def __bool__(self) -> bool:
        return bool(self.counts or self.classes or self.values)

    def add(self, record: object) -> None:
        match record:
            case Summary():
                self.counts["games"] += 1
            case SavedGame(state=state, seat=seat):
                unfinished = "under way" if seat is None else "far"
                self.counts["games" if state.over else unfinished] += 1
                players = zip(state.setup.names, state.setup.types, strict=True)
                self.players |= dict.fromkeys(players)
            case ClassGame(state=state):
                self.counts["class games" if state.phase == "over" else "class under way"] += 1
            case SavedClass(label=label):
                self.classes.append(label)
            case Day():
                self.counts["days"] += 1
            case _:
                self.counts["retries"] += 1
