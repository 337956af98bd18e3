"""The table that folds out under each chart."""

from collections.abc import Callable

from pig.web.dom import Event, data_of, on


def listen_to_panels(target: str, show_table: Callable[[str, bool], None]) -> None:
    def toggled(event: Event) -> None:
        show_table(data_of(event, "panel") or "", event.target.open)

    on(target, "toggle", toggled, capture=True)
