"""Words that surround a pasted list, in each of the game's languages.

They only choose which rows and columns start ticked. A list may be in any language, whatever the
page's, so these are not in the catalogues.
"""

import re


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


# A whole cell, at the top of a column.
NAME_HEADING = _any_of(
    r"((fore|sur|first|last|full|given|family|pupil|student)[ _]?)?names?:?",
    r"(pupils?|students?|child(ren)?|learners?|first|last):?",
    r"(nombre|apellido)(s|\(s\))?( y \S+| complet\w+)?:?|(alumn[oa](s|/a)?|estudiantes?):?",
    r"(pr[ée])?nom(s|\(s\))?( (et )?(pr[ée])?noms?| complet)? ?:?|[ée]l[èe]ves? ?:?",
    r"(ال)?[اأ]سم(اء)?|اللقب|(اسم )?(الطالب|الطالبة|الطلاب|التلميذ|التلاميذ)",
    r"(学生)?(姓名|名字):?|学生:?|姓|名",
)
# A whole line, above a list or a part of one, or at the foot of its page.
TITLE = _any_of(
    r"(class|year|grade|period|form|room|game|round|week|lesson|group|teacher)\b.*|boys|girls",
    r"(table|team|row|page) \d.*|date:.*|\d+ (pupils|students|children)|.*:",
    r".*\b(register|roster|list|school|academy)",
    r"(clase|curso|grupo|grado|lista|partida|colegio|profesora?)\b.*|niñ[oa]s|\d+ alumn[oa]s",
    r"(classe|groupe|liste|partie|école|collège|professeure?)\b.*|filles|garçons|\d+ élèves",
    r"(mesa|equipo|équipe|página) \d.*|fecha:.*",
    r"(الصف|الفصل|الشعبة|قائمة|كشف|مدرسة|المعلمة?|التاريخ)\b.*",
    r".*(名单|花名册|成绩单|[小中]学)|\w{1,3}年级|\S*[\d)一二三四五六七八九十][班组]|[男女]生|班主任.*",
)
# A whole line that is probably the teacher's name.
ADULT = _any_of(r"(mrs?|ms|miss|dr|sra?|srta|prof|mme|mlle)\b.+|(الأستاذة?|أ\.) .+|.+老师")
# The start of a line that is about the whole class.
SUMMARY = _any_of(
    r"\W*(class |grand )?(totals?|average|avg|median|points possible|student, test|test student)\b",
    r"\W*(highest|lowest|maximum|minimum|count|range)\b",
    r"\W*(promedio|mediana|moyenne|médiane)\b",
    r"\W*((المجموع|الإجمالي|المتوسط|المعدل|الوسيط)\b|合计|总计|平均|最[高低]分|中位数)",
)
# A whole cell, in a column that a class list may have beside the names.
MARK = _any_of(r"[MFH]|(fe)?male|boy|girl|present|absent|yes|no|男|女|ذكر|أنثى")
