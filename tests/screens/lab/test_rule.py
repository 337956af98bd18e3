import ast
import re
import sys
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pig
from pig.app.sharing import Shared
from pig.screens.lab.rule.draft import EXAMPLE_RULE, Draft
from pig.screens.lab.rule.editing import backspaces, new_line
from pig.strategy.rule.errors import RuleError
from pig.strategy.rule.running import NotAnAnswerError, compiled
from pig.strategy.rule_links import read_link
from pig.strategy.strategies import ARGUMENTS
from pig.text.messages import explain
from tests.support.device import Device
from tests.support.formats import compiled as compiled_catalogue
from tests.support.formats import speaking
from tests.support.rules import HEAD, SITE, address_of
from tests.support.sizes import examples


def marked(text, device=None, goal=12):
    tab = (device or Device()).open()
    lab = tab.go(f"#lab?experiment=rule&goal={goal}")
    lab.edit("rule", "rule", text)
    lab.rule.apply()
    tab.device.wait(200)
    return tab


def compile_rule(text):
    return compiled(text)[0]


def answer_of(rule, *position):
    """Even if it is a number, which the page refuses."""
    try:
        return rule(*position)
    except NotAnAnswerError as error:
        return error.args[0]


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("if mine > 5\n        return True", "Line 2: This line needs a colon"),
        ("if mine = 5:\n        return True", "Line 2: To compare two things"),
        ("turn_total >= 20", "Line 2: This line works out an answer"),
        ("if mine:\n        return True\n    # done", "Line 3: The rule ends with no answer"),
        ("return true", "Line 2: Write True in place of true"),
        (
            "x = 1\n    return 9 / (theirs - 3) > 1",
            "Line 3: This divides by zero when you have 0, they have 3",
        ),
        ("if mine:\n        x = 1\n    return x", "Line 4: A name here has no value yet"),
        ("x = 1\n  return x", "Line 3: Spaces at the start of this line: it needs 4"),
        (
            "if (mine > 5:\n        return True\n    return (0)",
            "Line 2: The ( on this line is never",
        ),
        ("x = min(1, 2\n    return x > 1", "Line 2: The ( on this line is never closed"),
        ("return 1)", "Line 2: This line has one ) too many"),
        ("x = [1, 2\n    return x > 1", "Line 2: The [ on this line is never closed. Put ]"),
        ("return 1]", "Line 2: This line has one ] too many"),
        ("return (mine > 5]", "Line 2: The ( on this line is never closed. Put )"),
        ("target = 20\n    return target + 5", "Line 3: This returns a number when you have 0"),
        ("target = 20\n    target + 5\n    return True", "Line 3: This line works out a number"),
        ("return turn_total > 9\n    x = 1", "Line 3: This line never runs"),
        (
            "if mine:\n        return 1\n    else:\n        return 0\n    return 1",
            "Line 6: This line never",
        ),
        ("return 5 € 3", "the character '€'"),
        ("while 1: return 1", "Line 2: A rule cannot use a while loop."),
        ('if mine > 9:\n        print("hold")', "Line 3: A rule cannot use print. To hold, write"),
        ('return turn_total >= "20"', "Line 2: 20 is a number, so take away the quotation marks"),
        ("return 1\nprint(hold(0, 0, 9))", "Line 3: The page asks the rule for its answers itself"),
        (
            "if mine:\n        return True\n    else:\n        pass",
            "Line 5: The rule ends with no answer",
        ),
        ("import os", "an import"),
        ("return ().__class__", "an attribute"),
        ("return hold(1, 2, 3)", "hold(…)"),
        ("return eval('1')", "eval(…)"),
        ("max = min\n    return max(1, 2)", "There is nothing called min"),
        ("return 9 ** 9 ** 9", "grows too large"),
        ("return 1 << 99", "cannot use <<"),
        ("return 'x' * 9", "To hold, write return True"),
        ("return f'{1}'", "f'…"),
        ("return their_total > 5", "nothing called their_total. You can use mine (your score)"),
        ("if hold >= 20: return 1", "nothing called hold. You can use mine"),
        ("return hold", "To hold, write return True"),
        ("hold()", "To hold, write return True"),
        ("return mni(1, 2)", "cannot use mni(…). It can use min, max"),
        ("return mine > 5 & theirs > 5", "both true, write and"),
        ("return pow(mine, 2) > 5", "For a power, write **"),
        ("return random.random() < 0.5", "same answer in the same position"),
        ("from random import choice", "same answer in the same position"),
        ("return self.limit > 5", "has no self"),
        ("return 1e13", "within ±1,000,000,000,000"),
        ("x = 9\n" + "    x *= x\n" * 30 + "    return x", "Line 6: A number here grows too large"),
        ("return " + "(" * 11 + "1" + ")" * 11, "too many parts"),
        ("return " + "-" * 99 + "1", "too many parts"),
        ("return " + "1+" * 300 + "1", "500 words and signs"),
    ],
    ids=lambda text: text[:20],
)
def test_an_error_gets_its_line_and_a_sentence(body, said):
    tab = marked(HEAD + body)
    assert said in tab.text("#rule-error")
    assert tab.shown["#rule"]["value"] == HEAD + body


