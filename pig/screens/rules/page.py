"""Binds the Rules screen to the page. It has nothing to press, and nothing to remember."""

from pig.app.drawing import Drawing
from pig.app.session import ScreenState, Session
from pig.screens.rules.view import view
from pig.web.page import Page


class RulesPage(Page):
    def __init__(self, session: Session) -> None:
        self.state = ScreenState(session)

    def draw(self) -> Drawing:
        return view(self.state)


PAGE = RulesPage
