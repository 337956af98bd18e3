import pytest
from hypothesis import given

from pig.app.pictures import seat_face
from pig.game.characters import cast
from pig.screens.board import seats, story
from pig.screens.board.coach import advice
from pig.screens.board.log import log
from pig.screens.board.remarks import VOICES
from pig.screens.board.scene import Scene
from pig.screens.review.graph import graph
from pig.screens.review.state import Analysis
from pig.text.numbers import percent, percents
from tests.support.device import NOW, Device, plain
from tests.support.games import position, records, scripted, solved, states_of


@pytest.mark.parametrize(
    ("script", "rules", "said"),
    [
        ("4 5", "classic", "Ann rolled a 5: +5. Turn total 9."),
        ("4 5 1", "classic", "Bust! Ann rolled a 1 and lost 9. Bo’s turn."),
        ("4 5 h", "classic", "Ann banked 9, and has 9. The scores are Ann 9, Bo 0. Bo’s turn."),
        ("11", "two-dice", "Bust! Ann rolled 1 and 1 and lost the turn. Bo’s turn."),
        ("44", "big-pig", "Ann rolled 4 and 4. Doubles count twice: +16. Turn total 16."),
        ("11", "big-pig", "Ann rolled 1 and 1. A double 1 adds 25. Turn total 25."),
        (
            "56 h 12 23 11",
            "two-dice",
            "Ann rolled 1 and 1. A double 1 loses the whole score: 16 gone. Bo’s turn.",
        ),
    ],
)
def test_the_board_says_why_points_came_or_went(script, rules, said):
    scene = Scene("ready", 0, scripted(script, rules=rules).state)
    assert plain(story.announcement(scene)) == said


@pytest.mark.parametrize(
    ("script", "buttons"),
    [
        ("", ("Hold", True, False)),
        ("4", ("Hold 4", True, True)),
        ("4 6", ("Hold to win", False, True)),
    ],
)
def test_buttons(script, buttons):
    shown = Device(scripted(script, goal=10), on_table=True).open().shown
    allowed = (shown[button]["data-allowed"] for button in ("#roll", "#hold"))
    assert (shown["#hold span"]["text"], *allowed) == buttons


def test_the_ending_has_each_place_once_and_a_true_kind_word_for_everyone():
    game = scripted("2 h 5 4 1 1 6 6 h", list("ABCDE"), goal=10)
    tab = Device(game._replace(time=NOW), on_table=True).open()
    assert [plain(line.text) for line in tab.shown["#kind-words"]["children"]] == [
        "A Best turn: 2",
        "B Dared to reach 9",
        "C Only bad luck",
        "D Best turn of the game: 12",
        "E Waited patiently",
    ]
    places = [tab.text(f"{seats.selector(seat)} .badge") for seat in range(5)]
    assert places == ["2nd", "3rd", "3rd", "Winner", "3rd"]


@pytest.mark.parametrize(
    ("hours", "script", "shows_form"), [(5.9, "6 6 h", False), (6, "6 6 h", True), (99, "6", False)]
)
def test_after_a_long_break_the_page_opens_on_the_form(hours, script, shows_form):
    device = Device(scripted(script, goal=10, time=NOW), on_table=True)
    device.clock += int(hours * 3_600_000)
    assert device.open().board.shows_form == shows_form
    assert "pig-dice:game:a1" in device.disk.data


def test_a_computers_turn_is_announced_once_with_its_remark():
    def said(script):
        state = scripted(script, ["Pip", "Bo"], types=["hold-at-8", "human"]).state
        return plain(story.announcement(Scene("ready", 0, state)))

    assert said("6") == said("6 5") == ""
    assert said("6 5 h") == (
        f"Pip banked 11, and has 11. Pip says: {VOICES['hold-at-8'].bank[1]} "
        "The scores are Pip 11, Bo 0. Bo’s turn."
    )


def test_the_log_goes_turn_by_turn_a_page_at_a_time():
    states = states_of(scripted("4 5 h 3 1 2"))
    lines, more = log(states, most=3)
    assert [line.text for line in lines] == [
        "Ann rolled 2: 2 so far. Score 9",
        "Bo rolled 3, 1: bust, lost 3. Score 0",
        "Ann rolled 4, 5: banked 9. Score 9",
    ]
    assert (more, log(states, most=2)) == (False, (lines[:2], True))


@given(records(finished=True))
def test_every_position_can_be_shown(record):
    states = states_of(record)
    for state in states:
        shares = [
            part["--share"]
            for part in seats.seats(Scene("ready", None, state), (0,) * len(state.scores)).values()
            if "--share" in part
        ]
        assert 0 <= min(shares) <= max(shares) <= 1
        said = story.announcement(Scene("ready", None, state))
        assert said.endswith((".", "!")) or (state.computer_to_move and state.turn_total)
    assert "nan" not in str(graph(Analysis(states, None), 1).children[1].children[0])


@pytest.mark.parametrize(
    ("scores", "goal", "label"),
    [
        ((0, 0), 200, "plays perfectly"),
        ((0, 0), 201, "the hardest"),
        ((0, 0, 0), 100, "the hardest"),
    ],
)
def test_the_top_level_is_called_perfect_only_where_it_is(scores, goal, label):
    assert seats.computer_level("optimal", position(scores, 0, goal).setup) == f"Computer, {label}"


