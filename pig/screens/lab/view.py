"""The Lab's screen: its tabs, the open experiment's form, and its panels."""

from pig.app.drawing import Drawing
from pig.app.panel import Panel, draw_panel
from pig.app.sheet import Cell, Sheet
from pig.screens.lab import contest_view, match_view, policy_view, stop_view
from pig.screens.lab.settings import Settings
from pig.screens.lab.state import Lab
from pig.strategy.strategies import KEEP_PACE, MY_RULE
from pig.text.messages import _, explain, sentences
from pig.text.numbers import whole


def view(lab: Lab) -> Drawing:
    current, form = lab.current, f"#lab-{lab.current.name}"
    revealed = current.settings.reveal
    uses_keep_pace = KEEP_PACE in (current.settings.a, current.settings.b)
    drawing: Drawing = {
        "nav [data-nav=lab]": {"href": current.settings.link},
        "#reveal": {
            "text": _("Hide answers") if revealed else _("Reveal"),
            "class": None if revealed else "gold",
        },
        "#about-keep-pace": {"hidden": not revealed or not uses_keep_pace},
        "#lab-foot": {"hidden": current is lab.contest},
        "#lab-export": {"aria-disabled": current.runner.busy or not current.has_results},
        "#lab-note": {"text": _note(lab)},
    }
    for name, experiment in lab.experiments.items():
        is_open = experiment is current
        drawing[f"[data-tab={name}]"] = {"aria-current": is_open, "href": experiment.settings.link}
        drawing[f"#lab-{name}"] = {
            "hidden": not is_open,
            "data-busy": experiment.runner.busy,
            "data-rule": experiment.settings.a == MY_RULE,
        }
    for field, text in current.form.items():
        drawing[f"{form} [name={field}]"] = {"value": text}
    drawing |= {
        f"{form} progress": {"value": current.runner.progress or 0},
        f"{form} [data-halt]": {"aria-disabled": not current.runner.busy},
        f"{form} .status": {"text": _status(lab)},
    }
    for name, panel in panels(lab).items():
        drawing |= draw_panel(name, panel, table_open=name in lab.open_tables)
    return drawing | _particulars(lab)


def panels(lab: Lab) -> dict[str, Panel | None]:
    """The open experiment's, with None for each that has nothing to show."""
    if lab.current is lab.stop:
        found = stop_view.panels(lab.stop)
    elif lab.current is lab.contest:
        found = contest_view.panels(lab.contest)
    else:
        found = (
            match_view.panels(lab.match)
            if lab.current is lab.match
            else policy_view.panels(lab.map)
        )
    if not lab.current.has_results:
        return dict.fromkeys(found)
    if lab.only is not None:
        found = {name: panel if name in lab.only else None for name, panel in found.items()}
    return found


def workbook(lab: Lab) -> list[Sheet]:
    """List the sheets to export: each table on show, and the settings. None while it runs."""
    sheets = [panel.data for panel in panels(lab).values() if panel]
    if lab.current.runner.busy or not sheets:
        return []
    named = _named_settings(lab.current.settings)
    return [*sheets, Sheet(_("Settings"), list(named), [list(named.values())])]


def _named_settings(settings: Settings) -> dict[str, Cell]:
    named: dict[str, Cell] = {_("Rule set"): _(settings.rule_set.name)}
    if settings.experiment == "stop":
        return named | {_("Chosen hold point"): settings.hold, _("Seed"): settings.seed}
    named[_("Goal")] = settings.goal
    if settings.experiment == "contest":
        return named
    if settings.experiment == "map":
        return named | {_("Chosen opponent’s score"): settings.theirs}
    strategies = {_("Strategy A"): str(settings.a), _("Strategy B"): str(settings.b)}
    return named | strategies | {_("Seed"): settings.seed}


def _particulars(lab: Lab) -> Drawing:
    if lab.current is lab.stop:
        return {"#stop-value": {"text": whole(lab.stop.settings.hold)}}
    if lab.current is lab.match:
        return match_view.editor(lab.match)
    if lab.current is lab.contest:
        return contest_view.controls(lab.contest)
    return policy_view.position(lab.map)


def _note(lab: Lab) -> str:
    if lab.current.error:
        return explain(lab.current.error)
    if lab.bad_link and lab.current.settings.a == MY_RULE:
        return sentences(explain(lab.bad_link), _("The editor shows your own rule instead."))
    if lab.bad_link:
        example = _("That link could not be used, so here is the example.")
        return sentences(example, explain(lab.bad_link))
    return ""


def _status(lab: Lab) -> str:
    if lab.current.ending == "stopped":
        return _("Stopped.")
    if lab.current is lab.contest:
        return contest_view.status(lab.contest) if lab.contest.has_results else ""
    if lab.current is lab.match and not lab.match.has_results and not lab.match.error:
        return _("The rule has changed. Check it to see how it does.")
    if lab.current.ending is None or lab.current is lab.map:
        return ""
    return (
        stop_view.status(lab.stop.trial)
        if lab.current is lab.stop
        else match_view.status(lab.match)
    )
