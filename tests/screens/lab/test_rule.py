import ast
import re
import sys
from contextlib import suppress
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pig
from pig.screens.lab.editing import backspaces, new_line
from pig.strategy.rule.errors import RuleError
from pig.strategy.rule.running import compile_rule
from pig.strategy.rule_links import read_link
from pig.strategy.strategies import ARGUMENTS
from tests.support.device import Device
from tests.support.rules import HEAD, address_of, settings_in
from tests.support.sizes import examples


def marked(text, device=None):
    tab = (device or Device()).open()
    tab.go(f"#lab?experiment=match&goal=12&games=5&a=rule&rule={quote(text)}")
    tab.device.wait(200)
    return tab


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("if mine > 5\n        return True", "Line 2: This line needs a colon"),
        ("if mine = 5:\n        return True", "Line 2: To compare two things"),
        ("turn_total >= 20", "Line 2: This works something out"),
        ("if mine:\n        return True\n    # done", "Line 3: The rule ends with no answer"),
        ("return true", "Line 2: Write True in place of true"),
        (
            "x = 1\n    return 9 / (theirs - 3)",
            "Line 3: This divides by zero when you have 0, they have 3",
        ),
        ("if mine:\n        x = 1\n    return x", "Line 4: A name here has no value yet"),
        ("x = 1\n  return x", "Line 3: This line should start with 4 spaces"),
        ("return (1", "Line 2: A bracket"),
        ("return 5 € 3", "the character '€'"),
        ("while 1: return 1", "does not run a while loop. For all of Python, use the pig package."),
        ("return 1\nprint(hold(0, 0, 9))", "Line 3: The page asks the rule for its answers itself"),
        (
            "if mine:\n        return True\n    else:\n        pass",
            "Line 5: The rule ends with no answer",
        ),
        ("import os", "an import"),
        ("return ().__class__", "an attribute"),
        ("return hold(1, 2, 3)", "hold(…)"),
        ("return eval('1')", "eval(…)"),
        ("max = min\n    return max(1, 2)", "Write mine in place of min"),
        ("return 9 ** 9 ** 9", "grows too large"),
        ("return 1 << 99", "the sign <<"),
        ("return 'x' * 9", "Return True to hold"),
        ("return f'{1}'", "f'{…"),
        ("return 1e13", "within ±1,000,000,000,000"),
        ("x = 9\n" + "    x *= x\n" * 30 + "    return x", "Line 6: A number here grows too large"),
        ("return " + "(" * 11 + "1" + ")" * 11, "nested too deeply"),
        ("return " + "-" * 99 + "1", "nested too deeply"),
        ("return " + "1+" * 300 + "1", "500 words and signs"),
    ],
    ids=lambda text: text[:20],
)
def test_an_error_gets_its_line_and_a_sentence(body, said):
    tab = marked(HEAD + body)
    assert said in tab.text("#rule-error")
    assert tab.shown["#lab-match [name=rule]"]["value"] == HEAD + body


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
                assert abs(rule(41, 49, 27) or 0) < 10**15
        finally:
            sys.setprofile(None)
        assert len(steps) < 2000


def test_a_rule_is_marked_as_the_package_would_mark_it():
    tab = marked(HEAD + "return turn_total + 0 >= 4")
    answer = tab.shown["[data-panel=exact] .panel .body"]["children"][0]
    assert float(answer.attributes["data-exact"]) == pig.match_odds("hold-at-4", "optimal", 12)
    assert (
        "who holds at 8" in tab.text("[data-panel=ladder] .panel .body").partition("This rule")[0]
    )
    assert tab.text("[data-panel=slips] .panel .body").startswith("When ")


def test_a_link_shows_its_own_rule_and_never_replaces_mine():
    tab, hers = marked(""), address_of(HEAD + "return turn_total > 3", "Ann", goal=12, games=5)
    assert "holds no rule" in tab.text("#lab-note")
    lab = tab.screen
    lab.edit("match", "rule", HEAD + "return 1")
    for _ in range(2):
        tab.go(hers)
        tab.device.wait(200)
        assert (tab.text("#rule-label"), tab.address) == ("Ann’s rule", hers)
        assert tab.text("#rule-described").startswith("At the start it holds at 4.")
        lab.edit("match", "rule", HEAD + "return 2")
        assert tab.text("#rule-label") == "Ann’s rule, with your changes"
        assert (tab.shown["[data-panel=ladder]"]["hidden"], "code=" in tab.address) == (True, False)
    lab.match.back_to_mine()
    tab.device.wait(1000)
    again = tab.device.open()
    assert again.go(tab.address).match.form["rule"] == HEAD + "return 1"
    assert again.shown["#rule-visiting"]["hidden"]


def test_a_handed_in_link_is_short_and_shows_wherever_it_was_cut():
    comments = "".join(
        f"    # {''.join(chr(0x4E00 + 37 * n + 701 * line) for n in range(25))}\n"
        for line in range(12)
    )
    tab = marked("")
    match = tab.screen.match
    tab.screen.edit(
        "match", "rule", rule := HEAD + "x = 1\n" + comments + "    return turn_total >= 15"
    )
    assert match.hand_in() is None
    tab.screen.edit("match", "author", "李雷")
    link = match.hand_in()
    assert (len(link) < 1900, read_link(link)) == (True, (rule, "李雷"))
    for end in range(link.index("a=rule") + len("a=rule"), len(link)):
        settings, error = settings_in(link[:end])
        assert settings.rule == rule or "cut short" in str(error)


def test_a_rule_that_has_true_and_false_swapped_is_asked_about():
    tab = Device().open().with_odds(40)
    for sign, asked in (("<", True), (">=", False)):
        tab.go(address_of(HEAD + f"return turn_total {sign} 20", goal=40, games=5))
        tab.device.wait(200)
        assert ("Was True meant to roll?" in tab.text("#rule-described")) == asked


def test_each_piece_of_advice_differs_and_has_a_figure():
    tab = Device().open().with_odds()
    tab.go(address_of(HEAD + "return turn_total >= 15", games=1))
    tab.device.wait(200)
    advice = [
        line.text for line in tab.shown["[data-panel=slips] .panel .body"]["children"][0].children
    ]
    assert len({line.partition(".")[0] for line in advice}) == len(advice) > 2
    assert not any("about 0.0 " in line for line in advice)


def test_choosing_my_rule_opens_against_hold_at_20():
    lab = Device().open().go("#lab?experiment=match&goal=12")
    lab.edit("match", "a", "rule", apply=True)
    assert str(lab.match.settings.b) == "hold-at-20"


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
        ("min(", "mni("),
        ("min(", "Min("),
        ("return False", "retrun(False)"),
        ("return False", "retrun False"),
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
        ("return True", "return hold"),
        ("return False", "return Roll"),
        ("not (mine", "!(mine"),
        ("== 99", "is 99"),
        ("if turn_total", "if turn total"),
        ("limit + 1", "limt + 1"),
        ("4 ** 2", "4 ^ 2"),
        ("80:", "80"),
    ],
)
def test_following_a_messages_advice_gives_the_rule_that_was_meant(right, typed):
    text = MEANT.replace(right, typed)
    with pytest.raises(RuleError) as caught:
        compile_rule(text)
    assert ast.dump(ast.parse(follow(caught.value, text))) == ast.dump(ast.parse(MEANT))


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
        ours = compile_rule(text)(41, 49, 27)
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
    assert compile_rule(HEAD + "return round(1 / 3, 17)")(0, 0, 2) == round(1 / 3, 17)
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
