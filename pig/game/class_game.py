"""Greedy Pig and SKUNK: everyone stands, one throw counts for all, and each sits down to bank.

A game is its throws, and when each pupil sat. Scores are worked out from those, so fixing a tap
from long ago is one small change.
"""

from typing import NamedTuple

from pig.game.dice import Faces
from pig.game.result import Result
from pig.game.rules import Effect
from pig.game.wording import N_

GAME_NAMES = {"greedy-pig": N_("Greedy Pig"), "skunk": N_("SKUNK")}
ROUNDS = range(1, 21)
SAFE_THROWS = range(4)
PUPILS = range(2, 61)


class ClassRules(NamedTuple):
    game: str = "greedy-pig"
    rounds: int = 5
    loses: int = 1
    safe: int = 0  # throws that open each round, in which no face loses

    @property
    def dice(self) -> int:
        return 2 if self.game == "skunk" else 1

    def effect(self, faces: Faces, earlier_throws: int) -> Effect:
        if earlier_throws < self.safe or self.loses not in faces:
            return "add"
        return "wipe" if faces == (self.loses, self.loses) else "bust"


SKUNK = ClassRules("skunk")


class Round(NamedTuple):
    sat: tuple[int | None, ...]  # for each pupil, after how many throws, or None while standing
    throws: tuple[Faces, ...] = ()
    closed: bool = False  # with no names, the teacher says when everyone has sat

    def total_after(self, throws: int) -> int:
        return sum(map(sum, self.throws[:throws]))


class ClassState(NamedTuple):
    rules: ClassRules
    names: tuple[str, ...]  # none, where pupils keep their own scores
    rounds: tuple[Round, ...]

    def loss_in(self, played: Round) -> Effect | None:
        """How a round was lost, if it was."""
        throws = played.throws
        effect = self.rules.effect(throws[-1], len(throws) - 1) if throws else "add"
        return None if effect == "add" else effect

    def has_ended(self, played: Round) -> bool:
        all_sat = bool(self.names) and None not in played.sat
        return played.closed or all_sat or self.loss_in(played) is not None

    def chances_to_sit(self, played: Round) -> range:
        """The numbers of throws after which a pupil could have sat."""
        return range(self.rules.safe, len(played.throws) + (self.loss_in(played) is None))

    @property
    def phase(self) -> str:
        if not self.has_ended(self.rounds[-1]):
            return "playing"
        return "over" if len(self.rounds) == self.rules.rounds else "between"

    @property
    def total(self) -> int:
        latest = self.rounds[-1]
        return 0 if self.loss_in(latest) else latest.total_after(len(latest.throws))

    @property
    def can_sit(self) -> bool:
        return self.phase == "playing" and len(self.rounds[-1].throws) >= self.rules.safe

    @property
    def result(self) -> Result:
        scores = [0] * len(self.names)
        for played in self.rounds:
            wiped = self.loss_in(played) == "wipe"
            for pupil, sat in enumerate(played.sat):
                if sat is not None:
                    scores[pupil] += played.total_after(sat)
                elif wiped:
                    scores[pupil] = 0
        return Result(tuple(scores))

    def next_round(self) -> "ClassState":
        """With no names this also ends the round under way, and after the last, the game."""
        state = self._with(-1, closed=True) if self.phase == "playing" else self
        if state.phase == "over":
            return state
        return state._replace(rounds=(*state.rounds, Round((None,) * len(self.names))))

    def throw(self, faces: Faces) -> "ClassState":
        """Between rounds, a throw opens the next."""
        state = self.next_round() if self.phase == "between" else self
        return state._with(-1, throws=(*state.rounds[-1].throws, faces))

    def seat(self, pupil: int, after: int | None, in_round: int = -1) -> "ClassState":
        """Say when a pupil sat, or with None that they did not."""
        sat = list(self.rounds[in_round].sat)
        sat[pupil] = after
        return self._with(in_round, sat=tuple(sat))

    def without_last_throw(self) -> "ClassState":
        """Those who sat after it stand again. A round with no throw yet is itself taken back."""
        latest = self.rounds[-1]
        if latest.closed:
            return self._with(-1, closed=False)
        if not latest.throws:
            return self._replace(rounds=self.rounds[:-1])._with(-1, closed=False)
        sat = tuple(None if after == len(latest.throws) else after for after in latest.sat)
        return self._with(-1, throws=latest.throws[:-1], sat=sat)

    def _with(self, index: int, **changes: object) -> "ClassState":
        rounds = list(self.rounds)
        rounds[index] = rounds[index]._replace(**changes)  # type: ignore[arg-type]
        return self._replace(rounds=tuple(rounds))


def class_opening(rules: ClassRules, names: tuple[str, ...]) -> ClassState:
    return ClassState(rules, names, (Round((None,) * len(names)),))
