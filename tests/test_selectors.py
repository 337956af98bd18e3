"""What the code names is in the real markup. Every drawing in a logic test is checked too."""

import ast
import re

import pytest

from pig.app.drawing import el
from pig.bundle.runtime import package_files
from pig.game.setup import SetupError
from pig.screens import SCREENS
from pig.screens.setup import view as setup_view
from pig.screens.setup.state import Typed
from tests.support.markup import check_selectors, whole_page

TAKE_AN_ID = {"by_id", "listen", "on", "on_click", "on_submit", "on_data_click"}


def ids_named_in(source):
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Name(name), [ast.Constant(str(text)), *_]) if name in TAKE_AN_ID:
                yield text
            case ast.Constant(str(text)) if found := re.match(r"#([a-z-]*[a-z])($| )", text):
                yield found[1]


def test_every_id_in_the_code_is_in_the_markup():
    """This reaches the branches that no test draws, and each page's listeners."""
    known = set(re.findall(r'\bid="([\w-]+)"', whole_page()))
    known |= {screen.name for screen in SCREENS}  # addresses look like selectors
    named = {
        (p, name) for p, source in package_files("py").items() for name in ids_named_in(source)
    }
    assert len(named) > 200
    assert [(path, name) for path, name in named if name not in known] == []


@pytest.mark.parametrize("selector", ["#headlnie", "#seats .scroe", "#roll spam"])
def test_a_misspelt_selector_is_caught(selector):
    seats = {"#seats": {"children": [el("li", el("span.score"))]}, "#seats .score": {"text": 1}}
    check_selectors(seats)
    with pytest.raises(AssertionError, match="not in the page"):
        check_selectors(seats | {selector: {"text": "Oink"}})


def test_the_setup_forms_errors_have_their_places():
    error = SetupError.because("no-names").at("name", 7)
    drawing = check_selectors(setup_view.errors(error, Typed([""] * 8, ["human"] * 8)))
    assert "#players li:nth-child(8) .error" in drawing
