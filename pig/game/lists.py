"""What surrounds a pasted list of names or totals, in each of the game's languages.

A list may be in any of them, whatever the page's language, so these are not in the catalogues.
"""

import re


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


# A whole cell, above a column of names.
NAME_HEADING = _any_of(
    r"((pupil|student|child|first|last|given|family|full|preferred)('?s)?[ _]?|fore|sur)?names?:?",
    r"(pupils?|students?|children|first|last):?",
    r"(nombres?|apellidos?)( y \w+| complet\w+| del? \w+)?:?|(alumn[oa](s|/a)?|estudiantes?):?",
    r"(pr[ée])?noms?( (et )?(pr[ée])?noms?| complet| de .+)? ?:?|[ée]l[èe]ves? ?:?",
    r"(ال)?[اأ]سم(اء)?( ال\w+)?:?|اللقب|الطالب|الطالبة|الطلاب|التلميذ|التلاميذ",
    r"(学生)?(姓名|名字):?|学生:?",
)
# A whole line, above everything.
TITLE = _any_of(
    r"(class|year|grade|period|form|room)\b.*|.*\b(register|roster|list)|.*:",
    r"(clase|curso|grupo|grado|lista|classe|groupe|liste)\b.*",
    r"(الصف|الفصل|الشعبة|قائمة|كشف)\b.*",
    r".*(名单|花名册|成绩单)|\w{1,3}年级|\S*[\d)一二三四五六七八九十]班",
)
# The start of a last line that sums up the rest.
FOOTER = _any_of(
    r'[\s",;]*(class )?(total|sum|average|mean|median)\b',
    r'[\s",;]*(suma|promedio|media|mediana|somme|moyenne|médiane)\b',
    r'[\s",;]*((المجموع|الإجمالي|المتوسط|المعدل)\b|合计|总计|平均)',
)
# The column for sex that registers often have.
SEXES = ("M", "F", "H", "男", "女", "ذكر", "أنثى")
# Chinese and Arabic commas, semicolons, colons, stops and brackets.
_PUNCTUATION = str.maketrans(
    "\uff0c\u3001\u060c\uff1b\u061b\uff1a\uff0e\u066b\uff08\uff09", ",,,;;:..()"
)


def ordinary(text: str) -> str:
    """With ASCII punctuation. Chinese numbers a list with the comma that it puts between items."""
    return re.sub(r"(?m)^(\d+)\u3001(?=[^\d\s])", r"\1. ", text).translate(_PUNCTUATION)
