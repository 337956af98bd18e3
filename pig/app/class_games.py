"""What the Class screen and a lesson both do with class games: name them, and end them early."""

from pig.app.dialogs import Confirm, Question
from pig.app.session import Session
from pig.app.timers import Action
from pig.records.classes import CLASS_GAMES, ClassGame
from pig.records.kind import new_id
from pig.text.messages import _, isolated
from pig.text.numbers import date
from pig.text.words import side_by_side


def class_and_date(game: ClassGame) -> str:
    """Name a game by its class. One with no label is named after its first pupil."""
    label, names = isolated(game.label), game.state.names
    if not game.label:
        label = _("No names") if game.is_anonymous else _("{name}’s class", name=isolated(names[0]))
    return side_by_side(label, date(game.began))


def make_way(session: Session, then: Action) -> None:
    """Call `then` once no class game is under way. It asks before ending one that has begun."""
    game = session.store.under_way(CLASS_GAMES)
    if game and game.state.rounds[0].rolls:
        ask_to_end(session, game, then)
        return
    if game:
        session.store.delete(CLASS_GAMES, game.id)
    then()


def ask_to_end(session: Session, game: ClassGame, then: Action = lambda: None) -> None:
    store = session.store

    def unfinished() -> ClassGame | None:
        now = store.find(CLASS_GAMES, game.id)
        return None if now is None or CLASS_GAMES.is_finished(now) else now

    def end() -> None:
        if now := unfinished():
            ended = now._replace(state=now.state.end_early(), entered=(), revision=new_id())
            store.save(CLASS_GAMES, game.id, ended.changed_at(store.time(after=now.time)))
        then()

    detail = _(
        "{game}. The scores stay as they are, and the data is kept. "
        "Anyone still standing gets nothing for this round.",
        game=class_and_date(game),
    )
    question = Question(_("End the unfinished game now?"), detail, yes=_("End game"))
    session.show(Confirm(question, end, applies=unfinished))
