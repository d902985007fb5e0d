"""Lists of authors. All people are invented."""

import pytest

from predigest.text.authors import Authors, split_authors

THREE = ("Edda Norcott", "Pavo Ilves", "Wen Tarrow")


@pytest.mark.parametrize(
    "text",
    [
        "Edda Norcott, Pavo Ilves, Wen Tarrow",
        "Edda Norcott, Pavo Ilves and Wen Tarrow.",
        "Edda Norcott, Pavo Ilves, and Wen Tarrow",
        "Edda Norcott; Pavo Ilves; Wen Tarrow",
        "Edda Norcott · Pavo Ilves · Wen Tarrow",
        "Norcott, Edda and Ilves, Pavo and Tarrow, Wen",
        "Norcott, Edda; Ilves, Pavo; Tarrow, Wen",
        "*Edda Norcott, Pavo Ilves, Wen Tarrow*",
        "[Edda Norcott](https://example.org/n), [Pavo Ilves](https://example.org/i) & Wen Tarrow",
        "Edda Norcott¹*, Pavo Ilves<sup>1,2</sup>, Wen Tarrow†",
        "Edda Norcott1,2, Pavo Ilves$^{2}$, Wen Tarrow3",
        "Edda Norcott (Fen Lab, Oslo), Pavo Ilves (1 and 2), Wen Tarrow ((1) Fen Lab, (2) Moor Inc.)",
    ],
)
def test_each_way_of_listing_gives_the_same_names(text):
    assert split_authors(text) == Authors(THREE, is_cut=False)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Norcott, E., Ilves, P. K., & de Tarrow, W.-L.", ("E. Norcott", "P. K. Ilves", "W.-L. de Tarrow")),
        ("E. Norcott, P. Ilves", ("E. Norcott", "P. Ilves")),
        ("Norcott, Edda", ("Edda Norcott",)),
        ("Edda Norcott, Pavo Ilves", THREE[:2]),
        ("Orsolo, Pavo Ilves, Wen Tarrow", ("Orsolo", *THREE[1:])),
        ("Orsolo, Edda Norcott, Tamu, Pavo Ilves, Wen Tarrow", ("Orsolo", THREE[0], "Tamu", *THREE[1:])),
        ("Pavo Ilves, Jr., Zoë D'Árcy-Núñez", ("Pavo Ilves Jr.", "Zoë D'Árcy-Núñez")),
        ("林望舒、周砚，何知遥", ("林望舒", "周砚", "何知遥")),
        ("林望舒，周砚", ("林望舒", "周砚")),
        (r"J\"org Ilv\'{e}s, Fran\c{c}a {\O}stervik", ("Jörg Ilvés", "França Østervik")),
        ("林望舒 周砚", ("林望舒", "周砚")),
    ],
)
def test_names_keep_their_spelling_with_the_given_name_first(text, names):
    assert split_authors(text).names == names


@pytest.mark.parametrize("ending", [" et al.", " et.al.", ", et al", " and others", " and 12 others", ", …", " 等"])
def test_a_list_that_is_cut_short_says_so(ending):
    assert split_authors(f"Edda Norcott{ending}") == Authors(("Edda Norcott",), is_cut=True)


@pytest.mark.parametrize(
    "text", ["", "-", "N/A", "Unknown", "未知", "et al.", "see https://example.org/team", "a group " * 9, "(" * 50_000]
)
def test_what_is_no_list_of_people_gives_no_name(text):
    assert split_authors(text) == Authors()