@pytest.mark.parametrize(
    "text",
    [
        "",
        "@max\n" + HEAD + "return 1",
        "def f(a, b, c=max(1, 2)): return 1",
        HEAD + "return 1\n1 + 1",
    ],
)
def test_a_rule_is_one_plain_function_and_nothing_else(text):
    with pytest.raises(RuleError, match="one function"):
        compile_rule(text)


@pytest.mark.parametrize(
    "text",
    ["def hold（a，b，c）：\n\u3000return c ＞＝ ２０", "def hold(a، b، c):\n return c >= ٢٠ + ۰"],
)
def test_what_a_chinese_or_arabic_keyboard_types_is_understood(text):
    assert [compile_rule(text)(0, 0, total) for total in (19, 20)] == [False, True]


def test_what_a_word_processor_did_is_undone_and_annotations_are_not_run():
    text = "def f(a: print(1), b, c) -> bool:\r\n\t\u201cIt\u2019s mine\u201d\r\n"
    rule = compile_rule(
        text + "\u00a0\u00a0\u00a0\u00a0return c ≥ max(9, round(5, -10000000000)) \u2013 1"
    )
    assert (rule(0, 0, 7), rule(0, 0, 8)) == (False, True)


ATOMS = ["mine", "theirs", "turn_total", "x", "0", "7", "999999999999", "1e-300", "True", "17"]
FORMS = [f"({{}} {sign} {{}})" for sign in ("+", "*", "/", "//", "%", "**", "<", "or not")]
FORMS += ["round({}, {})", "int(max({}, -{}))", "({} if {} else 1)"]
EXPRESSIONS = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner),
)
NOISE = st.lists(
    st.sampled_from(
        [*"()[]{}:.,*-=#'\"\\\n\t x9", "\ud800", "lambda ", "for ", "if ", "f'", "return "]
    ),
    max_size=12,
)


@examples(600)
@given(st.lists(EXPRESSIONS, min_size=1, max_size=4), NOISE, st.integers(0, 300), st.booleans())
def test_any_text_is_refused_or_takes_few_steps_and_gives_a_small_number(lines, noise, at, mangle):
    text = HEAD + "x = 3\n" + "".join(f"    x = {line}\n" for line in lines) + "    return x"
    text = text[:at] + "".join(noise) + text[at:] if mangle else text
    with suppress(RuleError):
        rule, steps = compile_rule(text), []
        sys.setprofile(lambda *_: steps.append(1))
        try:
            with suppress(ArithmeticError, TypeError, UnboundLocalError):
                assert abs(answer_of(rule, 41, 49, 27) or 0) < 10**15
        finally:
            sys.setprofile(None)
        assert len(steps) < 2000


def mark_on_show(tab):
    own = tab.shown["#rule-mark"]["children"][0].children[1].children[0]
    return None if isinstance(own, str) else float(own.attributes["data-mark"])


def test_a_rule_is_marked_as_the_package_would_mark_it():
    tab = marked(HEAD + "return turn_total + 0 >= 4")
    first, second = (
        pig.match_odds("hold-at-4", "optimal", 12),
        pig.match_odds("optimal", "hold-at-4", 12),
    )
    assert mark_on_show(tab) == pytest.approx((first + 1 - second) / 2, abs=1e-12)
    assert (
        "who holds at 8" in tab.text("[data-panel=ladder] .panel .body").partition("This rule")[0]
    )
    tab.screen.edit("rule", "rule", HEAD + "return True")
    assert mark_on_show(tab) is None


