"""The players' cards on the board."""

from collections.abc import Iterator

from pig.game.setup import Setup
from pig.views.board import Seat, seat_card
from pig.web.dom import Element, Part, by_id, fill, flag


class Card:
    def __init__(self, element: Element) -> None:
        names = ("score", "risk", "badge", "chance", "banked", "hatched")
        self._parts = {name: Part(element.querySelector(f".{name}")) for name in names}
        self._card = Part(element)
        self.chance = self._parts["chance"]

    def draw(self, seat: Seat) -> None:
        parts, current = self._parts, seat.current or None
        self._card.set(data_score=seat.score, aria_current=current, data_won=flag(seat.won))
        parts["score"].set(text=seat.score)
        parts["risk"].set(text=f"+{seat.at_risk}" if seat.at_risk else "")
        parts["badge"].set(text=seat.badge)
        parts["banked"].set(share=seat.banked_share)
        parts["hatched"].set(share=seat.reached_share)


class Seats:
    def __init__(self) -> None:
        self.setup: Setup | None = None
        self._cards: list[Card] = []

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def lay_out(self, setup: Setup) -> None:
        fill(by_id("seats"), (seat_card(setup, seat) for seat in range(len(setup.names))))
        self.setup, self._cards = setup, [Card(element) for element in by_id("seats").children]
