"""The stored games as players see them: in the order of play, and under today's names."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from pig.common.typed import whole_number
from pig.game.setup import Setup
from pig.game.turns import opening
from pig.records.grades import GRADES, Grades
from pig.records.json_text import parse
from pig.records.kind import new_id
from pig.records.renames import RENAMES, Rename, renamed
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES, SavedGame, Summary, summarise
from pig.records.store import Index, Store
from pig.records.times import TIMES, is_believable

LATEST = "latest"  # the last place given out in the order of play


class History(NamedTuple):
    games: list[Summary]  # finished, in the order of play
    unreadable: dict[str, str]  # as stored, by key


class StoredGames:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.storage = store.storage
        self._index = Index(store.storage, GAMES.prefix, self._summary)
        self._failed_replay: set[str] = set()  # their texts: a summary does not replay a game
        self._history = History([], {})
        self._history_of: tuple[object, ...] = ()
        self._latest_seen = 0

    def load(self, game_id: str) -> SavedGame | None:
        """With today's names. Raises `SaveError` if it cannot be read."""
        try:
            game = self.store.load(GAMES, game_id)
        except SaveError:
            self._failed_replay.add(self.storage.get(GAMES.prefix + game_id) or "")
            self._index.decode_again(game_id)
            raise
        if game is None:
            return None
        self._latest_seen = max(self._latest_seen, game.order)
        setup = game.state.setup
        names = renamed(game.typed_names, setup.types, renames_of(game, self.renames()))
        if names == setup.names:
            return game
        return game._replace(state=game.state._replace(setup=setup._replace(names=names)))

    def new_game(self, setup: Setup) -> SavedGame:
        """It is not stored yet, but it has its place in the order of play."""
        return SavedGame(
            id=new_id(),
            time=self.store.time(),
            order=self.next_order(),
            revision=new_id(),
            typed_names=setup.names,
            state=opening(setup),
        )

    def save(self, game: SavedGame) -> None:
        self.store.save(GAMES, game.id, game)

    def history(self) -> History:
        """The very same object as last time, unless something in it has changed."""
        summaries, grades = self._index.read(), self.store.all(GRADES).records
        sources = summaries, grades, self.renames(), self.store.set_aside()
        if sources != self._history_of:
            graded = (_graded(game, grades.get(game.id)) for game in summaries.records.values())
            # Two games under one id share a place, and the ids that they get differ by device.
            games = sorted(graded, key=lambda g: (g.order, g.time, g.result, g.names, g.id))
            self._latest_seen = max(self._latest_seen, games[-1].order if games else 0)
            self._history = History(self._with_renames(games), summaries.unreadable | sources[-1])
            self._history_of = sources
        return self._history

    def summaries(self, game_ids: Iterable[str]) -> list[Summary]:
        """Those of these games that are finished and readable."""
        found = []
        for game_id in game_ids:
            with suppress(SaveError):
                text = self.storage.get(GAMES.prefix + game_id)
                found.append(self._summary(game_id, text) if text else None)
        return self._with_renames([summary for summary in found if summary])

    def renames(self) -> tuple[Rename, ...]:
        return self.store.find(RENAMES) or ()

    def rename(self, kind: str, old: Sequence[str], new: str) -> Rename:
        """Rename a player in every game so far. `kind` is the player's type."""
        rename = Rename(self.next_order(), kind, tuple(old), new)
        for shared in (game for game in self.history().games if game.own_renames is not None):
            if renamed(shared.names, shared.types, [rename]) != shared.names and (
                game := self.store.find(GAMES, shared.id)
            ):
                self.save(game._replace(own_renames=(*(game.own_renames or ()), rename)))
        self.store.save(RENAMES, "", (*self.renames(), rename))
        return rename

    def forget_old_names(self) -> None:
        """Once no finished game needs the renames, the game in play takes today's names."""
        if self.storage.get(RENAMES.prefix) and not self.history().games:
            with suppress(SaveError):
                if game := self.load(self.store.in_play(GAMES)[0]):
                    self.save(game._replace(typed_names=game.state.setup.names))
            self.store.delete(RENAMES)

    @property
    def none_begun(self) -> bool:
        """Whether no game has ever been begun or imported here."""
        return self.storage.get(LATEST) is None and not self.history().games

    def next_order(self) -> int:
        """A place after all others: the time, unless the clock has been set back."""
        order = self.store.time(after=self.latest_order())
        self.storage.put(LATEST, str(order))
        return order

    def latest_order(self) -> int:
        """The last place in the order of play. Any that is not believable is first made so."""
        stored = whole_number(self.storage.get(LATEST) or "", TIMES)
        if stored is None:  # format 1 stored none, so the games are read, this once
            self.history()
        latest = max([stored or 0, self._latest_seen, *(r.order for r in self.renames())])
        return latest if is_believable(latest, self.store.clock()) else self._bring_back()

    def _bring_back(self) -> int:
        clock, summaries, renames = self.store.clock(), self.history().games, self.renames()
        places = [each.order for each in summaries] + [each.order for each in renames]
        latest = max([self.store.time(), *(p for p in places if is_believable(p, clock))])
        game_ids = {game.id for game in summaries if game.order > latest}
        game_ids |= {self.storage.get(pointer) or "" for pointer in GAMES.pointers}
        stored = [game for game_id in game_ids if (game := self.store.find(GAMES, game_id))]
        games, moved_renames, latest = brought_back(stored, renames, latest, clock)
        for game in set(games) - set(stored):
            self.save(game)
        if moved_renames != renames:
            self.store.save(RENAMES, "", moved_renames)
        self._latest_seen = latest
        self.storage.put(LATEST, str(latest))
        return latest

    def _summary(self, game_id: str, text: str) -> Summary | None:
        if text in self._failed_replay:
            raise SaveError.because("garbled")
        summary = summarise(parse(text))
        if summary and summary.id != game_id:
            raise SaveError.because("misfiled")
        return summary

    def _with_renames(self, games: list[Summary]) -> list[Summary]:
        known = self.renames()
        names_after = cache(renamed)  # most games seat the same few people

        def updated(game: Summary) -> Summary:
            renames = renames_of(game, known)
            names = names_after(game.names, game.types, renames) if renames else game.names
            return game if names == game.names else game._replace(names=names)

        return list(map(updated, games))