HERS = HEAD + "return turn_total > 3"
VISITS = [
    "#lab?experiment=rule&goal=10",
    "#lab?experiment=match&goal=10&games=1",
    "#lab?experiment=match&a=rule",
    "#rules",
    address_of(HERS, "Ann", goal=10, games=1),
    f"#lab?experiment=match&goal=10&games=1&a=rule&rule={quote(HERS)}",
]
EDITS = [("a", "rule"), ("a", "hold-at"), ("a", "linked")]


@given(st.lists(st.sampled_from([*VISITS, *EDITS, "back", "reload"]), max_size=10))
def test_no_sequence_of_visits_changes_the_draft(steps):
    mine = HEAD + "return turn_total > 7"
    tab = marked(mine, goal=10)
    for step in steps:
        if step == "reload":
            address, tab = tab.address, tab.device.open()
            tab.go(address)
        elif step == "back":
            tab.go(tab.session.came_from)
        elif isinstance(step, str):
            tab.go(step)
        elif "experiment=match" in tab.address:
            tab.screen.edit("match", *step, apply=True)
        tab.device.wait(200, most_calls=5)
        assert Draft(tab.session.storage).rule == mine
    tab.go(VISITS[1]).edit("match", "a", "rule", apply=True)
    assert tab.text("#linked-rule") == mine


def test_a_link_opens_its_match_with_the_rule_in_view_and_it_can_be_made_mine():
    tab = marked(HEAD + "return 1")
    for address, label in ((VISITS[-1], "A rule from a link"), (VISITS[-2], "Ann’s rule")):
        lab = tab.go(address)
        tab.device.wait(200)
        assert (tab.text("#linked-label"), tab.text("#linked-rule")) == (label, HERS)
        assert tab.text("#linked-mark").startswith("Mark in Classic Pig to 10")
        assert lab.match.result.mark.chance == lab.match.result.exact.overall
        assert lab.match.result.exact.starting == pig.match_odds("hold-at-4", "optimal", 10)
    lab.match.make_mine()
    tab.agree()
    assert tab.go("#lab?experiment=rule").rule.text == HERS


def test_an_older_tab_takes_up_a_newer_draft_and_does_not_overwrite_it():
    older = marked(HEAD + "return 1")
    older.close()  # so that no word reaches it
    marked(HERS, older.device)
    older.screen.edit("rule", "rule", HEAD + "return 10")
    assert older.shown["#rule"]["value"] == Draft(older.session.storage).rule == HERS


def test_a_handed_in_link_is_plain_and_shows_wherever_it_was_cut():
    tab = marked(rule := HEAD + "return turn_total >= 15  # 到了就存分")
    assert tab.screen.rule.hand_in() is None
    tab.screen.edit("rule", "author", "李雷")
    assert tab.text("#hand-in-button") == "Hand in as 李雷"
    address = tab.screen.rule.hand_in()
    assert re.fullmatch(r"#lab/[\w-]+", address)
    assert read_link(SITE + address) == (rule, "李雷")
    for end in range(len("#lab/e"), len(address) - 4):
        with pytest.raises(ValueError, match="cut short"):
            read_link(SITE + address[:end])
    other = Device().open()
    other.go(address[:-9])
    assert "cut short" in other.text("#lab-note")
    other.go(address)
    assert other.text("#linked-label") == "李雷’s rule"


def test_hand_in_says_if_the_rule_has_an_error_even_if_it_was_never_checked():
    tab = marked(HERS)
    tab.screen.edit("rule", "author", "Ann")
    tab.screen.edit("rule", "rule", HEAD + "return 9 / theirs > 1")
    writing = tab.screen.rule
    writing.note_handed_in(Shared("copied", writing.hand_in()))
    tab.device.wait(0)
    assert "Your rule has an error" in tab.text("#author-error")


