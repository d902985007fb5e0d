"""An entry goes where the list's order puts it, and numbers, shared cells and the contents stay right."""

from itertools import groupby

import pytest

from predigest.filing.diff import NoPlace
from tests.filing.hives import FORAGING, NEW, PARASITES, link, listed, newest_first, table

OLDER = NEW._replace(id="2412.90100")
ORDERS = {
    "oldest first": sorted,
    "newest first": newest_first,
    "by title": lambda papers: sorted(papers, key=lambda p: p.title),
}


@pytest.mark.parametrize("paper", [NEW, OLDER], ids=["new", "older"])
@pytest.mark.parametrize("order", ORDERS.values(), ids=ORDERS)
def test_the_order_is_kept(keeper, order, paper):
    assert keeper.add(listed(order=order), paper) == listed(more=[paper], order=order)


def test_a_list_that_opens_with_authors_may_be_sorted_by_them(keeper):
    def form(p):
        return f"- {p.people}. [{p.title}]({p.url})\n"

    def order(papers):
        return sorted(papers, key=lambda p: p.authors)

    assert keeper.add(listed(form, order=order)) == listed(form, [NEW], order=order)


def test_a_lone_entry_follows_the_order_of_the_other_lists(keeper):
    text = (
        f"{listed(order=newest_first)}## Wintering\n\n- [Cluster Heat in January](https://arxiv.org/abs/2501.90009)\n"
    )
    assert f"## Wintering\n\n{link(NEW)}- [Cluster" in keeper.add(text, section="Wintering")


def test_with_no_order_it_goes_last(keeper):
    text = "# Bees\n\n## Parasites\n\n" + "".join(link(PARASITES[n]) for n in (2, 0, 3, 1))
    assert keeper.add(text, OLDER) == text + link(OLDER)


def numbered(papers, form, numbers):
    return "".join(form(n, p) for n, p in zip(numbers, papers, strict=False))


NUMBERED = {
    "markers": ("", lambda n, p: f"{n}. [{p.title}]({p.url})\n"),
    "brackets": ("", lambda n, p: f"[{n}] [{p.title}]({p.url})\n\n"),
    "a column": ("| # | Title |\n| - | - |\n", lambda n, p: f"| {n:02} | [{p.title}]({p.url}) |\n"),
}


@pytest.mark.parametrize("order", [sorted, newest_first])
@pytest.mark.parametrize(("head", "form"), NUMBERED.values(), ids=NUMBERED)
def test_numbers_count_on_also_through_the_next_section_and_close_up_again(keeper, head, form, order):
    def text(papers):
        first = numbered(order(papers), form, range(1, 9))
        second = numbered(order(FORAGING), form, range(len(papers) + 1, 20))
        return f"# Bees\n\n## Parasites\n\n{head}{first}\n## Foraging\n\n{head}{second}"

    assert keeper.add(text(PARASITES)) == text([*PARASITES, NEW])
    assert keeper.remove(text([*PARASITES, NEW]), NEW) == text(PARASITES)


@pytest.mark.parametrize(
    "numbers", [lambda count: range(count, 0, -1), lambda count: [1] * count], ids=["down", "ones"]
)
def test_a_list_may_count_down_or_not_at_all(keeper, numbers):
    def text(papers):
        return "# Bees\n\n## Parasites\n\n" + numbered(
            newest_first(papers), NUMBERED["markers"][1], numbers(len(papers))
        )

    assert keeper.add(text(PARASITES), OLDER) == text([*PARASITES, OLDER])


def test_lines_below_a_number_stay_in_its_entry_when_it_gets_longer(keeper):
    def text(papers):
        def form(n, p):
            return f"{n}. [{p.title}]({p.url})\n{' ' * len(f'{n}. ')}- {p.people}\n"

        return "# Bees\n\n## Parasites\n\n" + numbered(newest_first(papers), form, range(6, 20))

    assert keeper.add(text(PARASITES)) == text([*PARASITES, NEW])


def test_numbers_that_the_text_cites_stay(keeper):
    entries = numbered(newest_first(PARASITES), NUMBERED["brackets"][1], range(1, 9))
    text = f"# Bees\n\nCameras count mites [3].\n\n## Parasites\n\n{entries}"
    assert keeper.add(text) == text + NUMBERED["brackets"][1](5, NEW)
    with pytest.raises(NoPlace, match="cites its list by number"):
        keeper.remove(text, PARASITES[-1])


