"""Paper lists in the shapes that their keepers give them. Every paper and person is invented."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from predigest.workspace.document import parse_document, parse_files

PAPERS = {
    "Parasites": {"2503.90001": "Combwatch: Counting Mites by Camera", "2504.90002": "Spore Loads in Late Summer"},
    "Foraging": {"2505.90003": "Reading the Waggle Dance at Night", "2506.90004": "Pollen Routes across a City"},
}
AUTHORS = "Odo Brandt, Maren Kjellgren, Tove Ashby"
LINK = "- [{title}]({url})\n"


def entries(form, papers):
    return "".join(form.format(title=t, id=id_, url=f"https://arxiv.org/abs/{id_}") for id_, t in papers.items())


def listed(form=LINK, section="## {name}\n\n{body}\n", opening="", closing=""):
    parts = (section.format(name=name, body=entries(form, papers)) for name, papers in PAPERS.items())
    return f"# Bees\n\n{opening}{''.join(parts)}{closing}"


def seen(text):
    document = parse_document("bees.md", text)
    inside = {s.heading: [e for e in document.entries if e.section_line == s.line] for s in document.sections}
    return {name: {id_: e.title for e in found for id_ in e.ids} for name, found in inside.items()}


SECTIONS = {
    "folds": "<details open>\n<summary><b>{name}</b></summary>\n\n{body}\n</details>\n\n",
    "folds with no empty lines": "<details><summary>{name}</summary>\n{body}</details>\n",
    "a heading in a summary": "<details>\n<summary><h2>{name}</h2></summary>\n\n{body}\n</details>\n\n",
    "a fold under each heading": "## {name}\n\n<details><summary>Show papers</summary>\n\n{body}\n</details>\n\n",
    "tags": '<h2 id="x" align="center">🐝 {name}</h2>\n\n{body}\n',
    "a link and a badge": "## [{name}](#top) ![new](https://badges.example/new.svg)\n\n{body}\n",
    "a way back": "## {name} ([back](#top))\n\n{body}\n",
    "an emoji's name": "## :bee: {name}\n\n{body}\n",
    "no space": "##{name}\n{body}",
    "bold lines": "**{name}**\n\n{body}\n",
    "years": "## {name}\n\n### 2025\n\n{body}\n### 2024 and earlier\n\n",
    "years at the same level": "## {name}\n\n## 2025:\n\n{body}\n",
    "a remark as a heading": "## {name}\n### See also https://lists.example/more\n{body}\n",
}


@pytest.mark.parametrize("section", SECTIONS.values(), ids=SECTIONS)
def test_a_section_is_found_by_its_plain_name_however_it_is_marked(section):
    assert seen(listed(section=section)) == PAPERS


FORMS = {
    "bold, then authors": f"- **{{title}}**  \n  *{AUTHORS}*. [[pdf]({{url}})], 2025.05\n",
    "authors first": f"1. {AUTHORS}. 2025. [{{title}}]({{url}}). *Annals of Apiculture*.\n",
    "quoted": '* **Name**: "{title}", **`arXiv 2025`**. [[Paper]({url})]\n',
    "plain, with a badge": "- {title} [![arXiv](https://badges.example/a.svg)]({url})\n",
    "a bold venue first": "- **[APIS'25]** {title} [[paper]({url})]\n",
    "bold with a blank inside": "- **{title} ** [[pdf]]({url})\n",
    "fields below": f"- [{{title}}]({{url}})\n  - Author(s): {AUTHORS}\n  - Code: -\n",
    "link below": "- **{title}**\n  - Paper: {url}\n",
    "paragraphs": "[3 May 2025] [{title}]({url})<br>\n[![arXiv](https://badges.example/a.svg)]({url})\n\n",
    "a line each": "[{title}]({url})<br>\n",
    "a heading each": f"### {{title}}\n\n**Authors**: {AUTHORS}\n\n[Paper]({{url}})\n\n",
    "a fold each": "<details><summary>{title}</summary>\n\n[Paper]({url})\n\n</details>\n\n",
    "reference links": "- [{title}][{id}]\n\n[{id}]: {url}\n\n",
    "list tags": '<ul><li><b>{title}</b>, Brandt et al., <a href="{url}"><img src="a.svg"></a></li></ul>\n',
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_an_entry_gives_its_title_id_link_and_lines_and_no_author(form):
    text = listed(form)
    assert seen(text) == PAPERS
    for entry in parse_document("bees.md", text).entries:
        assert entry.url == f"https://arxiv.org/abs/{next(iter(entry.ids))}" and "Kjellgren" not in entry.text
        assert entry.title in "\n".join(text.split("\n")[entry.line - 1 : entry.end_line])


def test_venues_below_each_subjects_years_are_part_of_it():
    assert seen(listed("    " + LINK, "## {name}\n\n- 2025\n  - APIS\n{body}\n")) == PAPERS


def test_a_pick_of_the_other_sections_papers_takes_no_new_one():
    picks = {id_: title for papers in PAPERS.values() for id_, title in list(papers.items())[:1]}
    sections = parse_document("bees.md", listed(opening=f"## Start here\n\n{entries(LINK, picks)}\n")).sections
    assert [section.is_closed for section in sections] == [True, False, False]


def test_a_bullet_with_papers_below_it_is_a_section():
    assert seen(listed("  " + LINK, "- {name}\n{body}", "## Papers\n\n")) == PAPERS


def spanning(rows=1):
    text = "# Bees\n\n<table>\n<tr><th>Kind</th><th>Date</th><th>Title</th></tr>\n"
    for name, papers in PAPERS.items():
        row = f'<tr>CELL<td rowspan="{rows}">2025-05</td><td><a href="{{url}}">{{title}}</a></td></tr>\n'
        body = entries(row + f"<tr><td>{AUTHORS}</td></tr>\n\n" * (rows - 1), papers)
        text += body.replace("CELL", f'<td rowspan="{rows * len(papers)}">{name}</td>', 1).replace("CELL", "")
    return text + "</table>\n"


def piped(category, divider=""):
    text = "# Bees\n\n| Category | Title | Link |\n| --- | --- | --- |\n"
    for name, papers in PAPERS.items():
        body = entries("| CELL | {title} | [arXiv]({url}) |\n", papers)
        text += divider.format(name) + body.replace("CELL", category[0].format(name), 1).replace(
            "CELL", category[1].format(name)
        )
    return text


TABLES = {
    "rowspan": spanning(),
    "rowspan, two rows a paper": spanning(2),
    "blank below": piped(["{}", ""]),
    "repeated": piped(["{}", "{}"]),
    "a row of its own": piped(["", ""], "| **{}** | | |\n"),
}


@pytest.mark.parametrize("text", TABLES.values(), ids=TABLES)
def test_a_tables_categories_are_sections(text):
    assert seen(text) == PAPERS


ABOUT = {
    "news": "## 🎉 News & Updates\n\n- 2025-06: [Our Survey of Mite Counts](https://papers.example/a) is out.\n\n",
    "news in parts": "## News\n\n### This week\n\n- [A Survey of Mite Counts](https://papers.example/a)\n\n",
    "contents": "## Where to look\n\n- [Parasites](#parasites)\n- [Foraging](#foraging)\n\n",
    "navigation": "## At a glance\n\n| Part | Holds |\n| --- | --- |\n| [Parasites](#parasites) | Mite counts |\n\n",
    "stars": "## Stargazers over time\n\n[![Chart of mite stars](https://stars.example/a.svg)](https://stars.example)\n\n",
    "a preface": "## Why this list\n\nWe gather what is known of mite counts.\n\n",
}


@pytest.mark.parametrize("part", ABOUT.values(), ids=ABOUT)
def test_a_part_about_the_list_is_no_section_and_teaches_nothing(part):
    document = parse_document("bees.md", listed(opening=part))
    assert [section.heading for section in document.sections] == list(PAPERS)
    assert len([entry for entry in document.entries if entry.section_line]) == 4


def test_news_is_a_section_of_a_teams_prose():
    document = parse_document("a.md", "# Bees\n\n## News\n\nCombwatch 2.0 counts mites at night.\n")
    assert [section.heading for section in document.sections] == ["News"]


def test_a_list_with_no_headings_is_one_section():
    assert seen("# Bees\n\n" + entries(LINK, PAPERS["Foraging"])) == {"Bees": PAPERS["Foraging"]}


def test_of_years_that_hold_the_subjects_only_the_latest_is_open():
    text = "# Bees\n\n" + "".join(
        f"## {y}\n\n### Foraging\n\n{entries(LINK, PAPERS['Foraging'])}\n" for y in (2025, 2024)
    )
    sections = parse_document("bees.md", text).sections
    assert [(s.ref, s.is_closed) for s in sections] == [("2025 / Foraging", False), ("2024 / Foraging", True)]


def test_several_files_are_one_document_and_each_line_is_found_in_its_file():
    document = parse_files({f"{name}.md": f"# {name}\n\n{entries(LINK, papers)}" for name, papers in PAPERS.items()})
    assert [(s.heading, *document.locate(s.line)) for s in document.sections] == [(n, f"{n}.md", 1) for n in PAPERS]
    cited = document.cite(document.entries[-1])
    assert (cited.path, cited.line, cited.quote) == ("Foraging.md", 4, "Pollen Routes across a City")


MARKUP = [
    "\n", "\n\n", "  ", "- ", "## ", "**", "|", "| --- | --- |", "<table>", "</table>", "<tr>", "</tr>", "<td>",
    '<td rowspan="3">', '<td colspan="x">', "<details>", "</details>", "<summary>", "</summary>", "<li>", "<br>", "<![",
    "<script>", "<pre>", "<h2>", "2025", "(1) ", "Foraging",
    "[Pollen Routes across Town](https://arxiv.org/abs/2506.90004)",
]  # fmt: skip


@given(st.lists(st.sampled_from(MARKUP), max_size=40).map("".join))
def test_whatever_the_markup_every_section_and_entry_lies_within_the_document(text):
    document = parse_document("a.md", text)
    for part in (*document.sections, *document.entries):
        assert 1 <= part.line <= part.end_line <= len(document.lines)
    assert {entry.section_line for entry in document.entries} <= {None, *(s.line for s in document.sections)}


def test_an_entrys_quote_is_a_slice_of_the_file_even_where_a_line_ends_in_blanks():
    text = "[Pollen Routes across Town](https://arxiv.org/abs/2506.90004)  \n\n[code](https://code.example/p)\n"
    assert [entry.quote for entry in parse_document("a.md", text).entries] == [text.strip()]


def test_an_entrys_text_has_its_powers_and_nothing_that_is_struck_out():
    text = "## Foraging\n\n- [Pollen Routes across Town](https://a.example) maps <del>9</del> 10<sup>3</sup> hives\n"
    assert parse_document("a.md", text).entries[0].text == "Pollen Routes across Town maps 10³ hives"


@pytest.mark.parametrize(
    "form",
    [
        "- ~~[{title}]({url})~~\n",
        "- <del>**{title}**\n  [pdf]({url})</del>\n",
        "| ~~[{title}]({url})~~ | |\n",
        '<ul><li><s><a href="{url}">{title}</a></s></li></ul>\n',
    ],
)
def test_a_paper_that_is_struck_out_is_no_entry(form):
    struck = entries(form, {"2501.90009": "Hive Scales that Never Worked"})
    text = listed(section=f"## {{name}}\n\n{struck}\n{{body}}\n")
    assert seen(text) == PAPERS
    assert len(parse_document("bees.md", text).entries) == 4


@pytest.mark.parametrize(
    "form",
    [
        "- [Brandt, O., & Ashby, T. (2025, July). {title}. In _Hive Letters_ (pp. 4-9).]({url})\n",
        "- Brandt, O., & Ashby, T. (2025). {title}. Hive Letters. [pdf]({url})\n",
        f'- **First Read:** {AUTHORS}.<br />\n  "{{title}}." **Best Paper of the Year**.\n  [[paper]({{url}})]\n',
        '- Odo Brandt and Tove Ashby and Maren Kjellgren.<br />\n"{title}." Hive Letters (2025).\n[[paper]({url})]\n',
    ],
)
def test_a_title_is_told_from_the_authors_before_it(form):
    text = listed(form)
    assert seen(text) == PAPERS
    assert len(parse_document("bees.md", text).entries) == 4


@pytest.mark.parametrize(
    ("entry", "title"),
    [
        (
            '**Hum**: "Hum: Hive Sounds\nin the Winter" [[pdf]({url})]',
            "Hum: Hive Sounds in the Winter",
        ),
        ("Hive Sounds, **2025**. [[Paper]({url})] [[Listen](https://hum.example)]", "Hive Sounds"),
    ],
)
def test_a_title_may_be_wrapped_or_short_and_unmarked(entry, title):
    text = listed() + f"- {entry.format(url='https://arxiv.org/abs/2507.90005')}\n"
    assert parse_document("bees.md", text).entries[-1].title == title
