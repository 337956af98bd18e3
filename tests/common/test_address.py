import pytest

from pig.common.address import parse_address
from pig.strategy.rule_links import read_link
from tests.support.device import Device
from tests.support.rules import HEAD, link_to

MANGLINGS = {
    "from a web page": lambda link: link.replace("&", "&amp;"),
    "from two web pages": lambda link: link.replace("&", "&amp;amp;"),
    "encoded too": lambda link: link.replace("&", "&amp%3B"),
    "tracked": lambda link: link + "&utm_source=news&utm_medium=email",
    "tracked with a new query": lambda link: link + "?fbclid=IwAR0xAbCde",
    "in a sentence": lambda link: link + ").",
}


@pytest.mark.parametrize("mangle", MANGLINGS.values(), ids=MANGLINGS)
def test_every_screen_reads_a_mangled_link_as_the_clean_one(mangle):
    tab = Device().open()
    assert tab.go(mangle("#class?game=greedy-pig&rounds=3")).form.fields["rounds"] == "3"
    lab = tab.go(mangle("#lab?experiment=stop&hold=7&turns=0"))
    assert (lab.current.settings.hold, lab.bad_link) == (7, None)
    lesson = tab.go(mangle("#lesson/2/3"))
    assert (lesson.number, lesson.at, lesson.is_unknown) == ("2", 2, False)
    assert read_link(mangle(link_to(HEAD + "return True", "Ann"))) == (HEAD + "return True", "Ann")


def test_a_tracker_alone_is_no_request_for_a_new_class_game():
    room = Device().open().go("#class?rounds=3")
    room.session.go("#class?utm_source=news")
    assert room.form.fields["rounds"] == "3"


@pytest.mark.parametrize(
    ("link", "parts"),
    [
        ("", ("", (), {})),
        ("http://127.0.0.1/?lang=es#Rules/", ("rules", (), {})),
        ("#play/turn/eNoA_b-C&x=1", ("play", ("turn", "eNoA_b-C"), {"x": "1"})),
        ("#lab?A=Rule&rule=Return%20x.", ("lab", (), {"a": "rule", "rule": "Return x."})),
    ],
)
def test_the_parts_of_an_address(link, parts):
    assert parse_address(link) == parts
