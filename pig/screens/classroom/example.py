"""A made-up class that has played a lesson's games, for a teacher to rehearse with."""

from collections.abc import Callable
from random import Random

from pig.class_game.rounds import SKUNK, ClassRules, ClassState, class_opening
from pig.game.dice import FACES
from pig.records.classes import CLASS_GAMES, ClassGame
from pig.records.storage import SafeStorage
from pig.records.store import Store
from pig.text.messages import _

_PUPILS = 24
_SEED = 2365  # these dice give two boxes that overlap, and a double 1 that catches a few pupils
# For each game, its rules and the totals at which pupils sit. They learn a little from the first.
_GAMES = {
    "first": (ClassRules(), range(4, 36)),
    "second": (ClassRules(), range(12, 28)),
    "last": (SKUNK, range(10, 30)),
}
_POINTS_FOR_ONE_SOONER = 5  # in SKUNK, those who are ahead sit sooner


def example_store(clock: Callable[[], int]) -> Store:
    """Make records that live only in memory."""
    store, random = Store(SafeStorage(None), clock), Random(_SEED)
    for order, (game_id, (rules, totals)) in enumerate(_GAMES.items(), start=1):
        now, state = store.time(), _played(rules, totals, random)
        game = ClassGame(game_id, now, now, "0", _("Example class"), state, order=order)
        store.save(CLASS_GAMES, game_id, game)
    return store


def _played(rules: ClassRules, totals: range, random: Random) -> ClassState:
    names = tuple(_("Pupil {number}", number=n + 1) for n in range(_PUPILS))
    state, sits_at = class_opening(rules, names), random.choices(totals, k=_PUPILS)
    while state.phase != "over":
        state = state.roll(tuple(random.choices(FACES, k=rules.dice)))
        for pupil in state.rounds[-1].standing:
            sooner = state.score_of(pupil) // _POINTS_FOR_ONE_SOONER if rules == SKUNK else 0
            if state.can_sit and state.total >= sits_at[pupil] - sooner:
                state = state.seat(pupil, len(state.rounds[-1].rolls))
    return state
