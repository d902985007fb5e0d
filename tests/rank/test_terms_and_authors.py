"""Terms and authors from the settings. Every person is invented."""

import pytest

from predigest.history.merging import merge
from predigest.models.notes import Item, Passage
from predigest.rank.authors import followed_author
from predigest.rank.terms import mentions
from tests.bees import ELSEWHERE, MITES, feed


def candidate(text="", authors=()):
    passage = Passage(line=1, text=text)
    item = Item(path="a.md", line=1, digest="", title="A title", heading=passage, passages=(passage,), authors=authors)
    return merge([item], "en", None)[0]


@pytest.mark.parametrize(
    ("term", "matching", "other"),
    [
        ("bee keeping", ["Beekeeping", "bee-keeping", "bee\nkeeping", "bee‑keeping"], ["beekeeper", "frisbee keeping"]),
        ("beekeeping", ["bee keeping", "bee-keeping"], ["be ekeeping"]),
        ("colony", ["two colonies", "Colony."], ["colonial", "microcolony"]),
        ("colonies", ["one colony"], ["colonist"]),
        ("analysis", ["analyses"], ["analyst"]),
        ("virus", ["viruses"], ["antivirus"]),
        ("loss", ["losses"], ["Los Alamos"]),
        ("H5N1", ["h5-n1", "Ｈ５Ｎ１"], ["H5N12"]),
        ("C++", ["in C++ code"], ["in C code"]),
        ("蜂螨", ["防治大蜂螨"], ["蜂群"]),
        (" ", [], ["anything at all"]),
    ],
)
def test_a_term_matches_its_spellings_and_no_other_word(term, matching, other):
    assert [text for text in (*matching, *other) if mentions(candidate(text), [term])] == matching


@pytest.mark.parametrize(
    ("field", "is_hers"),
    [
        ("Odo Brandt, Maren Kjellgren", True),
        ("Kjellgren, Maren; Brandt, Odo", True),
        ("Brandt, O., Kjellgren, M.", True),
        ("Kjellgren M, Brandt O", True),
        ("O. Brandt and M. A. Kjellgren", True),
        ("MAREN KJELLGRÉN (Fenby Institute)", True),
        ("Kjellgren Maren", True),
        ("[Maren Kjellgren](https://people.example/mk)", True),
        ("Tove Kjellgren, Maren Brandt", False),
        ("Maren Kjellgrensson", False),
        ("T. Kjellgren", False),
    ],
)
def test_a_followed_author_is_known_however_the_name_is_written(field, is_hers):
    assert bool(followed_author(candidate(authors=(field,)), ["Maren Kjellgren"])) is is_hers


def test_a_chinese_name_matches_whole():
    assert [bool(followed_author(candidate(authors=(f,)), ["林晚"])) for f in ("周岭、林晚", "林晚舟")] == [True, False]


def test_her_paper_is_reported_whatever_its_subject_but_one_that_cites_her_is_not(bees):
    bees.append("predigest.toml", '[topics.inference]\nauthors = ["Maren Kjellgren"]\n')
    (hers,) = feed(bees, 10, ELSEWHERE[:1], authors=[{"name": "Odo Brandt"}, {"name": "Maren Kjellgren"}])
    feed(bees, 10, [("Old Organs", "We follow Maren Kjellgren.")], 1, authors="Odo Brandt")
    (increment,) = bees.run(10).increments
    assert (increment.arxiv_id, increment.tier, increment.action) == (hers, "adjacent", "watch")
    assert "followed" in increment.star_reasons and increment.relevance.author == "Maren Kjellgren"


def test_include_and_exclude_decide_outright(bees):
    bees.append("predigest.toml", '[topics.inference]\ninclude = ["tidal-turbine"]\nexclude = ["broodbreak"]\n')
    ids = feed(bees, 10, [ELSEWHERE[0], MITES])
    brief = bees.run(10)
    assert (brief.net_new_ids, brief.sources[0].outcomes) == ((ids[0],), {"increment": 1, "excluded": 1})
