"""What the experiments share: a form, the settings that it gives, and a run."""

from abc import ABC, abstractmethod
from typing import ClassVar, Literal

from pig.app.session import Session
from pig.app.timers import Runner
from pig.common.address import Address
from pig.common.jobs import Job
from pig.common.wording import PigError
from pig.screens.lab.settings import Settings, check

Ending = Literal["done", "stopped", "drags-on", "rule-error"]


class Experiment(ABC):
    """Any result that it holds belongs to `settings`."""

    name: ClassVar[str]
    # Its fields that are no setting, and run nothing when they are left.
    texts: ClassVar[tuple[str, ...]] = ()

    def __init__(self, session: Session) -> None:
        self.settings = Settings(self.name)
        self.form: dict[str, str] = {}  # by field, as typed
        self.error: PigError | None = None
        self.ending: Ending | None = None  # None until a run of these settings has ended
        self.runner = Runner(session.scheduler)
        self._odds = session.odds

    @property
    def has_results(self) -> bool:
        """False after an error, until the form has been accepted again."""
        return self.runner.busy or self.ending is not None

    @property
    def link(self) -> str:
        return self.settings.link

    @property
    def can_export(self) -> bool:
        return self.has_results and not self.runner.busy

    def read_link(self, address: Address) -> None:  # noqa: B027 (most need only their settings)
        """Take what an address holds beside the settings. Raises `PigError` if that is damaged."""

    def update(self) -> None:  # noqa: B027
        """Take up what another tab has stored."""

    def open(self, settings: Settings) -> None:
        """Carry on as it was left, if that is what the link asks for."""
        if self.ending and settings.link == self.settings.link:
            self._fill_form()
        else:
            self._use(settings)

    def edit(self, field: str, text: str) -> None:
        """Take what was typed, and run nothing. An error goes as soon as it is put right."""
        self.form[field] = text
        if self.error:
            self._read_form()

    def apply(self) -> None:
        """Run what the form asks for. An error stops the run, and takes its results away."""
        if settings := self._read_form():
            self._use(settings)
        else:
            self._drop_results()

    def set_reveal(self, reveal: int) -> None:
        """Show or hide the answers. A run that is under way goes on."""
        self.settings = self.settings._replace(reveal=reveal)
        self.form["reveal"] = str(reveal)

    def halt(self) -> None:
        if self.runner.busy:
            self.runner.stop()
            self.settings = self._settings_so_far()
            self._fill_form()
            self._ended("stopped")

    @abstractmethod
    def _begin(self) -> Job[Ending]:
        """Drop at once any result that `settings` outdate, and return the job that makes more."""

    def _drop_results(self) -> None:
        self.runner.stop()
        self.ending = None

    def _settings_so_far(self) -> Settings:
        """Return the settings that would repeat a run that was cut short."""
        return self.settings

    def _typed_settings(self) -> dict[str, str]:
        return self.form

    def _fill_form(self) -> None:
        self.form |= self.settings.as_text

    def _read_form(self) -> Settings | None:
        try:
            settings = check(self.name, self._typed_settings())
        except PigError as error:
            self.error = error
            return None
        self.error = None
        return settings

    def _use(self, settings: Settings) -> None:
        self.settings, self.error, self.ending = settings, None, None
        self._fill_form()
        self.runner.start(self._begin(), self._ended)

    def _ended(self, ending: Ending) -> None:
        self.ending = ending