@pytest.mark.parametrize(
    ("body", "is_told"),
    [
        ("return turn_total < 20", True),
        ("if theirs >= 70:\n        return True\n    return turn_total < 20", True),
        ("return turn_total >= 20", False),
        ("return True", False),
    ],
)
def test_a_very_low_mark_says_if_true_and_false_swapped_would_do_better(body, is_told):
    tab = marked(HEAD + body, goal=100)
    assert ("swapped" in tab.text("#rule-described")) == is_told


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return turn_total >= 8", "holds at 8."),
        ("return turn_total == 8", "holds at 8, but rolls again if the total jumps to 9."),
        ("return 5 <= turn_total <= 7", "holds at 5, but rolls again if the total jumps to 8."),
        ("return False", "rolls for the win."),
    ],
)
def test_the_first_turn_is_described_as_it_is_played(body, said):
    assert marked(HEAD + body).text("#rule-described").startswith(f"At the start it {said}")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("def hold(c, p, o):\n    return c >= 5", "Start with def hold(mine, theirs, turn_total):"),
        ("def hold(self, mine, theirs, turn_total):\n    return True", "has no self"),
        ("class Me:\n    def hold(self, a, b, c):\n        return True", "inside a class"),
    ],
)
def test_the_editor_keeps_a_draft_with_another_first_line_and_gives_no_mark(text, said):
    tab = marked(text)
    assert said in tab.text("#rule-error")
    assert (tab.shown["#rule"]["value"], mark_on_show(tab)) == (text, None)


def test_other_names_cannot_be_handed_in_but_a_link_that_has_them_is_marked():
    tab = marked(text := "def hold(a, b, c):\n    return c >= 5")
    tab.screen.edit("rule", "author", "Ann")
    assert tab.screen.rule.hand_in() is None
    lab = tab.go(address_of(text, "Bo", goal=10, games=1))
    tab.device.wait(0)
    assert lab.match.result.exact.starting == pig.match_odds("hold-at-5", "optimal", 10)


@pytest.mark.parametrize("goal", ["", "abc", "5"])
def test_a_wrong_goal_takes_the_mark_and_its_maps_away_and_is_named_beside_its_field(goal):
    tab = marked(HERS)
    assert "Mark in Classic Pig to 12" in tab.text("#rule-mark")
    tab.screen.edit("rule", "goal", goal, apply=True)
    assert "from 10 to 200" in tab.text("#rule-goal-error")
    assert (mark_on_show(tab), tab.shown["[data-panel=rule-map]"]["hidden"]) == (None, True)


def test_every_line_of_the_starter_affects_its_mark_which_leaves_room_to_improve():
    edits = [("", ""), ("theirs > mine", "theirs > mine + 30"), ("15", "20"), ("8", "12")]
    tab, marks = marked(EXAMPLE_RULE, goal=100), []
    assert "not yet" in tab.text("#lab-rule .status")
    for old, new in edits:
        tab.screen.edit("rule", "rule", EXAMPLE_RULE.replace(old, new))
        tab.screen.rule.apply()
        tab.device.wait(0)
        marks.append(mark_on_show(tab))
    assert min(abs(mark - marks[0]) for mark in marks[1:]) > 0.005


def test_start_again_asks_and_then_clears_the_rule_and_the_name():
    tab = marked(HERS)
    tab.screen.edit("rule", "author", "Ann")
    tab.screen.rule.start_again()
    assert tab.shown["#rule"]["value"] == HERS
    tab.agree()
    assert (tab.shown["#rule"]["value"], tab.shown["#author"]["value"]) == (EXAMPLE_RULE, "")


def test_code_in_an_arabic_message_is_set_apart_with_its_own_digits():
    with speaking(compiled_catalogue("ar"), "ar"):
        swap, number = (
            explain(RuleError.because(code, given="=>", right=">=", mine=1, theirs=1, total=1))
            for code in ("instead", "number")
        )
    assert "\u2066>=\u2069" in swap
    assert "\u2066return turn_total >= 20\u2069" in number


MEANT = (
    HEAD
    + """limit = 20
    if theirs >= 80:
        limit = min(30, 100 - mine)
    elif mine > 50 and mine < 3 * theirs or not (mine == 99):
        limit = 4 ** 2 - 2 * (mine - 60)
    else:
        limit = limit + 1
    if turn_total >= limit: return True
    return False
"""
)


