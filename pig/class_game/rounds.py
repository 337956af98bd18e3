"""Greedy Pig and SKUNK: everyone stands, one roll counts for all, and each sits down to bank.

A game is its rolls, and when each pupil sat. Scores are worked out from those, so fixing a tap
from long ago is one small change.
"""

from typing import NamedTuple

from pig.common.wording import N_
from pig.game.dice import Faces
from pig.game.result import Result
from pig.game.rules import Effect

GAME_NAMES = {"greedy-pig": N_("Greedy Pig"), "skunk": N_("SKUNK")}
ROUNDS = range(1, 21)
SAFE_ROLLS = range(4)
PUPILS = range(2, 61)


class ClassRules(NamedTuple):
    game: str = "greedy-pig"
    rounds: int = 5
    loses: int = 1
    safe: int = 0  # rolls that open each round, in which no face loses

    @property
    def dice(self) -> int:
        return 2 if self.game == "skunk" else 1

    @property
    def first_to_sit(self) -> int:
        """The rolls that everyone stands for. A SKUNK leader could otherwise never be wiped."""
        return max(self.safe, self.game == "skunk")

    def effect(self, faces: Faces, earlier_rolls: int) -> Effect:
        if earlier_rolls < self.safe or self.loses not in faces:
            return "add"
        return "wipe" if faces == (self.loses, self.loses) else "bust"


SKUNK = ClassRules("skunk")


class Round(NamedTuple):
    sat: tuple[int | None, ...]  # for each pupil, after how many rolls, or None while standing
    rolls: tuple[Faces, ...] = ()
    closed: bool = False  # with no names, the teacher says when everyone has sat
    missed_by: frozenset[int] = frozenset()  # pupils who were absent, or had not yet come

    @property
    def standing(self) -> list[int]:
        return [n for n, sat in enumerate(self.sat) if sat is None and n not in self.missed_by]

    @property
    def awaits_correction(self) -> bool:
        """Whether some pupils sat after a roll that has been undone, and is to be entered anew."""
        return any(sat and sat > len(self.rolls) for sat in self.sat)

    def total_after(self, rolls: int) -> int:
        return sum(map(sum, self.rolls[:rolls]))


