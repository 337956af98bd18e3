"""The table itself: whose turn it is, the dice, the coins, and the words below them."""

from collections.abc import Sequence

from pig.app.drawing import Drawing
from pig.app.pictures import Look, seat_face
from pig.game.turns import State
from pig.screens.board import story
from pig.screens.board.coins import coins
from pig.screens.board.dice import dice, trail
from pig.screens.board.ending import kind_words
from pig.screens.board.remarks import remark
from pig.screens.board.scene import Scene
from pig.text.messages import _
from pig.text.numbers import whole
from pig.text.words import names_of, side_by_side

_TENSE = 15  # points at risk


def felt(scene: Scene, tally: Sequence[int]) -> Drawing:
    state, seat = scene.state, scene.seat
    headline = story.headline(scene)
    return {
        "#table": {
            "class": None if seat is None else f"seat-{seat}",
            "data-scene": scene.kind,
            "data-fresh": scene.fresh,
            "data-banking": False,  # `first_frame` sets it
        },
        "#headline": {"text": headline, "fit": headline},
        **_mascot(scene),
        **dice(scene),
        **coins(scene),
        "#trail": {"children": trail(scene)},
        "#remark": {"children": remark(state, scene.hesitating)},
        "#message": {"text": story.message(scene)},
        "#kind-words": {"children": kind_words(scene)},
        "#tally": {"text": _tally(state, tally)},
    }


def _mascot(scene: Scene) -> Drawing:
    if scene.seat is None:
        return {"#mascot": {"children": []}}
    return {
        "#mascot": {"children": [seat_face(scene.state.setup.characters, scene.seat)]},
        "#mascot use:nth-child(2)": {"href": f"#look-{_look(scene)}"},
    }


def _look(scene: Scene) -> Look:
    if scene.kind in ("won", "bust"):
        return "winner" if scene.kind == "won" else "oops"
    is_risking_a_lot = scene.state.has_choice and scene.state.turn_total >= _TENSE
    return "tense" if is_risking_a_lot or scene.hesitating else "happy"


def _tally(state: State, wins: Sequence[int]) -> str:
    """Say who has won how many, at a win and as the rematch begins."""
    if not any(wins) or (state.moves and not state.over):
        return ""
    everyone = zip(names_of(state.setup), wins, strict=True)
    shown = (f"{name}\u00a0{whole(won)}" for name, won in everyone if won or len(wins) < 4)
    return _("Games so far: {wins}", wins=side_by_side(*shown))
