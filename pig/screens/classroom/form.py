"""The form that starts a class game, and the classes that are saved for next time."""

from urllib.parse import parse_qsl

from pig.game.class_game import ClassRules, ClassState, class_opening
from pig.game.class_input import ClassError, check_class_rules
from pig.game.register import Register, read_register
from pig.game.typed import clean_name
from pig.records.classes import LONGEST_LABEL, SAVED_CLASSES, SavedClass, class_id
from pig.records.store import Store


class ClassForm:
    def __init__(self, store: Store) -> None:
        self.fields = {"dice": "screen", "names": "", "label": "", "reading": ""}
        self.use_rules(ClassRules())
        self.register = Register(())
        self.error: ClassError | None = None  # of the settings, typed or from a link
        self._store = store

    @property
    def saved(self) -> list[SavedClass]:
        classes = self._store.all(SAVED_CLASSES).records.values()
        return sorted(classes, key=lambda saved: (saved.time, saved.id))

    @property
    def label(self) -> str:
        return clean_name(clean_name(self.fields["label"])[:LONGEST_LABEL])

    def use_rules(self, rules: ClassRules) -> None:
        self.fields |= {key: str(value) for key, value in rules._asdict().items()}

    def use_link(self, query: str) -> None:
        typed = {key.lower(): value.strip().lower() for key, value in parse_qsl(query)}
        self.error = None
        try:
            self.use_rules(check_class_rules(typed))
        except ClassError as error:
            self.error = error
        if typed.get("dice") in ("screen", "real"):
            self.fields["dice"] = typed["dice"]

    def edit(self, field: str, text: str) -> None:
        self.fields[field], self.error = text, None
        self.register = read_register(self.fields["names"], self.fields["reading"])

    def use_class(self, label: str, names: tuple[str, ...]) -> None:
        self.fields["label"] = label
        quoted = ('"' + n.replace('"', '""') + '"' if set(n) & set(',;"') else n for n in names)
        self.edit("names", "\n".join(quoted))
        self.register = Register(names)

    def opening(self) -> ClassState | None:
        """The game that it asks for, if that can be played. A class with a name is saved."""
        try:
            rules = check_class_rules(self.fields)
        except ClassError as error:
            self.error = error
            return None
        if self.register.error:
            return None
        if self.label and self.register.names:
            self._save_class()
        return class_opening(rules, self.register.names)

    def _save_class(self) -> None:
        saved_id = class_id(self.label)
        earlier = self._store.find(SAVED_CLASSES, saved_id)
        time = self._store.time(after=earlier.time) if earlier else self._store.time()
        saved = SavedClass(saved_id, time, self.label, self.register.names)
        self._store.save(SAVED_CLASSES, saved_id, saved)
