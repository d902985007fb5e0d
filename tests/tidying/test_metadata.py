import pytest

from tests.fetcher.replies import atom, result
from tests.tidying.papers import DANCE, LINK, MITES, OTHER, POLLEN, SPORES, TITLES, entry, listed, record, seen

STRANGER = "Tidal Turbines under Heavy Fouling"
STANDING = "- [{title}]({url}) | arXiv 2025\n"


@pytest.fixture
def arxiv(site, configure):
    """Allows look-ups. arXiv has the list's papers, with these comments; one whose comment is None it lacks."""

    def arxiv(comments):
        comments = dict.fromkeys((MITES, SPORES, DANCE, POLLEN), "9 pages") | comments
        papers = (
            result(f"{id}v2", TITLES[id]).replace("To appear at a workshop", comment)
            for id, comment in comments.items()
            if comment
        )
        site.serve("/api", atom(*papers))
        configure(look_up=True)

    return arxiv


def test_a_title_that_is_not_its_ids_is_an_error_that_cites_the_listing(tidy, write):
    write("inbox/listing.jsonl", record(MITES) + record(SPORES, STRANGER))
    (found,) = tidy(listed()).findings
    assert (found.kind, found.severity, found.line) == ("id-conflict", "error", 6)
    assert STRANGER in found.message and "listing.jsonl:2" in found.message


@pytest.mark.parametrize("id", [SPORES, "2513.90002"])
def test_a_wrong_id_is_corrected_when_a_listing_has_the_title(mended, write, id):
    write("inbox/listing.jsonl", record(SPORES, STRANGER) + record(OTHER, TITLES[SPORES]))
    assert mended(listed().replace(SPORES, id)) == listed().replace(SPORES, OTHER)


@pytest.mark.parametrize(
    "paper",
    [
        record(MITES, "Combwatch: A Lens on the Landing Board"),
        record(MITES, "A Lens on the Landing Board", "We present Combwatch, which sees parasites."),
        record(SPORES, "Spore Loads of Colonies, Summer to Winter"),
    ],
)
def test_a_paper_may_be_retitled(tidy, write, paper):
    write("inbox/listing.jsonl", paper)
    assert tidy(listed()).findings == ()


def test_a_title_that_only_the_abstract_bears_out_is_a_caution(tidy, write):
    write(
        "inbox/listing.jsonl", record(SPORES, "When Nosema Peaks and Why", "Colonies carry spore loads in late summer.")
    )
    assert seen(tidy(listed())) == [("id-conflict", "caution")]


def test_a_note_takers_title_gives_a_caution_and_yields_to_a_listing(tidy, write):
    write("inbox/odo/note.md", f"# {STRANGER}\n\narXiv: {SPORES}\n\nBlades slow down as barnacles grow.\n")
    assert seen(tidy(listed())) == [("id-conflict", "caution")]
    write("inbox/listing.jsonl", record(SPORES))
    assert tidy(listed()).findings == ()


def test_with_look_ups_off_nothing_is_sent_and_it_says_what_is_not_checked(tidy, site, configure, write, tmp_path):
    configure()
    write("inbox/listing.jsonl", record(MITES) + "{broken\n")
    found = tidy(listed())
    assert (site.requests, found.partial, (tmp_path / ".predigest").exists()) == ([], False, False)
    assert all(words in " ".join(found.notices) for words in ("4 of 4 ids", "the 3 that", "look_up", "listing.jsonl"))


def test_an_id_that_arxiv_lacks_is_an_error(tidy, arxiv, site):
    arxiv({SPORES: None})
    found = tidy(listed())
    assert (seen(found), found.notices, len(site.requests)) == ([("id-invalid", "error")], (), 1)


def test_a_failed_look_up_leaves_the_other_findings(tidy, site, configure):
    site.serve("/api", (503, ""))
    configure(look_up=True)
    found = tidy(listed(entry(MITES)))
    assert (seen(found), found.partial) == ([("duplicate", "error")], True)
    assert "look-up at arXiv failed" in found.notices[0]


def test_a_withdrawn_paper_is_a_caution_unless_its_entry_says_so(tidy, arxiv):
    arxiv({OTHER: "This paper has been withdrawn by the authors"})
    assert seen(tidy(listed(entry(OTHER)))) == [("withdrawn", "caution")]
    assert tidy(listed(entry(OTHER).replace(")", ") (withdrawn)"))).findings == ()


def test_a_listings_comment_tells_of_withdrawals_and_venues(tidy, write):
    write("inbox/new.jsonl", record(MITES, comments="Withdrawn") + record(DANCE, comments="Accepted at HIVE 2026"))
    assert seen(tidy(listed(form=STANDING))) == [("withdrawn", "caution"), ("venue-missing", "caution")]


def test_a_new_venue_takes_its_place_in_the_entry(tidy, mended, arxiv):
    arxiv({SPORES: "Accepted at HIVE 2026", OTHER: "9 pages"})
    text = listed(entry(OTHER, form="- [{title}]({url}) | APIS 2025\n"), form=STANDING)
    assert seen(tidy(text)) == [("venue-missing", "caution")]
    assert mended(text) == text.replace(f"{SPORES}) | arXiv 2025", f"{SPORES}) | HIVE 2026")


@pytest.mark.parametrize(
    "venue",
    [
        "(HIVE'26)",
        "| APIS 2025",
        "| APIS",
        "| ApiSys' 25",
        "![](https://img.example/badge/HIVE2026-blue)",
        "**`HIVE 2026 Oral`**",
    ],
)
def test_an_entry_that_has_a_venue_is_no_preprint(tidy, arxiv, venue):
    arxiv({OTHER: "Accepted at HIVE 2026"})
    assert tidy(listed(f"{entry(OTHER).rstrip()} {venue}\n", form=STANDING)).findings == ()


def test_a_list_that_gives_no_venues_is_only_told_of_them(tidy, arxiv):
    arxiv({SPORES: "Accepted at HIVE 2026"})
    found = tidy(listed(form=LINK))
    assert (found.findings, found.notices) == ((), ("no entry gives a venue, so none is asked for; 1 could have one",))


def test_a_tag_beside_an_arxiv_badge_is_no_venue(tidy, arxiv):
    arxiv({SPORES: "Accepted at HIVE 2026"})
    form = "- [{title}]({url}) ![](https://img.example/badge/arXiv-red) ![](https://img.example/badge/RFID-blue)\n"
    text = listed(form=form).replace("arXiv-red", "APIS2025-red", 1)
    assert seen(tidy(text)) == [("venue-missing", "caution")]
