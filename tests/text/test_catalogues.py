"""The catalogues. Only --slow insists that they are whole and current: see docs/languages.md."""

import re
import shutil
from string import Formatter

import pytest

from pig.bundle.languages import CATALOGUES
from pig.bundle.refresh import read, refresh, template
from pig.text.messages import ngettext
from tests.support.device import Device
from tests.support.formats import compiled, forms, speaking

CODES = sorted(path.stem for path in CATALOGUES.glob("*.po"))
# The glossary's words, as far as they stay the same in every sentence.
GLOSSARY = {
    r"\bturn total": {
        "es": "total(es)? del turno",
        "fr": "tota(l|ux) du tour",
        "ar": "(مجموع|مجاميع) الدور",
        "zh_Hans": "回合分",
    },
    r"\bbusts?\b": {"es": "pifia", "fr": "raté", "ar": "إخفاق", "zh_Hans": "爆掉"},
    r"\bhold(s|ing)?\b|\bheld\b": {"es": "guard", "fr": "gard", "ar": "دّخ|حدّ", "zh_Hans": "存分"},
    r"^roll\b(?![- ]off| to see)": {"es": "tira", "fr": "lance", "ar": "رمي", "zh_Hans": "掷"},
}
OTHER_SENSES = re.compile(r"(line|box|It|page|column|link) holds?|hold-at|def hold|choice, \{hold")

# Buttons, fields and screens that other messages tell people to use.
LABELS = ("Undo", "Leaderboard", "Export backup", "Import backup", "New class game", "Run")
LABELS += ("Check my rule", "Write a rule", "Hand in", "Pupils who played", "Several pupils")


@pytest.fixture(scope="module")
def source():
    return template()


def blanks(text):
    return {field[1:] for field in Formatter().parse(text) if field[1] is not None}


def faults(catalogue, source):
    ours, theirs = ({m.id for m in messages if m.id} for messages in (source, catalogue))
    found = [("missing", id_) for id_ in ours - theirs] + [("stale", id_) for id_ in theirs - ours]
    for message in filter(lambda message: message.id, catalogue):
        translations = forms(message.string)
        needed = catalogue.num_plurals if message.pluralizable else 1
        if message.fuzzy or len(translations) != needed or not all(translations):
            found.append(("unfinished", message.id))
            continue
        wanted = blanks(forms(message.id)[-1])
        in_words = blanks("{count}" * message.pluralizable)  # as in "two games"
        if not all(wanted - in_words <= blanks(text) <= wanted for text in translations) or (
            blanks(translations[-1]) != wanted
        ):
            found.append(("blanks", message.id))
    return found


@pytest.mark.parametrize("code", CODES)
def test_no_translation_has_other_blanks_than_its_english(code, source):
    catalogue = read(CATALOGUES / f"{code}.po")
    assert [fault for fault in faults(catalogue, source) if fault[0] == "blanks"] == []
    assert catalogue["ltr"].string in ("ltr", "rtl", "")


@pytest.mark.slow
@pytest.mark.parametrize("code", CODES)
def test_no_message_is_missing_or_stale(code, source):
    assert faults(read(CATALOGUES / f"{code}.po"), source) == []


@pytest.mark.slow
def test_each_kind_of_fault_is_found_and_a_refresh_keeps_the_rest(source, tmp_path):
    path = shutil.copy(CATALOGUES / "es.po", tmp_path / "es.po")
    text = path.read_text("utf-8").replace('msgid "Rematch"', 'msgid "A rematch"')
    path.write_text(text.replace('"Guardar {total}"', '"Guardar {totales}"'), "utf-8")
    broken = ("blanks", "Hold {total}")
    assert faults(read(path), source) == [("missing", "Rematch"), ("stale", "A rematch"), broken]
    refresh(["de"], tmp_path)
    assert faults(read(path), source) == [("unfinished", "Rematch"), broken]
    assert {kind for kind, _id in faults(read(tmp_path / "de.po"), source)} == {"unfinished"}


@pytest.mark.slow
@pytest.mark.parametrize("english", GLOSSARY)
def test_one_word_for_each_idea(english):
    for code, word in GLOSSARY[english].items():
        pairs = [(forms(m.id)[0], forms(m.string)[0]) for m in read(CATALOGUES / f"{code}.po")]
        using = [
            p for p in pairs if re.search(english, p[0], re.I) and not OTHER_SENSES.search(p[0])
        ]
        assert len(using) > 5
        assert [pair for pair in using if not re.search(word, pair[1], re.I)] == []


def test_arabic_counts_in_six_forms():
    with speaking(compiled("ar"), "ar"):
        said = [ngettext("{count} win so far", "", n) for n in (0, 1, 2, 3, 11, 100)]
    assert said == [
        "لا انتصارات حتى الآن",
        "انتصار واحد حتى الآن",
        "انتصاران حتى الآن",
        "3 انتصارات حتى الآن",
        "11 انتصارًا حتى الآن",
        "100 انتصار حتى الآن",
    ]


def test_a_computer_has_one_record_in_every_language():
    tab = Device().open().start(["Ann", "Pip 2"], types=["human", "hold-at-8"])
    tab.play("6 6 h")
    with speaking(compiled("es"), "es"):
        tab.go("#leaderboard")
        assert "Ann (12) ganó a Pipo 2 (0)" in tab.text("#past")
    tab.go("#leaderboard")
    assert "Ann (12) beat Pip 2 (0)" in tab.text("#past")


@pytest.mark.slow
@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("label", LABELS)
def test_a_message_calls_a_button_what_the_button_says(code, label):
    catalogue = read(CATALOGUES / f"{code}.po")
    naming = [m for m in catalogue if re.search(rf"(?<=[a-z,] ){label}\b", str(m.id))]
    assert naming
    assert [m.id for m in naming if catalogue[label].string not in m.string] == []
