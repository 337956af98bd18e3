"""A whole evening, with no browser."""

import pig
from pig.screens.setup.state import SetupForm, Typed
from tests.support.device import Device


def test_a_whole_evening():
    device = Device()
    first = device.open()
    form = SetupForm(first.session)
    form.submit(Typed(["Ann", ""], ["human", "optimal"], goal="5"))
    assert form.error.field == "goal"
    form.submit(Typed(["Ann", ""], ["human", "optimal"], goal="20", start="first"))

    # The coach, once the odds are solved.
    first.board.set_coach(True)
    assert first.text("#advice-text") == "Working out the odds…"
    first.play("6")
    assert first.text("#advice-text").startswith("Roll. ")
    assert first.text("#roll small") == f" {pig.solve(20).roll(0, 0, 6):.0%} to win"
    first.board.set_coach(False)

    # The computer waits for a dialog.
    first.faces += [5, 5]
    first.play("h")
    first.board.new_game()
    device.wait(30_000)
    assert first.state.moves == 2
    first.session.show(None)
    device.wait(150)
    assert first.text("#turn-total") == "5"

    # A second tab follows, and takes over when the first is closed.
    device.wait(380)
    second = device.open(4, 1)
    device.wait(20)
    assert (second.state.turn_total, second.faces) == (10, [4, 1])
    first.close()
    device.wait(3300)
    assert second.text("#message") == "Bust! Truffle rolled a 1 and lost 14."
    second.play("6 6 2 h")
    assert second.text("#headline") == "Ann wins!"
    assert second.table.game.coached

    # The rematch has no coach, so it is graded.
    device.wait(1000)
    second.table.rematch(second.table.ticket)
    second.play("3 h")
    second.faces += [6, 6, 6, 6]
    device.wait(10_000)
    assert second.text("#headline") == "Truffle wins!"
    assert second.text("#tally") == "Games so far: Ann\u00a01 · Truffle\u00a01"
    board = second.go("#leaderboard")
    assert [(row.player.name, row.wins, row.given_away > 0) for row in board.rows] == [
        ("Truffle", 1, False),
        ("Ann", 1, True),
    ]
    assert device.pending == []