def by_category(kind, order, more=()):
    rows = ""
    for name, papers in {"Parasites": [*PARASITES, *more], "Foraging": FORAGING}.items():
        for n, p in enumerate(order(papers)):
            if kind == "rowspan":
                cell = "" if n else f'  <td rowspan="{len(papers)}">{name}</td>\n'
                rows += f'<tr>\n{cell}  <td><a href="{p.url}">{p.title}</a></td>\n</tr>\n'
            else:
                rows += f"| {'' if n and kind == 'blank' else f'{name} '}| [{p.title}]({p.url}) |\n"
    if kind == "rowspan":
        return f"# Bees\n\n<table>\n<tr><th>Category</th><th>Title</th></tr>\n{rows}</table>\n"
    return f"# Bees\n\n| Category | Title |\n| - | - |\n{rows}"


@pytest.mark.parametrize("order", [sorted, newest_first])
@pytest.mark.parametrize("kind", ["rowspan", "blank", "repeated"])
def test_a_categorys_cell_stays_with_its_first_row(keeper, kind, order):
    assert keeper.add(by_category(kind, order)) == by_category(kind, order, [NEW])
    assert keeper.remove(by_category(kind, order, [NEW]), NEW) == by_category(kind, order)


@pytest.mark.parametrize("paper", [NEW, OLDER], ids=["new year", "past year"])
def test_a_cell_that_spans_a_year_takes_only_that_years_papers(keeper, paper):
    def text(papers):
        rows = ""
        for year, group in groupby(newest_first(papers), lambda p: p.year):
            own = list(group)
            cells = [f'<td rowspan="{len(own)}">{year}</td>', *[""] * len(own)]
            rows += "".join(
                f'<tr>{c}<td><a href="{p.url}">{p.title}</a></td></tr>\n' for c, p in zip(cells, own, strict=False)
            )
        return f"# Bees\n\n## Parasites\n\n<table>\n<tr><th>Year</th><th>Title</th></tr>\n{rows}</table>\n"

    assert keeper.add(text(PARASITES), paper) == text([*PARASITES, paper])


def row(p):
    return f"| {p.title} | [pdf]({p.url}) |\n"


YEARS = {
    "headings": ("### {name}\n\n{body}\n", link),
    "bold lines": ("**{name}**\n\n{body}\n", link),
    "bullets": ("- {name}\n{body}", lambda p: f"  {link(p)}"),
    "folds": ("<details>\n<summary>{name}</summary>\n\n{body}\n</details>\n\n", link),
    "tables": ("#" + table("| Title | Link |"), row),
    "Chinese": ("### {name}年\n\n{body}\n", link),
}


def by_year(group, form, order, more=(), key=lambda p: p.year):
    text = "# Bees\n\n"
    for name, papers in {"Parasites": [*PARASITES, *more], "Foraging": FORAGING}.items():
        groups = (group.format(name=year, body="".join(map(form, own))) for year, own in groupby(order(papers), key))
        text += f"## {name}\n\n{''.join(groups).rstrip()}\n\n"
    return text


@pytest.mark.parametrize("paper", [NEW, OLDER, NEW._replace(id="2301.90100")], ids=["new", "present", "earlier"])
@pytest.mark.parametrize("order", [sorted, newest_first])
@pytest.mark.parametrize(("group", "form"), YEARS.values(), ids=YEARS)
def test_a_paper_goes_under_its_year_which_is_made_if_it_is_missing(keeper, group, form, order, paper):
    assert keeper.add(by_year(group, form, order), paper) == by_year(group, form, order, [paper])


def test_a_month_gets_its_heading_too(keeper):
    shape, month = (*YEARS["headings"], newest_first), lambda p: f"{p.year}.{p.month}"
    assert keeper.add(by_year(*shape, key=month)) == by_year(*shape, [NEW], month)


def test_a_heading_for_all_earlier_years_takes_an_old_paper(keeper):
    old = NEW._replace(id="2101.90100")
    shape, year = (*YEARS["headings"], newest_first), lambda p: p.year if p.year > "2024" else "2024 and earlier"
    assert keeper.add(by_year(*shape, key=year), old) == by_year(*shape, [old], year)


def under_years(more=(), subjects=True):
    text = "# Bees\n\n"
    for year, papers in groupby(newest_first([*PARASITES, *FORAGING, *more]), lambda p: p.year):
        text += f"## {year}\n\n"
        own = list(papers)
        parts = {
            "### Parasites\n\n": [p for p in own if p not in FORAGING],
            "### Foraging\n\n": [p for p in own if p in FORAGING],
        }
        for heading, part in (parts if subjects else {"": own}).items():
            text += f"{heading}{''.join(map(link, part))}\n" if part else ""
    return text


@pytest.mark.parametrize("paper", [NEW, OLDER], ids=["new", "past"])
@pytest.mark.parametrize(("subjects", "section"), [(True, "Parasites"), (False, "2025")])
def test_a_document_that_is_divided_by_year_first_files_under_the_papers_year(keeper, subjects, section, paper):
    assert keeper.add(under_years(subjects=subjects), paper, section) == under_years([paper], subjects)


