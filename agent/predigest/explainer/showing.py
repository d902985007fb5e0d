# BRIDGE: use predigest.explainer.text
from predigest.explainer import text
from predigest.explainer.terminal import Line
from predigest.models.explanation import Explanation, Reply

absence_lines = text._absences


def answer_lines(reply: Reply) -> list[Line]:
    return list(text.answer_lines(Explanation(ref="", status="absent", language=reply.language, answer=reply)))[1:]
