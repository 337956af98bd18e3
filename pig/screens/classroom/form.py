"""The form that starts a class game, and the classes that are saved for next time."""

from collections.abc import Iterable

from pig.class_game.names import AS_WRITTEN, names_in, read_names
from pig.class_game.rounds import PUPILS, ClassRules, ClassState, class_opening
from pig.class_game.settings import ClassError, check_class_rules
from pig.common.typed import clean_name
from pig.records.classes import LONGEST_LABEL, SAVED_CLASSES, SavedClass, class_id
from pig.records.store import Store
from pig.screens.classroom.pasting import PasteField


class ClassForm:
    def __init__(self, store: Store) -> None:
        self.fields = {"dice": "screen", "label": ""}
        self.use_rules(ClassRules())
        self.class_list = PasteField(read_names)
        self.absent: set[str] = set()
        self.error: ClassError | None = None  # of the settings, typed or from a link
        self._known: tuple[str, ...] = ()  # the names that came with the label
        self._known_label = ""
        self._saved_id = ""  # of the saved class that is in the form
        self._store = store

    @property
    def saved(self) -> list[SavedClass]:
        classes = self._store.all(SAVED_CLASSES).records.values()
        return sorted(classes, key=lambda saved: (saved.time, saved.id))

    @property
    def label(self) -> str:
        return clean_name(clean_name(self.fields["label"])[:LONGEST_LABEL])

    @property
    def names(self) -> tuple[str, ...]:
        return names_in(self.class_list.paste)

    @property
    def names_error(self) -> ClassError | None:
        present = len(set(self.names) - self.absent)
        if self.class_list.paste.error is None and self.names and present < PUPILS[0]:
            return ClassError.because("present", fewest=PUPILS[0])
        return self.class_list.paste.error

    @property
    def would_replace(self) -> SavedClass | None:
        """The saved class of this label, if it has other names."""
        saved = self._store.find(SAVED_CLASSES, class_id(self.label)) if self.label else None
        return saved if saved and self.names and set(saved.names) != set(self.names) else None

    def update(self) -> None:
        """Empty the form if any tab has deleted the saved class that it shows."""
        if self._saved_id and not self._store.find(SAVED_CLASSES, self._saved_id):
            self.use_class("", ())

    def use_rules(self, rules: ClassRules) -> None:
        self.fields |= {key: str(value) for key, value in rules._asdict().items()}

    def use_link(self, typed: dict[str, str]) -> None:
        self.error = None
        try:
            self.use_rules(check_class_rules(typed))
        except ClassError as error:
            self.error = error
        if typed.get("dice") in ("screen", "real"):
            self.fields["dice"] = typed["dice"]

    def edit(self, field: str, text: str) -> None:
        self.error = None
        if field == "names":
            self.class_list.edit(text)
            self._notice_another_class()
        elif field in self.fields:
            self.fields[field] = text

    def use_class(self, label: str, names: tuple[str, ...], absent: Iterable[str] = ()) -> None:
        self.fields["label"], self.absent = label, set(absent)
        self._known, self._known_label = names, label
        quoted = ('"' + n.replace('"', '""') + '"' if set(n) & set(',;"') else n for n in names)
        self.class_list.fill("\n".join(quoted))
        if self.names != names or self.class_list.paste.error:  # a name looks like a heading
            self.class_list.fill(self.class_list.text, AS_WRITTEN)
        saved = self._store.find(SAVED_CLASSES, class_id(label))
        self._saved_id = saved.id if saved else ""

    def forget_class(self) -> None:
        """Take away names that came from a game or a saved class. Typed ones stay."""
        if self._known or self._known_label:
            self.use_class("", ())

    def switch_absent(self, pupil: int) -> None:
        self.absent ^= {self.names[pupil]}

    def opening(self) -> ClassState | None:
        """Make the game that the form describes, or return None if it cannot be played."""
        try:
            rules = check_class_rules(self.fields)
        except ClassError as error:
            self.error = error
            return None
        absent = frozenset(n for n, name in enumerate(self.names) if name in self.absent)
        return None if self.names_error else class_opening(rules, self.names, absent)

    def save_class(self) -> None:
        """Save the class, if it has a label and names."""
        if self.label and self.names:
            self._saved_id = class_id(self.label)
            self._known, self._known_label = self.names, self.label
            earlier = self._store.find(SAVED_CLASSES, self._saved_id)
            time = self._store.time(after=earlier.time) if earlier else self._store.time()
            saved = SavedClass(self._saved_id, time, self.label, self.names)
            self._store.save(SAVED_CLASSES, self._saved_id, saved)

    def _notice_another_class(self) -> None:
        """Take away a label that was filled in for other pupils."""
        if self._known and 2 * len(set(self.names) & set(self._known)) < len(self.names):
            if self.label == self._known_label:
                self.fields["label"] = ""
            self._known, self._saved_id, self.absent = (), "", set()