def test_the_coach_gives_both_chances():
    shown = advice(position((41, 49), 27), solved(100, "classic"))
    assert (shown.chances, shown.after_roll, shown.after_hold) == (("66%", "34%"), "65.6%", "65.5%")


@pytest.mark.parametrize(
    ("scores", "total", "goal", "rules", "said"),
    [
        ((0, 0), 12, 100, "classic", "Roll. Aim for a turn total of 21."),
        (
            (0, 0, 0),
            4,
            20,
            "classic",
            "Roll. Keep going until you can win. This game has no exact odds.",
        ),
        ((0, 0), 27, 100, "big-pig", "Rolling and holding are equally good."),
        ((0, 50), 24, 100, "classic", "Roll. Aim for a turn total of 29."),
        ((50, 0), 18, 100, "classic", "Hold now."),
        ((0, 0, 0), 25, 500, "classic", "Hold now. This game has no exact odds."),
    ],
)
def test_the_coachs_sentence_agrees_with_its_figures_and_the_board(
    scores, total, goal, rules, said
):
    shown = advice(position(scores, total, goal, rules), solved(min(goal, 100), rules))
    assert f"{shown.sentence} {shown.note}".strip() == said
    assert ("%" in str(shown)) == (len(scores) == 2)


def test_faces_that_would_overlap_in_the_race_stand_side_by_side():
    states = states_of(scripted("2 h 2 h 6 6 h", list("ABCD"), goal=10))
    plot = graph(Analysis(states, None), 7).children[1]
    faces = [mark.children[0] for mark in plot.children[1:] if mark.tag == "svg"]
    labels = [(face.attributes["class"], face.children[0].attributes["cx"]) for face in faces]
    assert labels == [("seat-2", "0"), ("seat-0", "0"), ("seat-1", "-26"), ("seat-3", "-52")]


def test_percentages_never_claim_a_false_certainty():
    assert [percent(p) for p in (0, 0.001, 0.994, 0.999, 1)] == ["0%", "<1%", "99%", ">99%", "100%"]
    assert percents(0.48, 0.44) == ("48%", "44%")


@pytest.mark.parametrize(
    ("script", "rules", "line"),
    [
        ("11", "two-dice", "Ann rolled 1+1: bust. Score 0"),
        (
            "44 11 h",
            "big-pig",
            "Ann rolled 4+4, 1+1: banked 41. Doubles count twice: +16. A double 1 adds 25.Score 41",
        ),
    ],
)
def test_the_log_explains_itself(script, rules, line):
    assert log(states_of(scripted(script, rules=rules)), 1)[0][0].text == line


@pytest.mark.parametrize(
    ("script", "scene", "points"), [("4 5 1", "bust", "−9"), ("4 5 h", "bank", "+9")]
)
def test_a_turns_end_belongs_to_its_player_and_then_stays_on_their_card(script, scene, points):
    def table():
        face = tab.shown["#mascot"]["children"][0].children[0].attributes["href"]
        return tab.shown["#table"]["data-scene"], tab.shown["#table"]["class"], face

    tab = Device().open().start(["Mia", "Dad"], goal=100)
    tab.play(script)
    assert (table(), tab.text("#stamp")) == ((scene, "seat-0", "#who-fox"), points)
    assert "Dad" not in tab.text("#headline")
    assert tab.shown[seats.selector(1)]["aria-current"]
    tab.device.wait(600)
    assert (table(), tab.text("#stamp")) == (("ready", "seat-1", "#who-frog"), "")
    assert tab.shown["#dice > :nth-child(1) .solid"]["data-face"] is None
    tab.play("3")
    assert [tab.text(f"{seats.selector(seat)} .last") for seat in (0, 1)] == [points, ""]


@pytest.mark.parametrize(
    ("script", "rules", "message"),
    [
        ("4", "classic", ""),
        ("4 h", "classic", ""),
        ("4 1", "classic", "Bust! Ann rolled a 1 and lost 4."),
        ("44", "big-pig", "Doubles count twice: +16."),
        ("23 11", "two-dice", "Ann rolled 1 and 1. A double 1 loses the whole score: 5 gone."),
    ],
)
def test_the_table_says_only_what_the_picture_does_not(script, rules, message):
    assert Device(scripted(script, rules=rules), on_table=True).open().text("#message") == message


@pytest.mark.parametrize(("goal", "look"), [(100, "#look-tense"), (18, "#look-happy")])
def test_a_big_turn_total_is_scary_unless_it_wins(goal, look):
    tab = Device(scripted("6 6 6", goal=goal), on_table=True).open()
    assert tab.shown["#mascot use:nth-child(2)"]["href"] == look


def test_no_two_seats_look_alike():
    for types in (["human"] * 8, ["hold-at-8"] * 8):
        characters = cast(types, ["pig", "pig", "dragon", None])
        assert len({str(seat_face(characters, seat)) for seat in range(8)}) == 8


def test_a_winner_called_me_is_named_like_anyone_else():
    tab = Device(scripted("6 6 6 6 h", ["Me", "Gran"], goal=20), on_table=True).open()
    assert tab.text("#headline") == "Me wins!"