def follow(error, text):
    """Do just what the message says."""
    lines, blanks = text.split("\n"), error.blanks
    line = lines[blanks["line"] - 1]
    match error.code:
        case "instead":
            line = line.replace(blanks["given"], blanks["right"], 1)
        case "spaces" | "line-up":
            line = " " * blanks["spaces"] + line.lstrip()
        case "assign":
            line = line.replace("==", "=", 1)
        case "colon-before":
            line = line.replace(f" {blanks['word']}", f": {blanks['word']}")
        case "colon-instead":
            line = line.removesuffix(blanks["given"]) + ":"
        case "times":
            line = re.sub(r"(?<=\d)\(", "*(", line)
        case "colon":
            line += ":"
    lines[blanks["line"] - 1] = line
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("right", "typed"),
    [
        ("    else:", "        else:"),
        ("    else:", "else:"),
        ("    elif", "        elif"),
        ("    if theirs", "        if theirs"),
        ("    return False", "        return False"),
        ("    return False", "return False"),
        ("        limit = 4", "    limit = 4"),
        (">= limit", "=> limit"),
        ("limit = 20", "limit == 20"),
        ("limit = 4", "limit == 4"),
        ("min(", "Min("),
        ("limit: return", "limit return"),
        ("elif", "else if"),
        ("return False", "Return False"),
        ("else", "Else"),
        (" and ", " AND "),
        (" and ", " && "),
        ("80:", "80;"),
        ("80:", "80 then"),
        ("80:", "80 then:"),
        ("80:", "80 {"),
        ("elif mine", "else mine"),
        ("else:", "elif:"),
        ("and mine <", "and <"),
        ("3 * theirs", "3theirs"),
        ("2 * (mine", "2(mine"),
        ("limit = 20", "limit = 020"),
        ("limit = 20", "limit = 20 // my usual number"),
        ("turn_total >= limit", "turn-total >= limit"),
        ("return True", "return true"),
        ("if theirs", "if Theirs"),
        ("not (mine", "!(mine"),
        ("== 99", "is 99"),
        ("if turn_total", "if turn total"),
        ("80:", "80"),
        ("return True", "return = True"),
        ("limit = 20", "int limit = 20"),
    ],
)
def test_following_a_messages_advice_gives_the_rule_that_was_meant(right, typed):
    text = MEANT.replace(right, typed)
    with pytest.raises(RuleError) as caught:
        compile_rule(text)
    assert ast.dump(ast.parse(follow(caught.value, text))) == ast.dump(ast.parse(MEANT))


@given(
    st.sampled_from(["mine", "theirs", "turn_total", "limit", "min", "return", "True"]),
    st.sampled_from(
        ["their_total", "my_total", "hold", "roll", "total", "limt", "mines", "retrun"]
    ),
)
def test_no_message_offers_another_name_for_an_unknown_one(right, typed):
    head, body = MEANT.split("\n", 1)
    before, _right, after = body.rpartition(right)
    with pytest.raises(RuleError) as caught:
        compile_rule(f"{head}\n{before}{typed}{after}")
    assert "right" not in caught.value.blanks


COMMENTS = st.sampled_from(
    ["", "  # “so”", "  # a\u2028    return 7", "  # a\x0c\x85    return 7", "  # it's"]
)


@examples(600)
@given(
    st.lists(st.tuples(EXPRESSIONS, COMMENTS), min_size=1, max_size=3), st.permutations(ARGUMENTS)
)
def test_an_accepted_rule_agrees_with_plain_python(lines, arguments):
    text = f'K = 2 ** 3\ndef hold({", ".join(arguments)}):\n    """Says “hold”"""\n    x = K\n'
    text += "".join(f"    x = {line}{comment}\n" for line, comment in lines) + "    return x"
    try:
        ours = answer_of(compile_rule(text), 41, 49, 27)
    except RuleError as error:
        assert error.code in ("deep", "long")
    except (ArithmeticError, TypeError):
        pass  # the page says so, and gives no mark
    else:
        exec(text.replace("round(", "bounded_round("), scope := {"bounded_round": bounded_round})
        assert ours == scope["hold"](mine=41, theirs=49, turn_total=27)


def bounded_round(value, places):
    """Python's own, except where that would take hours to give 0."""
    return round(value, max(places, -1000))


def test_round_keeps_every_place_and_a_rule_cannot_call_itself():
    assert answer_of(compile_rule(HEAD + "return round(1 / 3, 17)"), 0, 0, 2) == round(1 / 3, 17)
    for text in ("def max(a, b, c): return max(a, b, c)", "X = 1 / 0\n" + HEAD + "return X"):
        with pytest.raises(RuleError):
            compile_rule(text)


def test_the_editor_keeps_indentation():
    assert [new_line(text) for text in ("def f():  # x", "a\n    x = 1", "        return 1")] == [
        "\n    "
    ] * 3
    assert [backspaces(text) for text in ("a\n        ", "a\n      ", "a\n    x", "a\n")] == [
        4,
        2,
        1,
        1,
    ]