def renames_of(game: SavedGame | Summary, renames: tuple[Rename, ...]) -> tuple[Rename, ...]:
    """Those that apply to a game."""
    if game.own_renames is not None:
        return game.own_renames
    return renames[bisect_right(renames, game.order, key=lambda rename: rename.order) :]


def brought_back(
    games: Sequence[SavedGame], renames: Sequence[Rename], latest: int, clock: int
) -> tuple[list[SavedGame], tuple[Rename, ...], int]:
    """Give each game and rename whose place is not believable the next after `latest`, in order.

    Otherwise every later game would have to follow it, until the places ran out. Returns the games,
    the renames, and the last place.
    """
    places: dict[SavedGame | Rename, int] = {}
    everything: list[SavedGame | Rename] = [*renames, *sorted(games, key=lambda game: game.time)]
    for each in sorted(everything, key=lambda each: each.order):
        if is_believable(each.order, clock):
            latest = max(latest, each.order)
        else:
            places[each] = latest = latest + 1
    if not places:
        return list(games), tuple(renames), latest
    return (
        [g.in_format_2()._replace(order=places[g]) if g in places else g for g in games],
        tuple(rename._replace(order=places.get(rename, rename.order)) for rename in renames),
        latest,
    )


def _graded(game: Summary, grades: Grades | None) -> Summary:
    if grades and len(grades.seats) == len(game.names) and grades.fit(game.time, game.goal):
        return game._replace(grades=grades.seats)
    return game
