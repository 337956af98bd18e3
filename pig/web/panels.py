"""The table and the CSV under each chart."""

from collections.abc import Callable, Mapping

from pig.app.panel import Panel
from pig.app.session import Session
from pig.web import files
from pig.web.dom import data_of, on, on_data_click


def listen_to_panels(
    session: Session,
    target: str,
    *,
    panels: Callable[[], Mapping[str, Panel | None]],
    show_table: Callable[[str, bool], None],
    file_prefix: str,
) -> None:
    def export(name: str) -> None:
        if (panel := panels()[name]) and panel.can_export:
            files.download_sheet(session, f"{file_prefix}-{name}.csv", panel.sheet())

    on_data_click(target, "csv", export)
    on(
        target,
        "toggle",
        lambda e: show_table(data_of(e, "panel") or "", e.target.open),
        capture=True,
    )
