"""A head start belongs to its person, whatever happens to the form."""

import random

import pytest
from playwright.sync_api import expect

from pig.game.characters import COMPUTERS

NAMES = ["Mia", "Dad", "Uncle Joe", "ليلى"]
GOALS = [10, 20, 50, 75, 100]


def set_head_start(player, seat, points):
    player(f"[data-face-of='{seat}']").click()
    player.field(f"Player {seat + 1} head start").fill(str(points))
    player.page.keyboard.press("Enter")


def on_show(player):
    chips = player("#players .starts-on").all()
    return [int(chip.inner_text().split()[-1]) if chip.is_visible() else 0 for chip in chips]


class Family:
    """Does things to the form at random, and keeps its own account of everyone's share."""

    def __init__(self, player, seed):
        self.player, self.random = player, random.Random(seed)
        self.shares, self.goal, self.renames = {}, 100, 0
        self.rows, self.people = NAMES[:2], list(NAMES)
        player.fill(self.rows)

    def points(self, name):
        points, goal = self.shares.get(name, (0, 1))
        return points * self.goal // goal

    def absent(self):
        return [name for name in self.people if name not in self.rows]

    def set_a_head_start(self):
        seat = self.random.randrange(len(self.rows))
        points = self.random.randint(0, self.goal // 2)
        if points != self.points(self.rows[seat]):
            set_head_start(self.player, seat, points)
            self.shares[self.rows[seat]] = points, self.goal

    def type_over(self):
        seat, name = self.random.randrange(len(self.rows)), self.random.choice(self.absent())
        self.player.field(f"Player {seat + 1} name").clear()
        self.player.field(f"Player {seat + 1} name").press_sequentially(name.upper())
        self.rows[seat] = name

    def add_or_remove(self):
        if len(self.rows) == 2:
            self.rows.append(self.random.choice(self.absent()))
            self.player.button("Add player").click()
            self.player.field("Player 3 name").fill(self.rows[-1])
        else:
            seat = self.random.randrange(3)
            self.player.button(f"Remove player {seat + 1}").click()
            del self.rows[seat]

    def seat_a_computer_for_a_moment(self):
        self.player.field("Player 2 name").clear()
        self.player.field("Player 2 type").select_option(list(COMPUTERS)[-1])
        assert on_show(self.player)[1] == 0
        self.player.field("Player 2 type").select_option("human")
        self.player.field("Player 2 name").fill(self.rows[1])

    def change_the_goal(self):
        self.goal = self.random.choice(GOALS)
        self.player.field("Goal").clear()
        self.player.field("Goal").press_sequentially(str(self.goal))

    def reload(self):
        self.player.reload()

    def play_alone(self):
        seat = self.random.randrange(len(self.rows))
        self.start_and_leave()  # so the form's goal is the family's
        self.player.button("Pip, easy computer").click()
        self.player("#alone-choices button").nth(seat).click()
        expect(self.player("#board")).to_be_visible()
        assert self.player.position[0] == [self.points(self.rows[seat]), 0]
        self.player.leave()

    def start_and_leave(self):
        self.player.button("Start game").click()
        expect(self.player("#board")).to_be_visible()
        assert self.player.position[0] == list(map(self.points, self.rows))
        self.player.leave()

    def play_twice_and_rename_the_winner(self):
        self.goal = 10
        self.player.field("Goal").fill("10")
        self.player.button("Start game").click()
        self.player.play("6 h" if self.points(self.rows[0]) >= 4 else "6 6 h")
        self.player("#rematch").press("Enter")
        expect(self.player("#board")).to_have_attribute("data-moves", "0")
        assert self.player.position[0] == list(map(self.points, self.rows))
        self.player.leave()
        self.renames += 1
        old, new = self.rows[0], f"Name {self.renames:02}"
        self.player.go("leaderboard")
        listed = self.player("#chosen option").filter(has_text=old).get_attribute("value")
        self.player.field("Records of").select_option(listed)
        self.player.button("Rename or merge").click()
        self.player.field("New name").fill(new)
        self.player.page.keyboard.press("Enter")
        self.player.go("play")
        expect(self.player.field("Player 1 name")).to_have_value(new)
        self.rows[0] = self.people[self.people.index(old)] = new
        self.shares[new] = self.shares.pop(old, (0, 1))

    def act(self):
        edits = [self.set_a_head_start, self.type_over, self.add_or_remove, self.change_the_goal]
        others = [
            self.set_a_head_start,
            self.seat_a_computer_for_a_moment,
            self.reload,
            self.play_alone,
            self.play_twice_and_rename_the_winner,
        ]
        action = self.random.choice(edits * 2 + others)
        action()
        return action.__name__


@pytest.mark.parametrize("seed", range(3))
def test_a_head_start_follows_its_person_through_anything(seed, visit):
    family, done = Family(visit(reduced_motion="reduce"), seed), []
    for _ in range(30):
        done.append(family.act())
        assert on_show(family.player) == list(map(family.points, family.rows)), done
    assert len(set(done)) >= 7


def test_pressing_a_head_start_changes_it_and_one_that_is_too_big_is_refused(player, axe):
    player.fill(["Mia", "Pip"], types=["human", "hold-at-8"])
    expect(player.field("Player 1 head start")).to_have_count(0)
    set_head_start(player, 0, "٣٠")
    set_head_start(player, 1, 5)
    player.button("starts on 30").click()
    player.page.keyboard.type("80")
    expect(player("#head-start-error")).to_contain_text("from 0 to 50")
    assert axe(player) == []
    player.page.keyboard.press("Enter")
    player.button("Start game").click()
    expect(player("#players li").first.get_by_role("alert")).to_contain_text("from 0 to 50")
    player.reload().button("50").click()
    player.button("Start game").click()
    expect(player("#board")).to_be_visible()
    assert player.position[0] == [15, 2]


def test_someone_with_no_name_keeps_theirs_by_seat(player):
    player.button("Add player").click()
    set_head_start(player, 2, 30)
    player.button("Remove player 1").click()
    assert on_show(player.reload()) == [0, 30]
    player.field("Player 2 name").fill("Uncle Joe")
    assert on_show(player) == [0, 0]
    player.field("Player 2 name").clear()
    player.button("Start game").click()
    player("[data-animals]").click()
    player.leave()
    assert on_show(player.reload()) == [0, 30]


def test_one_that_is_given_before_the_name_goes_to_whoever_is_then_typed_in(player):
    set_head_start(player, 1, 30)
    player.field("Player 2 name").press_sequentially("Mia")
    assert on_show(player) == [0, 30]
    player.field("Player 1 name").fill("Dad")
    player.field("Player 2 name").clear()
    assert on_show(player) == [0, 0]
    player.field("Player 1 name").fill("Mia")
    assert on_show(player.reload()) == [30, 0]


def test_one_that_was_accepted_at_the_ending_is_there_after_new_game(visit):
    player = visit(reduced_motion="reduce")
    player.start(["Dad", "Mia"], goal=10)
    player.play("6 6 h")
    player("#rematch").press("Enter")
    player.play("6 6 h")
    expect(player("#offer")).to_have_text("Fairer rematch: Mia starts on 3")
    player("#offer").press("Enter")
    player.leave()
    player.button("100").click()
    assert on_show(player) == [0, 30]
    suggested = player("#known-names option").evaluate_all("(all) => all.map((o) => o.value)")
    assert suggested == ["Mia", "Dad"]
