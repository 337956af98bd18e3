"""Practice: a position drawn as the table would be, its answer, and how a set went."""

from pig.app.drawing import Drawing, Node, el, progress
from pig.app.pictures import MOST_COINS, face, stacked_coins
from pig.app.reasons import why
from pig.app.sharing import share_report
from pig.game.characters import ANIMALS
from pig.game.turns import new_game
from pig.screens.practice.state import Practice, PuzzleSet
from pig.strategy.odds import Odds
from pig.strategy.puzzles import Puzzle
from pig.text.messages import _, isolated, ngettext, sentences
from pig.text.numbers import percents, signed, whole
from pig.text.words import rules_and_goal


def view(practice: Practice) -> Drawing:
    current = practice.current
    showing = current.at < len(current.puzzles)
    retries = [
        el(
            "button",
            face(player.character),
            _retry_label(player.name, len(mistakes)),
            type="button",
            data_retry=n,
        )
        for n, (player, mistakes) in enumerate(practice.mistakes.items())
    ]
    nothing = _("There is nothing left to retry from that game. Here is today’s practice.")
    return {
        "#practice-title": {"text": _title(current)},
        "#practice-note": {"text": nothing if practice.nothing_to_retry else ""},
        "#practice-marks": {"children": _marks(current)},
        "#practice-progress": progress(practice.runner.progress),
        "#puzzle": {"hidden": True, "data-answer": None},
        **(_puzzle(practice, *current.puzzles[current.at]) if showing else {}),
        "#practice-result": {"hidden": not current.is_done},
        "#practice-score": {"text": _score(current) if current.is_done else ""},
        "#practice-days": {"text": _days(practice)},
        "#practice-share": {"hidden": current.kind != "daily"},
        "#practice-shared": {"children": share_report(practice.shared)},
        "#practice-daily": {"hidden": current.kind == "daily"},
        "#retries": {"hidden": not retries or practice.runner.busy},  # a puzzle would push it away
        "#retries div": {"children": retries},
    }


def result_to_share(daily: PuzzleSet) -> str:
    """Which were right, and nothing of the positions or the moves."""
    marks = "".join("🟩" if right else "⬜" for right in daily.marks)
    line = _(
        "Pig Dice, the daily five for {date}: {right} of 5", date=daily.date, right=sum(daily.marks)
    )
    return f"{line}\n{marks}"


def _title(current: PuzzleSet) -> str:
    if current.player:
        return _("Retry: {name}", name=isolated(current.player.name))
    return _("The daily five") if current.kind == "daily" else _("More puzzles")


def _retry_label(name: str, mistakes: int) -> str:
    return ngettext(
        "{name}: {count} position", "{name}: {count} positions", mistakes, name=isolated(name)
    )


def _marks(current: PuzzleSet) -> list[Node]:
    right, wrong = (
        el("li.right", "✓", aria_label=_("Right")),
        el("li.wrong", "✗", aria_label=_("Wrong")),
    )
    marks = [right if mark else wrong for mark in current.marks]
    to_come = range(len(marks), len(current.puzzles))
    return marks + [
        el("li", whole(n + 1), aria_current="step" if n == current.at else None) for n in to_come
    ]


def _puzzle(practice: Practice, puzzle: Puzzle, odds: Odds) -> Drawing:
    current, paused = practice.current, practice.pause.ignores_all
    answered, answer = not current.is_asking, puzzle.answer(odds)
    right = answered and current.marks[current.at]
    roll, hold = percents(*puzzle.chances(odds)) if answered else ("", "")
    character = current.player.character if current.player else next(iter(ANIMALS))
    state = new_game(["A", "B"], puzzle.goal, puzzle.rules)
    state = state._replace(scores=(puzzle.mine, puzzle.theirs), turn_total=puzzle.total)
    verdict = sentences(_("Right!") if right else _("Not this time."), why(answer == "hold", state))
    drawing: Drawing = {
        "#puzzle": {
            "hidden": False,
            "data-mine": puzzle.mine,
            "data-theirs": puzzle.theirs,
            "data-total": puzzle.total,
            "data-answer": answer if answered else None,
        },
        "#puzzle-about": {"text": rules_and_goal(puzzle.rules, puzzle.goal)},
        "#puzzle-face": {
            "children": [face(character, ("oops", "winner")[right] if answered else "tense")]
        },
        "#puzzle-total": {"text": whole(puzzle.total)},
        "#puzzle-pile path": {"d": stacked_coins(min(puzzle.total, MOST_COINS))},
        "#puzzle-why": {"text": verdict if answered else _("Roll or hold?")},
        "#puzzle-next": {
            "hidden": not answered,
            "aria-disabled": paused or not answered,
            "data-allowed": True,
        },
        "#puzzle-mine .portrait": {"children": [face(character)]},
        "#puzzle-mine .risk": {"text": signed(puzzle.total)},
        "#puzzle-mine .hatched": {"--share": (puzzle.mine + puzzle.total) / puzzle.goal},
    }
    for side, score in (("mine", puzzle.mine), ("theirs", puzzle.theirs)):
        drawing[f"#puzzle-{side} .score"] = {"text": whole(score)}
        drawing[f"#puzzle-{side} .banked"] = {"--share": score / puzzle.goal}
    for move, chance in (("roll", roll), ("hold", hold)):
        lit = not answered or move == answer
        drawing[f"#puzzle-{move}"] = {"aria-disabled": paused or answered, "data-allowed": lit}
        drawing[f"#puzzle-{move} small"] = {
            "text": chance and " " + _("{chance} to win", chance=chance)
        }
    return drawing


def _score(current: PuzzleSet) -> str:
    return _("You got {right} of {all} right.", right=sum(current.marks), all=len(current.puzzles))


def _days(practice: Practice) -> str:
    if practice.current.kind == "retry":
        return _("Each position comes back until you have got it right twice.")
    if practice.current.kind == "more":
        return ""
    days = ngettext(
        "You have practised on {count} day.",
        "You have practised on {count} days.",
        practice.days_played,
    )
    return sentences(days, _("There are five new ones tomorrow."))
