"""The setup form: what was typed becomes a game, or an error."""

from collections.abc import Sequence
from typing import NamedTuple

from pig import settings
from pig.app.session import ScreenState, Session
from pig.common.typed import clean_name, same_name, straight, typed_alike
from pig.game.characters import ANIMALS, COMPUTERS, HUMAN, cast, computer_name
from pig.game.setup import Setup, SetupError, check_setup
from pig.records.far_games import STORED_ADDRESS
from pig.records.inventory import PEOPLE, SETUP
from pig.records.last_setup import remember_setup
from pig.records.person import Person
from pig.records.save_error import SaveError
from pig.text.messages import _
from pig.text.words import shown_name, stored_name


class Typed(NamedTuple):
    names: Sequence[str]
    types: Sequence[str]
    goal: str = str(settings.GOAL)
    rules: str = settings.RULE_SET
    start: str = "roll-off"
    dice: str = "screen"
    characters: Sequence[str] = ()
    head_starts: Sequence[str] = ()


class SetupForm(ScreenState):
    """It shares the address `#play` with the board, and shows when there is no game."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.error: SetupError | None = None
        self.paste_error: SaveError | None = None
        self.people_changed = True  # since the form last drew their head starts
        session.storage.listen(self._note_change)

    @property
    def names_are_stale(self) -> bool:
        return bool(self.session.upkeep.heard_of)

    def submit(self, typed: Typed) -> None:
        """Start the game in the form. A person who plays alone need not give a name."""
        if setup := self._checked(with_animals(typed) if typed.types.count(HUMAN) == 1 else typed):
            remember_setup(self.session.storage, setup)
            self._start(setup)

    def submit_alone(self, typed: Typed, seat: int, opponent: str) -> None:
        """Start classic Pig between one seat and a computer. The family's setup is kept."""
        is_person = typed.types[seat] == HUMAN
        name = clean_name(typed.names[seat]) if is_person else ""
        pair = typed._replace(
            names=(name, computer_name(opponent, taken=[name, stored_name(name, opponent)])),
            types=(HUMAN, opponent),
            rules="classic",
            dice="screen",
            head_starts=(typed.head_starts[seat] if is_person and typed.head_starts else "", ""),
            characters=typed.characters[seat : seat + 1],
        )
        if setup := self._checked(with_animals(pair)):
            computer = Person(COMPUTERS[opponent].name, opponent)
            points = self.session.people.head_start_of(computer, setup.goal)
            self._start(setup._replace(head_starts=(setup.head_starts[0], points)))
        elif self.error and self.error.seat is not None:
            self.error.seat = seat

    def far_obstacles(self, typed: Typed) -> list[str]:
        """List what must change before a game far away can begin."""
        obstacles = {
            "site": not self.session.site,
            "seats": len(typed.names) > 2,
            "computer": set(typed.types) != {HUMAN},
        }
        return [name for name, is_so in obstacles.items() if is_so]

    def submit_far(self, typed: Typed) -> str | None:
        """Start a game with someone far away, if the form allows one, and return its address."""
        setup = None if self.far_obstacles(typed) else self._checked(typed)
        if setup is None:
            return None
        self.session.table.offer_hint()
        if self.session.storage.get(SETUP) is None:  # or else it is the family's
            remember_setup(self.session.storage, setup)
        self.session.people.note_players(setup)
        game = self.session.far_games.begin(setup._replace(start="first", dice="screen"))
        return STORED_ADDRESS + game.id

    def turn_in(self, message: str) -> str | None:
        """Find the address of the turn in a pasted message, or else note what is wrong."""
        from pig.records.game_link import turn_in  # so that the page starts without it

        try:
            return turn_in(message)
        except SaveError as error:
            self.paste_error = error
            return None

    def edited(self) -> None:
        self.session.storage.read_again(PEOPLE)  # site/people.js stores a head start by itself
        self.error = self.paste_error = None

    def names_now(self, typed: Typed) -> Sequence[str]:
        """Return the form's names after any tab's renames."""
        names, renames = list(typed.names), self.session.upkeep.heard_of
        while renames:
            names = renames.pop(0).applied(names, typed.types)
        return names

    def _start(self, setup: Setup) -> None:
        self.session.people.note_players(setup)
        self.session.table.start(setup)

    def _note_change(self, key: str | None) -> None:
        self.people_changed = self.people_changed or key in (None, PEOPLE)

    def _checked(self, typed: Typed) -> Setup | None:
        """Check the form. Names must differ, both as they are shown and as they are stored."""

        def check(names: Sequence[str]) -> Setup:
            return check_setup(
                names,
                typed.types,
                typed.goal,
                typed.rules,
                typed.start,
                dice=typed.dice,
                characters=typed.characters,
                head_starts=typed.head_starts,
                alike=typed_alike,
            )

        self.error = None
        names = list(map(self._as_recorded, typed.names, typed.types))
        try:
            check(list(map(shown_name, names, typed.types)))
            return check(names)
        except SetupError as error:
            self.error = error
            return None

    def _as_recorded(self, typed: str, kind: str) -> str:
        """Spell a typed name as the records do, if they already have one that looks the same."""
        name = clean_name(typed)
        if kind in COMPUTERS:
            return stored_name(name, kind) or COMPUTERS[kind].name
        has_quotes = bool({"'", '"'} & set(straight(name)))
        is_animal = any(same_name(name, _(animal)) for animal in ANIMALS.values())
        if name in ANIMALS.values() or not (has_quotes or is_animal):
            return name  # so most games start without reading the records
        known = [
            other
            for game in reversed(self.session.games.history().games)
            for other, other_kind in zip(game.names, game.types, strict=True)
            if other_kind == HUMAN and typed_alike(name, shown_name(other, HUMAN))
        ]
        return name if not known or any(same_name(name, other) for other in known) else known[0]


def with_animals(typed: Typed) -> Typed:
    """Call each person who typed no name after their animal."""
    seats = zip(typed.names, cast(typed.types, typed.characters), strict=True)
    return typed._replace(
        names=[name if clean_name(name) else ANIMALS.get(face, "") for name, face in seats]
    )
