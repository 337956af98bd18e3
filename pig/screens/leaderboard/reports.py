"""What an export, an import or a deletion did, in words."""

from pig import settings
from pig.common.wording import Called
from pig.records.backup import Contents, Exported
from pig.records.classes import SAVED_CLASSES
from pig.records.importing import Import
from pig.records.save_error import SaveError
from pig.screens.leaderboard.records import Report
from pig.text.messages import _, explain, fill, isolated, ngettext, sentences
from pig.text.words import listing, shown_name

_MOST_NAMED, _LONGEST_PART = 8, 30


def report(result: Report | None) -> str:
    match result:
        case SaveError():
            return sentences(_("Nothing was imported from that file."), explain(result))
        case Import():
            return _imported(result)
        case Exported():
            return _exported(result)
        case "deleted":
            return _("All records are deleted.")
        case "not saved":
            return _("The backup was not saved.")
    return ""


def things_in(contents: Contents) -> list[str]:
    """Name each sort of thing, with how many there are."""
    in_order = sorted(contents, key=lambda called: (not called.many, -contents[called], called))
    return [_in_words(called, contents[called]) for called in in_order]


def _in_words(called: Called, count: int) -> str:
    one, many, name = called
    return ngettext(one, many, count) if many else _(one, name=isolated(name))


def _few(names: list[str]) -> list[str]:
    more = len(names) - _MOST_NAMED
    others = [ngettext("{count} other", "{count} others", more)] if more > 0 else []
    return [*map(isolated, names[:_MOST_NAMED]), *others]


def _told(message: str, contents: Contents) -> str:
    return fill(message, things=listing(things_in(contents))) if contents else ""


def _exported(exported: Exported) -> str:
    left_out = ngettext(
        "{count} damaged game is not in the backup, but is still here.",
        "{count} damaged games are not in the backup, but are still here.",
        exported.damaged,
    )
    done = _told(_("Exported {things}."), exported.contents) or _("The backup is empty.")
    return sentences(done, left_out if exported.damaged else "")


def _imported(result: Import) -> str:
    players = [shown_name(name, kind) for name, kind in result.players]
    added = {called.name for called in result.added}
    relabelled = [
        _(
            "There was already a class {old}, so the new one is {new}.",
            old=isolated(saved.label),
            new=isolated(label),
        )
        for saved in result.backup.records[SAVED_CLASSES]
        if (label := result.labels[saved.id]) != saved.label and label in added
    ]
    unknown = _(
        "Left out, because this version of {app} does not know it: {parts}.",
        app=_(settings.NAME),
        parts=listing(_few([name[:_LONGEST_PART] for name in result.backup.unknown])),
    )
    endings = ngettext(
        "{count} finished game was left out, because it went differently on this device.",
        "{count} finished games were left out, because they went differently on this device.",
        result.endings_left_out,
    )
    return sentences(
        _told(_("Added {things}."), result.added),
        _("Their players: {names}.", names=listing(_few(players))) if players else "",
        *relabelled,
        _told(_("Brought up to date: {things}."), result.moved_on),
        "" if result.added or result.moved_on else _("Nothing new to add."),
        _told(_("Already here: {things}."), result.known),
        _told(_("Different in the file, and left as it is here: {things}."), result.differed),
        _told(
            _("Left out: {things}. Finish or leave your current game, then import the file again."),
            result.left_out,
        ),
        endings if result.endings_left_out else "",
        unknown if result.backup.unknown else "",
    )
