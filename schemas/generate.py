"""Writes the JSON Schema of every model reply, output and stored file. Run it with `make schemas`."""

import json
from pathlib import Path

from pydantic import BaseModel

from predigest.models.audit import Audit
from predigest.models.backtest import Backtest
from predigest.models.brief import Brief
from predigest.models.decision import Decision
from predigest.models.explanation import Explanation
from predigest.models.fetch import FetchResult
from predigest.models.outline import Outline
from predigest.models.patch import Patch
from predigest.models.records import Dismissals, RunRecord
from predigest.models.replies import (
    AnsweringStep,
    AnsweringStepWithPaper,
    ReadingStep,
    ReadingStepWithPaper,
    Repairs,
    Skim,
)
from predigest.models.report import Report
from predigest.models.rulings import PassageRulings, Rulings, Verification
from predigest.models.settings import Settings
from predigest.models.tidy import Tidy

FOLDER = Path(__file__).parent
READ: dict[str, type[BaseModel]] = {
    "reply-skim": Skim,
    "reply-read": ReadingStep,
    "reply-read-with-paper": ReadingStepWithPaper,
    "reply-answer": AnsweringStep,
    "reply-answer-with-paper": AnsweringStepWithPaper,
    "reply-verify": Rulings,
    "reply-paper": PassageRulings,
    "reply-repair": Repairs,
    "reply-outline": Outline,
    "settings": Settings,
    "run-record": RunRecord,
    "dismissals": Dismissals,
}
PRINTED: dict[str, type[BaseModel]] = {
    "output-run": Brief,
    "output-check": Audit,
    "output-tidy": Tidy,
    "output-verify": Verification,
    "output-explain": Explanation,
    "output-backtest": Backtest,
    "output-patch": Patch,
    "output-dismiss": Decision,
    "output-report": Report,
    "output-fetch": FetchResult,
}


def schemas() -> dict[str, str]:
    """The text of each file, by name."""
    found = {name: record.model_json_schema() for name, record in READ.items()}
    found |= {name: record.model_json_schema(mode="serialization") for name, record in PRINTED.items()}
    return {f"{name}.json": json.dumps(schema, ensure_ascii=False, indent=2) + "\n" for name, schema in found.items()}


if __name__ == "__main__":
    for name, text in schemas().items():
        (FOLDER / name).write_text(text, encoding="utf-8")
