import pytest

from tests.tidying.papers import BADGE, DANCE, FORMS, MITES, OTHER, SPORES, TITLES, entry, listed, record, seen, url

CONFLICT, PERHAPS = [("id-conflict", "error")], [("id-conflict", "caution")]
STRAY = "2507.90999"


@pytest.mark.parametrize("id", ["2513.90005", "2507.9000", "2507.900055", "3907.90005", "250790005", "2507"])
@pytest.mark.parametrize("form", FORMS[1:3])
def test_an_impossible_id_is_one_error(tidy, id, form):
    (found,) = tidy(listed(entry(id, TITLES[OTHER], form), form=form)).findings
    assert (found.kind, found.severity, found.facts.ids) == ("id-invalid", "error", (id,))


@pytest.mark.parametrize(
    "closing",
    [
        "## Contributing\n\nWrite `[Title](https://arxiv.org/abs/2501.xxxxx)`.\n",
        "```\n" + entry("2513.90005", "A Title") + "```\n",
        "<!-- " + entry("2513.90005", "A Title") + "-->\n",
        f"- ~~[A Title]({url('2513.90005')})~~\n",
    ],
)
def test_an_example_or_a_hidden_id_is_no_fault(tidy, closing):
    assert tidy(f"{listed()}\n{closing}").findings == ()


@pytest.mark.parametrize(
    "link",
    [
        f"[arXiv:{STRAY}]({url(OTHER)})",
        f"[![arXiv](https://img.example/badge/arXiv-{STRAY}-red.svg)]({url(OTHER)})",
        f'<a href="{url(OTHER)}"><img src="https://img.example/badge/arXiv%3A{STRAY}-red"></a>',
        f"[{STRAY}][hum]",
    ],
)
def test_a_label_with_another_id_is_mended_only_once_the_metadata_settles_it(tidy, mended, write, link):
    text = listed(f"- **{TITLES[OTHER]}** {link}\n") + f"\n[hum]: {url(OTHER)}\n"
    result = tidy(text)
    assert (seen(result), result.findings[0].facts.ids, result.diff) == (CONFLICT, (STRAY, OTHER), "")
    write("inbox/listing.jsonl", record(OTHER))
    assert mended(text) == text.replace(STRAY, OTHER)


def test_the_label_may_be_the_right_one(mended, write):
    write("inbox/listing.jsonl", record(OTHER))
    text = listed(f"- **{TITLES[OTHER]}** [{OTHER}]({url(STRAY)}v3)\n")
    assert mended(text) == text.replace(f"{STRAY}v3", OTHER)


def test_a_label_in_prose_is_checked_too(tidy):
    assert seen(tidy(f"## Swarms\n\nThey can be heard early ([{STRAY}]({url(OTHER)})), it seems.\n")) == CONFLICT


def test_of_an_entrys_two_ids_the_one_that_is_another_entrys_is_corrected(tidy, mended):
    right = entry(OTHER, form=BADGE)
    text = listed(right.replace(OTHER, SPORES, 1), form=BADGE)
    assert seen(tidy(text)) == CONFLICT
    assert mended(text) == listed(right, form=BADGE)


def test_two_ids_are_an_error_where_the_other_entries_links_agree_and_else_a_caution(tidy):
    crossed = entry(OTHER, form=BADGE).replace(OTHER, STRAY, 1)
    assert (seen(tidy(listed(crossed, form=BADGE))), seen(tidy(listed(crossed)))) == (CONFLICT, PERHAPS)


@pytest.mark.parametrize(
    "more", [f"[follow-up]({url(STRAY)})", f"and its sequel: [pdf]({url(STRAY)})", f"builds on arXiv:{STRAY}"]
)
def test_an_entry_may_link_another_paper(tidy, more):
    assert tidy(listed(f"{entry(OTHER, form=BADGE).rstrip()} {more}\n", form=BADGE)).findings == ()


def test_an_id_that_the_entry_also_gives_another_paper_is_not_corrected(tidy):
    crossed = entry(OTHER, form=BADGE).replace(OTHER, MITES, 1).rstrip()
    result = tidy(listed(f"{crossed} after [Combwatch]({url(MITES)})\n", form=BADGE))
    assert (seen(result), result.diff) == (CONFLICT, "")


@pytest.mark.parametrize("form", FORMS)
def test_one_id_under_two_titles_is_an_error_with_no_diff(tidy, form):
    result = tidy(listed(entry(SPORES, TITLES[OTHER], form), form=form))
    assert (seen(result), result.diff) == (CONFLICT, "")
    assert TITLES[OTHER] in result.findings[0].message and TITLES[SPORES] in result.findings[0].message


def test_the_metadata_tells_which_of_the_two_is_wrong(tidy, write):
    write("inbox/listing.jsonl", record(SPORES, TITLES[OTHER]))
    (found,) = tidy(listed(entry(SPORES, TITLES[OTHER]))).findings
    assert found.facts.said.text == TITLES[SPORES]


def test_a_shared_id_is_corrected_where_the_title_has_its_own_elsewhere(mended):
    assert mended(listed(entry(SPORES, TITLES[DANCE]))) == listed(entry(DANCE))


def test_a_row_may_name_a_group_of_papers(tidy):
    table = (
        f"| Task | Papers |\n| --- | --- |\n| Seeing what is wrong | [Combwatch]({url(MITES)}), [Hum]({url(OTHER)}) |\n"
    )
    assert tidy(f"{listed()}\n## By task\n\n{table}").findings == ()


def test_two_names_for_an_id_in_prose_are_a_caution_but_a_baseline_is_no_name(tidy):
    text = f"## Mites\n\nWe count with CombWatch (arXiv:{MITES}).\n\nIt is {{}} HumLine (arXiv:{MITES}).\n"
    assert (seen(tidy(text.format("heard by"))), seen(tidy(text.format("faster than")))) == (PERHAPS, [])


def test_one_title_under_two_ids_is_an_error_but_one_name_is_not(tidy):
    assert seen(tidy(listed(foraging=entry(OTHER, TITLES[MITES])))) == CONFLICT
    assert tidy(listed(foraging=entry(OTHER, "Combwatch: Timing the Return of Scouts"))).findings == ()


def test_one_doi_under_two_titles_is_an_error_but_one_repository_is_not(tidy):
    def sharing(address):
        return listed(entry(OTHER, address=address), entry(OTHER, "Wax Moths in Stored Frames", address=address))

    assert seen(tidy(sharing("https://doi.org/10.5555/3000001.42"))) == [("link-conflict", "error")]
    assert tidy(sharing("https://code.example/lab/hives")).findings == ()
