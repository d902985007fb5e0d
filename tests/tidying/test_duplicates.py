import pytest

from predigest.tidying.mending import MOST_MENDS
from tests.tidying.papers import DANCE, FORMS, MITES, OTHER, SPORES, TITLES, entry, listed, seen, url

TWICE, PERHAPS = [("duplicate", "error")], [("duplicate", "caution")]


@pytest.mark.parametrize("form", FORMS)
def test_a_sound_list_has_no_finding_and_no_diff(tidy, form):
    result = tidy(listed(form=form))
    assert (result.findings, result.diff) == ((), "")


@pytest.mark.parametrize("form", FORMS)
def test_a_second_listing_that_only_repeats_is_removed(tidy, mended, form):
    text = listed(entry(MITES, form=form), form=form)
    result = tidy(text)
    assert (seen(result), result.mended) == (TWICE, result.findings)
    assert result.findings[0].line > result.findings[0].quotes[1].line
    assert mended(text) == listed(form=form)


@pytest.mark.parametrize(
    "again",
    [
        entry(MITES, "Combwatch: A Lens on the Landing Board"),
        entry(MITES, address="https://hives.example/papers/17"),
        entry(MITES, address=url(MITES) + "v2"),
        entry(MITES).replace(")", ") with new results"),
        entry(MITES).replace(")", ") ⭐"),
        entry(MITES).replace(")", ") [code](https://code.example/combwatch)"),
        entry(MITES).replace(")", ") <!-- ask Odo -->"),
    ],
)
def test_a_second_listing_that_says_something_else_is_reported_and_stays(tidy, again):
    result = tidy(listed(again))
    assert (seen(result), result.diff) == (TWICE, "")


def test_a_mere_name_says_nothing_more_and_comments_around_it_stay(mended):
    comment = "<!-- ask Odo\nabout this -->\n"
    assert mended(listed(entry(MITES, "Combwatch") + comment, opening=comment)) == listed(comment, opening=comment)


def test_a_negation_is_something_else(tidy):
    first, second = (entry(OTHER).replace(")", f") It is {word}faster") for word in ("not ", ""))
    assert tidy(listed(first + second)).diff == ""


def test_a_numbered_list_is_numbered_anew(mended):
    def numbered(*ids):
        return "## Hives\n\n" + "".join(f"{n}. {entry(id)[2:]}" for n, id in enumerate(ids, 1))

    assert mended(numbered(MITES, SPORES, MITES, DANCE)) == numbered(MITES, SPORES, DANCE)


def test_the_page_and_the_pdf_of_a_review_are_one_address(tidy):
    page, pdf = (f"https://openreview.net/{kind}?id=aB3dE5gH7j" for kind in ("forum", "pdf"))
    assert seen(tidy(listed(entry(OTHER, address=page) + entry(OTHER, "Humline", address=pdf)))) == TWICE


def test_the_same_authors_show_that_a_paper_was_retitled(tidy):
    form = "- [{title}]({url})\n  - Authors: Odo Brandt, Tove Ashby\n"
    assert (
        seen(tidy(listed(entry(OTHER, form=form) + entry(OTHER, "Microphones Are All That Keepers Need", form))))
        == TWICE
    )


def test_a_paper_under_two_years_is_listed_twice_and_the_keeper_chooses(tidy):
    result = tidy(f"# Bees\n\n## 2026\n\n{entry(MITES)}{entry(DANCE)}\n## 2025\n\n{entry(SPORES)}{entry(MITES)}")
    assert (seen(result), result.diff) == (TWICE, "")


def test_one_paper_in_two_sections_is_a_caution(tidy):
    result = tidy(listed(foraging=entry(MITES)))
    assert (seen(result), result.diff) == (PERHAPS, "")


def test_a_keeper_who_often_lists_across_sections_means_it(tidy):
    more = [f"- [Field Notes from Apiary {name}](https://hives.example/{name})\n" for name in "ABCDEFGH"]
    result = tidy(listed(entry(DANCE) + "".join(more[:4]), entry(MITES) + entry(SPORES) + "".join(more[4:])))
    assert result.findings == ()
    assert "taken as meant: 3" in result.notices[0]


def test_a_title_that_fits_both_sections_is_meant_to_stand_in_both(tidy):
    both = entry(OTHER, "Parasites that Change How Workers Forage")
    assert tidy(listed(both, both)).findings == ()


@pytest.mark.parametrize("heading", ["Must-Read", "News"])
def test_picks_and_news_repeat_papers_on_purpose(tidy, heading):
    assert tidy(listed(opening=f"## {heading}\n\n{entry(MITES)}{entry(DANCE)}\n")).findings == ()


def test_prose_may_cite_a_paper_twice(tidy):
    text = f"## Mites\n\nCombwatch (arXiv:{MITES}) counts them. At night, Combwatch (arXiv:{MITES}) needs a lamp.\n"
    assert tidy(text).findings == ()


def test_the_papers_of_a_programme_share_its_address(tidy):
    entries = (entry(OTHER, f"{TITLES[id]} Again", address="https://hive.example/accepted") for id in (DANCE, OTHER))
    assert tidy(listed("".join(entries))).findings == ()


def test_a_diff_has_a_limit_and_says_so(tidy):
    result = tidy(listed(entry(MITES) * (MOST_MENDS + 2)))
    assert (len(result.findings), len(result.mended)) == (MOST_MENDS + 2, MOST_MENDS)
    assert "run tidy again" in result.notices[-1]
