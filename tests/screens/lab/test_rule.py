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
from tests.support.device import Device
from tests.support.sizes import examples

HEAD = "def hold(mine, theirs, turn_total):\n    "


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
        ("if mine:\n        return True", "Line 3: The rule ends with no answer when you have 0"),
        ("return true", "Line 2: There is nothing called true"),
        (
            "x = 1\n    return 9 / (theirs - 3)",
            "Line 3: This divides by zero when you have 0, they have 3",
        ),
        ("if mine:\n        x = 1\n    return x", "Line 4: A name here has no value yet"),
        ("x = 1\n  return x", "Line 3: The spaces"),
        ("return (1", "Line 2: A bracket"),
        ("return 5 € 3", "the character '€'"),
        ("while 1: return 1", "does not run a while loop. For all of Python, use the pig package."),
        ("import os", "an import"),
        ("return ().__class__", "an attribute"),
        ("return hold(1, 2, 3)", "hold(…)"),
        ("return eval('1')", "eval(…)"),
        ("max = min\n    return max(1, 2)", "nothing called min"),
        ("return 9 ** 9 ** 9", "a power"),
        ("return 1 << 99", "the sign <<"),
        ("return 'x' * 9", "text in quotes"),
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
        HEAD + "return 1\nprint(1)",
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
    text = "def max(a: print(1), b, c) -> bool:\r\n\t\u201cIt\u2019s mine\u201d\r\n"
    rule = compile_rule(
        text + "\u00a0\u00a0\u00a0\u00a0return c ≥ max(9, round(5, -10000000000)) \u2013 1"
    )
    assert (rule(0, 0, 7), rule(0, 0, 8)) == (False, True)


ATOMS = ["mine", "theirs", "turn_total", "x", "0", "7", "999999999999", "1e-300", "True"]
FORMS = [f"({{}} {sign} {{}})" for sign in ("+", "*", "/", "//", "%", "<", "or not")]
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
    assert "who holds at 8" in tab.text("[data-panel=ladder] .panel .body").partition("My rule")[0]
    assert tab.text("[data-panel=slips] .panel .body").startswith("At 0 to 0, it holds")


def test_a_draft_outlives_a_reload_and_someone_elses_link():
    tab = marked(HEAD + "return 1")
    tab.screen.edit("match", "rule", "my draft")
    assert marked(HEAD + "return 2", tab.device).screen.match.form["rule"] == HEAD + "return 2"
    for linked in (HEAD + "return 1", ""):
        assert marked(linked, tab.device).screen.match.form["rule"] == "my draft"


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
