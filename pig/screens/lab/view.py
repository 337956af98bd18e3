"""The Lab's screen: its tabs, the open experiment's form, and its panels."""

from pig.app.drawing import Drawing
from pig.app.panel import Panel, draw_panel
from pig.app.sheet import Cell, Sheet
from pig.common.wording import N_
from pig.screens.lab import match_view, policy_view, stop_view
from pig.screens.lab.contest import view as contest_view
from pig.screens.lab.rule import view as rule_view
from pig.screens.lab.settings import EXPERIMENTS
from pig.screens.lab.state import Lab
from pig.text.messages import _, explain, sentences

# Each has `controls`, `status` and `panels`, which take its experiment.
_VIEWS = {
    "stop": stop_view,
    "match": match_view,
    "map": policy_view,
    "rule": rule_view,
    "contest": contest_view,
}
_EXPORTED = {
    "goal": N_("Goal"),
    "hold": N_("Hold at"),
    "theirs": N_("Opponent’s score"),
    "a": N_("Strategy A"),
    "b": N_("Strategy B"),
    "seed": N_("Seed"),
}


def view(lab: Lab) -> Drawing:
    current, form, own_view = lab.current, f"#lab-{lab.current.name}", _VIEWS[lab.current.name]
    revealed = current.settings.reveal
    drawing: Drawing = {
        "#bar [data-nav=lab]": {"href": current.link},
        "#reveal": {
            "text": _("Hide answers") if revealed else _("Reveal"),
            "class": None if revealed else "gold",
            "hidden": current is lab.contest,  # which has its own
        },
        "#rule-mark": {"children": []},  # so that only the mark on show is in the page
        "#linked-mark": {"children": []},
        "#lab-foot": {"hidden": "seed" not in EXPERIMENTS[current.name]},
        "#lab-export": {"aria-disabled": not current.can_export},
        "#lab-note": {"text": _note(lab)},
    }
    for name, experiment in lab.experiments.items():
        is_open = experiment is current
        drawing[f"[data-tab={name}]"] = {"aria-current": is_open, "href": experiment.link}
        drawing[f"#lab-{name}"] = {
            "hidden": not is_open,
            "data-busy": experiment.runner.busy,
            "data-parts": None if lab.only is None else " ".join(lab.only),  # for the stylesheet
        }
    for field, text in current.form.items():
        drawing[f"{form} [name={field}]"] = {"value": text}
    is_stopped = current.ending == "stopped"
    drawing |= {
        f"{form} progress": {"value": current.runner.progress or 0},
        f"{form} [data-halt]": {"aria-disabled": not current.runner.busy},
        f"{form} .status": {"text": _("Stopped.") if is_stopped else own_view.status(current)},
    }
    for name, panel in panels(lab).items():
        drawing |= draw_panel(name, panel, table_open=name in lab.open_tables)
    drawing |= own_view.controls(current)
    return drawing


def panels(lab: Lab) -> dict[str, Panel | None]:
    """List the open experiment's, with None for each that has nothing to show."""
    found = _VIEWS[lab.current.name].panels(lab.current)
    wanted = found if lab.only is None else lab.only
    has_results = lab.current.has_results
    return {name: found[name] if has_results and name in wanted else None for name in found}


def workbook(lab: Lab) -> list[Sheet]:
    """List the sheets to export: each table on show, and then the settings."""
    if not lab.current.can_export:
        return []
    settings = lab.current.settings
    named: dict[str, Cell] = {_("Rule set"): _(settings.rule_set.name)}
    for key in filter(settings.as_text.__contains__, _EXPORTED):
        value = getattr(settings, key)
        named[_(_EXPORTED[key])] = value if isinstance(value, int) else str(value)
    sheets = [panel.data for panel in panels(lab).values() if panel]
    return [*sheets, Sheet(_("Settings"), list(named), [list(named.values())])]


def _note(lab: Lab) -> str:
    if lab.current.error and lab.current is not lab.rule:  # which shows it beside the field
        return explain(lab.current.error)
    if lab.bad_link:
        example = _("That link could not be used, so here is the example.")
        return sentences(example, explain(lab.bad_link))
    return ""
