from evals.filing import trials
from tests.filing.hives import PARASITES, link, listed


def test_an_entry_comes_back_unless_it_says_more_than_its_fields_or_departs_from_the_others():
    tagged, odd = PARASITES[:2]
    text = listed().replace(link(tagged), link(tagged).replace("\n", " `mites`\n"))
    found = list(trials(text.replace(odd.url, odd.url.replace("abs", "pdf"))))
    marks = [(trial.is_identical, trial.is_alike, trial.has_only_fields) for trial in found]
    assert marks == [(False, False, False), (False, True, True), *[(True, True, True)] * 5]