class ClassState(NamedTuple):
    rules: ClassRules
    names: tuple[str, ...]  # none, where pupils keep their own scores
    rounds: tuple[Round, ...]
    absent: frozenset[int] = frozenset()  # those who are not in the room now
    ended_early: bool = False

    @property
    def took_part(self) -> list[int]:
        """List the pupils in the result: those here for a round, unless they left with nothing."""
        return [
            pupil
            for pupil in range(len(self.names))
            if any(played.sat[pupil] is not None for played in self.rounds)
            or not (pupil in self.absent or all(pupil in r.missed_by for r in self.rounds))
        ]

    def loss_in(self, played: Round) -> Effect | None:
        """Say how a round was lost, or return None if it was not."""
        rolls = played.rolls
        effect = self.rules.effect(rolls[-1], len(rolls) - 1) if rolls else "add"
        return None if effect == "add" else effect

    def has_ended(self, played: Round) -> bool:
        all_sat = bool(self.names) and not played.standing and not played.awaits_correction
        by_the_bell = self.ended_early and played is self.rounds[-1]
        return played.closed or all_sat or by_the_bell or self.loss_in(played) is not None

    @property
    def whole_rounds(self) -> tuple[Round, ...]:
        """Leave out a last round that the teacher stopped while pupils were standing."""
        last = self.rounds[-1]
        all_sat = not last.standing if self.names else last.closed
        is_cut_short = self.ended_early and not (all_sat or self.loss_in(last))
        return self.rounds[:-1] if is_cut_short else self.rounds

    def chances_to_sit(self, played: Round) -> range:
        """List the numbers of rolls after which a pupil could have sat."""
        return range(self.rules.first_to_sit, len(played.rolls) + (self.loss_in(played) is None))

    @property
    def phase(self) -> str:
        if not self.has_ended(self.rounds[-1]):
            return "playing"
        return "over" if self.ended_early or len(self.rounds) == self.rules.rounds else "between"

    @property
    def total(self) -> int:
        latest = self.rounds[-1]
        return 0 if self.loss_in(latest) else latest.total_after(len(latest.rolls))

    @property
    def can_sit(self) -> bool:
        return self.phase == "playing" and len(self.rounds[-1].rolls) >= self.rules.first_to_sit

    def score_of(self, pupil: int) -> int:
        score = 0
        for played in self.rounds:
            if (sat := played.sat[pupil]) is not None:
                score += played.total_after(sat)
            elif self.is_wiped(pupil, played):
                score = 0
        return score

    def is_wiped(self, pupil: int, played: Round) -> bool:
        stood = played.sat[pupil] is None and pupil not in played.missed_by
        return stood and self.loss_in(played) == "wipe"

    @property
    def result(self) -> Result:
        """Of those who took part, in their order."""
        return Result(tuple(map(self.score_of, self.took_part)))

    def next_round(self) -> "ClassState":
        """Close the round if it is under way, and open the next, unless the game is over."""
        state = self._with(-1, closed=True) if self.phase == "playing" else self
        if state.phase == "over":
            return state
        opened = Round((None,) * len(self.names), missed_by=self.absent)
        return state._replace(rounds=(*state.rounds, opened))

    def roll(self, faces: Faces) -> "ClassState":
        """Add a roll to the round. Between rounds, it opens the next one first."""
        state = self.next_round() if self.phase == "between" else self
        state = state._with(-1, rolls=(*state.rounds[-1].rolls, faces))
        latest = state.rounds[-1]
        if not state.loss_in(latest):
            return state
        sat = tuple(None if (after or 0) >= len(latest.rolls) else after for after in latest.sat)
        return state._with(-1, sat=sat)  # a corrected die can turn out to be a losing one

    def seat(self, pupil: int, after: int | None, in_round: int = -1) -> "ClassState":
        """Say when a pupil sat, or with None that they did not."""
        played = self.rounds[in_round]
        sat = (*played.sat[:pupil], after, *played.sat[pupil + 1 :])
        return self._with(in_round, sat=sat, missed_by=played.missed_by - {pupil})

    def stand_again(self, pupil: int, in_round: int) -> "ClassState":
        """Say that a pupil never sat. If that is all that ended the round, the round goes on."""
        state = self.seat(pupil, None, in_round)
        played, later = state.rounds[in_round], state.rounds[in_round + 1 :]
        if not later or state.has_ended(played):
            return state
        if later[1:] or later[0].closed or any(sat is not None for sat in later[0].sat):
            return state._with(in_round, closed=True)  # the class has played on since
        state = state._replace(rounds=state.rounds[:-1], ended_early=False)
        for faces in later[0].rolls:
            state = state if state.phase == "over" else state.roll(faces)
        return state

    def without_last_roll(self) -> "ClassState":
        """Take back the last roll, or the round if it has none. Seated pupils stay seated."""
        latest = self.rounds[-1]
        if latest.closed or self.ended_early:
            state = self._replace(ended_early=False)._with(-1, closed=False)
        elif not latest.rolls:
            state = self._replace(rounds=self.rounds[:-1])._with(-1, closed=False)
        else:
            state = self._with(-1, rolls=latest.rolls[:-1])
        return state.with_absent(self.absent)

    def without_extra_roll(self) -> "ClassState":
        """Remove a roll that never happened. Those who sat after it get the total before it."""
        latest = self.rounds[-1]
        last = len(latest.rolls)
        # If that leaves nothing to bank, they stand again.
        earlier = last - 1 if last > max(1, self.rules.first_to_sit) else None
        sat = tuple(earlier if after and after >= last else after for after in latest.sat)
        return self._with(-1, rolls=latest.rolls[:-1], sat=sat).with_absent(self.absent)

    def with_absent(self, absent: frozenset[int]) -> "ClassState":
        """Mark these pupils as absent. A round that has ended stays as it was."""
        state, latest = self._replace(absent=absent), self.rounds[-1]
        if self.has_ended(latest):
            return state
        return state._with(-1, missed_by=frozenset(n for n in absent if latest.sat[n] is None))

    def with_latecomer(self, name: str) -> "ClassState":
        pupil = frozenset([len(self.names)])
        rounds = tuple(
            played._replace(sat=(*played.sat, None), missed_by=played.missed_by | pupil)
            for played in self.rounds
        )
        return self._replace(names=(*self.names, name), rounds=rounds).with_absent(self.absent)

    def end_early(self) -> "ClassState":
        """End the game with its scores as they are. A round with no roll does not count."""
        last = self.rounds[-1]
        most = len(last.rolls) if self.can_sit else None  # an undone roll will never be entered
        state = self._with(
            -1, sat=tuple(most if (n or 0) > len(last.rolls) else n for n in last.sat)
        )
        if state.rounds[1:] and not state.rounds[-1].rolls:
            state = state._replace(rounds=state.rounds[:-1])
        return state._replace(ended_early=True)

    def _with(self, index: int, **changes: object) -> "ClassState":
        rounds = list(self.rounds)
        rounds[index] = rounds[index]._replace(**changes)  # type: ignore[arg-type]
        return self._replace(rounds=tuple(rounds))


def class_opening(
    rules: ClassRules, names: tuple[str, ...], absent: frozenset[int] = frozenset()
) -> ClassState:
    return ClassState(rules, names, (Round((None,) * len(names), missed_by=absent),), absent)
