"""Practice: a position drawn as the table would be, its answer, and how a set went."""

from pig import settings
from pig.app.advice import two_chances, what_to_aim_for, wrong_choices
from pig.app.drawing import Child, Drawing, Node, el, fact, progress
from pig.app.pictures import MOST_COINS, face, stacked_coins
from pig.app.sharing import share_report
from pig.game.characters import ANIMALS, HUMAN
from pig.records.grades import MOST_RETRIES
from pig.screens.practice.days import score_of, week_up_to
from pig.screens.practice.skill import skill
from pig.screens.practice.state import Practice, PuzzleSet
from pig.strategy.odds import Odds
from pig.strategy.puzzles import A_SET, Puzzle
from pig.strategy.tips import TIPS, holds_by_tips
from pig.text.messages import _, isolated, sentences
from pig.text.numbers import signed, weekday, whole
from pig.text.words import rules_and_goal, shown_name


def view(practice: Practice) -> Drawing:
    current = practice.current
    showing = current.at < len(current.puzzles)
    retries = [
        el(
            "button",
            face(player.character),
            _retry_label(shown_name(player.name, HUMAN), min(len(mistakes), MOST_RETRIES)),
            type="button",
            data_retry=n,
        )
        for n, (player, mistakes) in enumerate(practice.mistakes.items())
    ]
    nothing = _("There is nothing left to retry from that game. Here are today’s puzzles.")
    return {
        "#practice-title": {"text": _title(current)},
        "#practice-note": {"text": nothing if practice.nothing_to_retry else ""},
        "#practice-marks": {"children": _marks(current)},
        "#practice-progress": progress(practice.runner.progress),
        "#puzzle": {"hidden": True, "data-answer": None},
        **(_puzzle(practice, *current.puzzles[current.at]) if showing else {}),
        "#practice-result": {"hidden": not current.is_done},
        "#practice-score": {"text": _score(current) if current.is_done else ""},
        "#practice-misses": {"text": _misses(current) if current.is_done else ""},
        "#practice-tips": {"hidden": current.kind == "retry"},
        "#practice-tips ol": {"children": [el("li", _(tip)) for tip in TIPS]},
        "#practice-week": {"children": _week(practice)},
        "#practice-days": {"text": _what_follows(practice)},
        "#practice-earlier": {"hidden": not practice.unfinished_day or practice.runner.busy},
        "#practice-share": {"hidden": current.kind != "daily"},
        "#practice-shared": {"children": share_report(practice.shared)},
        "#practice-daily": {"hidden": not practice.is_out_of_date},
        "#retries": {"hidden": not retries or practice.runner.busy},  # a puzzle would push it away
        "#retries div": {"children": retries},
        **_progress(practice),
    }


def result_to_share(daily: PuzzleSet) -> str:
    """Write which answers were right, without giving the puzzles away."""
    marks = "".join("🟩" if right else "⬜" for right in daily.marks)
    line = _(
        "{app}, the puzzles for {date}: {right} of 5",
        app=_(settings.NAME),
        date=daily.date,
        right=sum(daily.marks),
    )
    return f"{line}\n{marks}"


def _progress(practice: Practice) -> Drawing:
    shown = practice.skill_shown
    if shown is None or practice.runner.busy:
        return {"#progress": {"hidden": True}}
    names = [shown_name(row.player.name, HUMAN) for row in practice.graded]
    chosen = practice.graded.index(shown)
    options = [el("option", name, value=index) for index, name in enumerate(names)]
    return {
        "#progress": {"hidden": False},
        "#whose-skill": {"children": options, "value": str(chosen)},
        "#skill": {"children": skill(isolated(names[chosen]), [*filter(None, shown.grades)])},
    }


def _title(current: PuzzleSet) -> str:
    if current.player:
        return _("Retry: {name}", name=isolated(shown_name(current.player.name, HUMAN)))
    return _("Today’s puzzles") if current.kind == "daily" else _("More puzzles")


def _retry_label(name: str, mistakes: int) -> str:
    return _("{name}: {count} to retry", name=isolated(name), count=mistakes)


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
    current, paused = practice.current, practice.pause.is_on
    answered, answer = not current.is_asking, puzzle.answer(odds)
    right = answered and current.marks[current.at]
    character = current.player.character if current.player else next(iter(ANIMALS))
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
        "#puzzle-why": {"children": [_answer(current)] if answered else _question(puzzle)},
        "#puzzle-chances": {"children": [two_chances(*puzzle.chances(odds))] if answered else []},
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
    for move in ("roll", "hold"):
        lit = not answered or move == answer
        drawing[f"#puzzle-{move}"] = {"aria-disabled": paused or answered, "data-allowed": lit}
    return drawing


def _score(current: PuzzleSet) -> str:
    return _("You got {right} of {all} right.", right=sum(current.marks), all=len(current.puzzles))


def _question(puzzle: Puzzle) -> list[Child]:
    """Ask it. A screen reader hears the position too."""
    position = _(
        "You have {mine}, your opponent has {theirs}, and the turn total is {total}.",
        mine=puzzle.mine,
        theirs=puzzle.theirs,
        total=puzzle.total,
    )
    return [el("span.unseen", position, " "), _("Roll or hold?")]


def _answer(current: PuzzleSet) -> str:
    """Say which move was better, and for a roll, the one total to aim for."""
    puzzle, odds = current.puzzles[current.at]
    is_a_hold = puzzle.answer(odds) == "hold"
    is_last = current.kind != "retry" and current.at == A_SET - 1
    is_tricky = is_last and holds_by_tips(*puzzle[:4]) != is_a_hold
    return sentences(
        _("Right!") if current.marks[current.at] else _("Not this time."),
        _("Holding was better.") if is_a_hold else _("Rolling was better."),
        "" if is_a_hold else what_to_aim_for(puzzle.state, odds),
        _("That was the tricky one.") if is_tricky else "",
    )


def _misses(current: PuzzleSet) -> str:
    wrong = [
        given for given, right in zip(current.answers, current.marks, strict=True) if not right
    ]
    return wrong_choices(holds=wrong.count("hold"), rolls=wrong.count("roll"))


def _week(practice: Practice) -> list[Node]:
    current = practice.current
    if not (current.kind == "daily" and current.is_done):
        return []
    days, odds = map(practice.stored_day, week_up_to(current.date)), current.puzzles[0][1]
    return [fact(weekday(d.id), whole(score_of(d, odds)) if d.answers else "–") for d in days]


def _what_follows(practice: Practice) -> str:
    if practice.current.kind == "retry":
        if not practice.has_more_to_retry:
            return _("You have no more mistakes to retry!")
        return _("Each mistake comes back until you get it right twice.")
    if practice.current.kind == "more":
        return ""
    if practice.is_out_of_date:
        return _("A new day has begun, with five new puzzles.")
    return _("There are five new puzzles tomorrow.")
