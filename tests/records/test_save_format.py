import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pig.records import save_format
from pig.records.json_text import parse
from pig.records.players import Roster
from pig.records.save_error import SaveError
from pig.records.save_format import GAMES
from pig.records.standings import standings
from pig.screens.leaderboard.standings import standings_table
from pig.screens.leaderboard.view import past_game
from tests.support.games import decode, records, scripted
from tests.support.sizes import examples

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("h123a", max_size=5),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=5,
)


@given(records(), st.booleans(), st.sampled_from(["0", "r1"]))
def test_any_game_survives_a_save_and_load(record, coached, revision):
    record = record._replace(coached=coached, revision=revision)
    text = GAMES.encode(record)
    assert text.isascii()
    assert decode(text) == record


def loads_whole_or_is_refused(text):
    try:
        if summary := save_format.summarise(parse(text)):
            assert standings_table(standings([summary], Roster())) and past_game(summary)
        record = decode(text)
    except SaveError:
        return
    kept = json.loads(GAMES.encode(record))
    for field in ("id", "time", "rules", "goal", "start", "types", "moves"):
        assert kept[field] == json.loads(text)[field]


@examples(400)
@given(records(), st.data())
def test_a_save_with_mutated_text(record, data):
    text = GAMES.encode(record)
    at = data.draw(st.integers(0, len(text)))
    cut = data.draw(st.integers(0, 3))
    patch = data.draw(st.text('0167h"[]{},:\\-e. é', max_size=3))
    loads_whole_or_is_refused(text[:at] + patch + text[at + cut :])


@examples(400)
@given(records(finished=True, most_seats=2), st.data())
def test_a_save_with_a_mutated_value(record, data):
    fields = json.loads(GAMES.encode(record))
    holder, key = fields, data.draw(st.sampled_from([*fields, "coached", "dice", "characters"]))
    if isinstance(fields.get(key), list) and data.draw(st.booleans()):
        holder, key = fields[key], 0
    holder[key] = data.draw(JSON)
    loads_whole_or_is_refused(json.dumps(fields))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"v": 99, "new": 1}, "newer version"),
        ({"moves": "h"}, "move 1 breaks the rules"),
        ({"moves": "66h2"}, "move 4 breaks the rules"),
        ({"moves": "67h"}, "'moves'"),
        ({"moves": "66"}, "result does not match"),
        ({"scores": [99, 0]}, "result does not match"),
        ({"rules": "hog"}, "does not know the rules 'hog'"),
        ({"names": ["Ann", "ANN"]}, "players or its settings"),
        ({"dice": "loaded"}, "players or its settings"),
        ({"entered": "3"}, "field 'entered' is wrong"),
        ({"order": -1}, "field 'order' is wrong"),
        ({"revision": ""}, "field 'revision' is wrong"),
        ({"goal": True}, "field 'goal' is wrong"),
        ({"colour": "pink"}, "field 'colour' is unknown"),
    ],
)
def test_an_error_names_its_cause(change, cause):
    data = json.loads(GAMES.encode(scripted("6 6 h", goal=10))) | change
    with pytest.raises(SaveError, match=cause):
        decode(json.dumps(data))


def test_coached_false_means_not_coached():
    record = scripted("6 6 h", goal=10)
    data = json.loads(GAMES.encode(record)) | {"coached": False}
    assert GAMES.from_data(data) == record


def test_an_old_game_that_seats_two_names_which_are_now_one_still_opens():
    text = GAMES.encode(scripted("4")).replace("Ann", "IRMAK")
    assert decode(text.replace("Bo", "ırmak")).state.setup.names == ("IRMAK", "ırmak")