def test_a_new_year_gets_all_the_headings_down_to_the_papers_section(keeper):
    def year(number, papers):
        return f"## {number}\n\n### Health\n\n#### Parasites\n\n{''.join(map(link, papers))}\n"

    before = year(2025, PARASITES[2:]) + year(2024, PARASITES[:2])
    assert keeper.add(f"# Bees\n\n{before}") == f"# Bees\n\n{year(2026, [NEW])}{before}"


def test_where_the_years_are_those_of_the_venues_a_paper_goes_under_its_venues(keeper):
    shape, year = (*YEARS["headings"], newest_first), lambda p: int(p.year) + 1
    assert keeper.add(by_year(*shape, key=year), venue="HIVE 2027") == by_year(*shape, [NEW], year)


@pytest.mark.parametrize("paper", [NEW, OLDER], ids=["new year", "past year"])
@pytest.mark.parametrize(("venue", "label"), [("APIS", "APIS"), ("HIVE", "HIVE"), (None, "arXiv")])
def test_a_paper_is_never_filed_under_another_venue(keeper, venue, label, paper):
    def section(name, papers):
        return f"## {name}\n\n### 2024\n\n#### APIS\n\n{link(papers[0])}\n#### BeeCon\n\n{link(papers[1])}\n"

    text = f"# Bees\n\n{section('Parasites', PARASITES)}{section('Foraging', FORAGING)}"
    after = keeper.add(text, paper._replace(venue=venue))
    assert after.partition(link(paper))[0].rpartition("#### ")[2].split()[0] == label


def test_the_contents_list_a_new_year_and_links_to_its_namesake_move_on(keeper):
    def text(more, contents):
        later = "\n## Wintering\n\n### 2026\n\n- [Cluster Heat in January](https://arxiv.org/abs/2601.90009)\n"
        return (
            by_year(*YEARS["headings"], newest_first, more).replace("\n\n", f"\n\n## Contents\n\n{contents}\n", 1)
            + later
        )

    before = "- [Parasites](#parasites)\n  - [2025](#2025)\n- [Wintering](#wintering)\n  - [2026](#2026)\n"
    after = before.replace("#2026", "#2026-1").replace("  - [2025]", "  - [2026](#2026)\n  - [2025]")
    assert keeper.add(text([], before)) == text([NEW], after)


def test_a_row_of_links_to_years_gets_one_more(keeper):
    text = under_years(subjects=False).replace("\n\n", "\n\n[2025](#2025) · [2024](#2024)\n\n", 1)
    assert "[2026](#2026) · [2025](#2025) · [2024](#2024)" in keeper.add(text, section="2025")


CONTENTS = "# Bees\n\n## Contents\n\n- [1. Parasites](#1-parasites)\n- [2. Foraging](#2-foraging)\n\n"
CHAPTERS = listed().replace("# Bees\n\n", CONTENTS).replace("## Par", "## 1. Par").replace("## For", "## 2. For")
LICENSE = "## License\n\nFree.\n"


def test_a_new_section_follows_its_peers_with_the_next_number_and_a_line_in_the_contents(keeper):
    contents = CHAPTERS.replace("foraging)\n", "foraging)\n- [3. Brood Breaks](#3-brood-breaks)\n")
    assert (
        keeper.add(CHAPTERS + LICENSE, heading="Brood Breaks")
        == f"{contents}## 3. Brood Breaks\n\n{link(NEW)}\n{LICENSE}"
    )


def test_a_new_section_gets_its_way_back_and_no_second_number_in_the_contents(keeper):
    back = "\n[⬆ Top](#bees)\n"
    text = CHAPTERS.replace("- [1. ", "1. [").replace("- [2. ", "2. [").rstrip() + f"\n{back}"
    after = keeper.add(text, heading="Brood")
    assert (
        after
        == text.replace("foraging)\n", "foraging)\n3. [Brood](#3-brood)\n") + f"\n## 3. Brood\n\n{link(NEW)}{back}"
    )


def test_a_new_subsection_ends_its_section(keeper):
    after = keeper.add(CHAPTERS, heading="Brood *Breaks*", inside=True)
    assert after == CHAPTERS.replace("## 2. For", f"### 1.1 Brood \\*Breaks\\*\n\n{link(NEW)}\n## 2. For")


def test_a_new_section_is_marked_as_its_peers_are_without_their_emoji(keeper):
    fold = "<details>\n<summary><b>🐝 {name}</b></summary>\n\n{body}\n</details>\n\n"
    new = fold.replace("🐝 ", "").format(name="Brood", body=link(NEW))
    assert keeper.add(listed(section=fold), heading="Brood") == listed(section=fold) + new


def test_a_table_on_one_line_is_left_alone(keeper):
    text = by_category("rowspan", sorted).replace("\n", "").replace("# Bees", "# Bees\n\n")
    with pytest.raises(NoPlace, match="by hand"):
        keeper.add(text)
