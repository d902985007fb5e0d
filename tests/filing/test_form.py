"""A new entry is what the list's keeper would have typed. Each form here is a function from a paper to its entry."""

import calendar
import datetime as dt

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from predigest.filing.diff import NoPlace
from predigest.models.findings import Finding
from predigest.models.increments import Question
from tests.filing.hives import CLAIM, FULL, NEW, PARASITES, UNNAMED, link, listed, table

SHIELD = "https://img.shields.io"


def maybe(value, text):
    return text if value else ""


def initials(p):
    return [f"{name.split()[1]}, {name[0]}." for name in p.authors]


def split_title(p):
    name, _, rest = p.title.partition(": ")
    return f"- [{name}]({p.url})" + maybe(rest, f": {rest}") + maybe(p.venue, f" | {p.venue}'{p.year[2:]}") + "\n"


def fields_below(p):
    venue, code = f"{p.venue} {p.year}" if p.venue else "-", f"[repo]({p.code})" if p.code else "-"
    return f"{link(p)}  - Author(s): {p.people}\n  - Date: {p.year}/{p.month}\n  - Venue: {venue}\n  - Code: {code}\n"


def badges(p):
    stars = maybe(p.code, f"[![Stars]({SHIELD}/github/stars/{p.repository}.svg?style=social)]({p.code}) ")
    venue = f"![]({SHIELD}/badge/{p.venue or 'arXiv'}{p.year}-red)"
    return f"- {stars}**{p.title}** [[pdf]](https://arxiv.org/pdf/{p.id}.pdf) {venue}\n"


def in_tags(p):
    code = maybe(p.code, f' <a href="{p.code}">code</a>')
    return f'<li><b>{p.title}</b><br><i>{p.people}</i> <a href="{p.url}" target="_blank">paper</a>{code}</li>\n'


FORMS = {
    "a link": link,
    "a linked name": split_title,
    "fields below": fields_below,
    "badges": badges,
    "list tags": in_tags,
    "a name and a quoted title": lambda p: (
        "* "
        + maybe(p.name, f"**{p.name}**: ")
        + f'"{p.title}", `{f"{p.venue} {p.year}" if p.venue else f"arXiv {p.year}.{p.month}"}`. [[Paper]({p.url})]'
        + maybe(p.code, f" [[Code]({p.code})]")
        + "\n"
    ),
    "a venue first": lambda p: f"+ **[{p.venue or 'Preprint'} {p.year}]** {p.title} ([paper]({p.url}))\n",
    "paragraphs": lambda p: (
        f"[{calendar.month_abbr[int(p.month)]} {p.year}] [{p.title}]({p.url})"
        + maybe(p.venue, f" ({p.venue} {p.year})")
        + f"<br>\n[![arXiv]({SHIELD}/badge/arXiv-{p.id}-red)]({p.url})\n\n"
    ),
    "a citation": lambda p: (
        f"- {', '.join(initials(p)[:-1])}, & {initials(p)[-1]} ({p.year}). [{p.title}]({p.url}). arXiv:{p.id}.\n"
    ),
    "the first author": lambda p: f"- {p.title}. {p.authors[0].split()[1]} et al., {p.year}. <{p.url}>\n",
    "a plus for the others": lambda p: f"* {p.authors[0].split()[1]}+ {p.year}, [{p.title}]({p.url})\n",
    "only the first turned round": lambda p: (
        f"- {', '.join(p.authors[0].split()[::-1])}, {p.authors[1]}, and {p.authors[2]}. "
        f"{p.year}. “{p.title}.” {p.url}.\n"
    ),
    "one author alone": lambda p: f"{link(p)}  - Author: {p.authors[0]}\n",
    "no link": lambda p: f"- {p.title} (arXiv:{p.id})\n",
    "a bibliography": lambda p: f"- {p.people}. {p.title}. arXiv preprint arXiv:{p.id}, {p.year}.\n",
    "family names in capitals": lambda p: (
        f"- {', '.join(name.upper().replace(',', '').rstrip('.') for name in initials(p))}. {p.title}. arXiv:{p.id}\n"
    ),
    "Chinese marks": lambda p: f"- **《{p.title}》**，{p.authors[0]} 等，[论文]({p.url})\n",
    "a name and a summary": lambda p: f"- [{p.name or p.title}]({p.url}) - {p.summary}\n",
    "a summary": lambda p: f"- [{p.title}]({p.url}) - {p.summary}\n",
    "a folded summary": lambda p: f"{link(p)}  <details><summary>Abstract</summary>{p.summary}</details>\n",
    "a heading each": lambda p: f"### {p.title}\n\n**Authors**: {p.people}\n\n[Paper]({p.url})\n\n",
    "Chinese labels": lambda p: (
        f"**{p.title}**\n\n- 论文：{p.url}\n- 时间：{p.year}年{int(p.month)}月\n"
        + maybe(p.code, f"- 代码：{p.code}\n")
        + "\n"
    ),
    "italics and code": lambda p: f"- _{p.title}_ ```{p.venue or 'arXiv'} {p.year}```  \n[[Paper]({p.url})]\n",
    "an anchor": lambda p: f'- <a name="todo"></a> {p.title} [[paper]({p.url})]\n',
    "authors in a second paragraph": lambda p: (
        f"- **{p.title}.** {p.venue or 'Preprint'} {p.year}.\n\n  *{p.people}.* [pdf]({p.url}), {p.year}.{p.month}\n\n"
    ),
    "signs before links": lambda p: f"- {p.title} 📄[paper]({p.url})" + maybe(p.code, f" 🛠[code]({p.code})") + "\n",
}
PAPERS = {"bare": NEW, "with venue and code": FULL, "with no name": UNNAMED}


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_an_entry_has_its_neighbours_form_and_its_own_values(keeper, form, paper):
    assert keeper.add(listed(form), paper) == listed(form, [paper])


def row(p):
    code = f"[GitHub]({p.code})" if p.code else "N/A"
    return f"| {p.name or ''} | [{p.title}]({p.url}) | {p.venue or 'arXiv'} | {p.year} | {code} | {p.summary} |\n"


def two_rows(p):
    cells = (
        f'<td rowspan="2">{p.year}-{p.month}</td>\n  <td><b>{p.title}</b></td>\n  <td><a href="{p.url}">PDF</a></td>'
    )
    return f'<tr>\n  {cells}\n</tr>\n<tr>\n  <td colspan="2">{p.summary}</td>\n</tr>\n'


TABLES = {
    "Markdown": (row, table("| Model | Paper | Venue | Year | Code | Notes |")),
    "no outer bars": (lambda p: f"{p.title} | [link]({p.url})\n", "## {name}\n\nTitle | Link\n--- | ---\n{body}\n"),
    "HTML": (two_rows, "## {name}\n\n<table>\n<tr><th>Date</th><th>Title</th><th>Link</th></tr>\n{body}</table>\n\n"),
}


@pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)
@pytest.mark.parametrize(("form", "section"), TABLES.values(), ids=TABLES)
def test_a_row_has_its_neighbours_form_and_its_own_values(keeper, form, section, paper):
    assert keeper.add(listed(form, section=section), paper) == listed(form, [paper], section)


def added(keeper, form, paper=NEW, section="## {name}\n\n{body}\n", **fields):
    before = listed(form, section=section)
    return "\n".join(line for line in keeper.add(before, paper, **fields).split("\n") if line not in before.split("\n"))


@pytest.mark.parametrize(
    "own",
    [
        " `mites`",
        " (Oral)",
        " | Fenland University",
        f" ![]({SHIELD}/badge/Survey-green)",
        " [[slides](https://talks.example/a)]",
        " ![figure](figures/a.png)",
        " <!-- checked -->",
        " [[Brandt2024]]",
        ", read on 2026-10-01",
        "\n  ```bibtex\n  @misc{own, author = {Odo Brandt and Tove Ashby}, year = {2024}}\n  ```",
    ],
)
def test_what_all_neighbours_happen_to_say_of_their_papers_is_not_carried_over(keeper, own):
    assert added(keeper, lambda p: f"{link(p).rstrip()}{own}\n") == link(NEW).rstrip()


@pytest.mark.parametrize(
    ("theirs", "paper", "ours"),
    [
        (", APIS 2025", NEW, ""),
        (", APIS 2025 (Oral)", FULL, ", HIVE 2026"),
        (f" ![]({SHIELD}/badge/APIS2025--findings-red)", FULL, f" ![]({SHIELD}/badge/HIVE2026-red)"),
        (
            f" ![APIS]({SHIELD}/badge/Venue-APIS%202025-red)",
            FULL,
            f" ![HIVE%202026]({SHIELD}/badge/Venue-HIVE%202026-red)",
        ),
        (" [[Benchmark](https://github.com/a/b)]", FULL, f" [[Code]({FULL.code})]"),
        (" [[PyTorch](https://github.com/a/b)]", FULL, f" [[Code]({FULL.code})]"),
    ],
)
def test_a_venue_or_a_code_link_that_all_share_is_still_their_own(keeper, theirs, paper, ours):
    assert added(keeper, lambda p: f"{link(p).rstrip()}{theirs}\n", paper) == link(NEW).rstrip() + ours


@pytest.mark.parametrize(
    ("spelling", "whole", "without_day"),
    [
        ("{:%Y-%m-%d}", "2026-11-03", "2026-11"),
        ("{:%d %b %Y}", "03 Nov 2026", "Nov 2026"),
        ("{0:%B} {0.day}, {0:%Y}", "November 3, 2026", "November 2026"),
        ("{0:%y}.{0:%m}.{0:%d}", "26.11.03", "26.11"),
        ("{0.year}年{0.month}月{0.day}日", "2026年11月3日", "2026年11月"),
    ],
)
def test_a_day_is_written_only_if_it_is_known(keeper, spelling, whole, without_day):
    def form(p):
        return f"- ({spelling.format(dt.date(int(p.year), int(p.month), 7))}) [{p.title}]({p.url})\n"

    assert added(keeper, form, published=dt.date(2026, 11, 3)).startswith(f"- ({whole}) [")
    assert added(keeper, form).startswith(f"- ({without_day}) [")


def test_a_papers_own_anchor_or_tag_in_a_link_is_not_carried_over(keeper):
    def form(p):
        return f'- <a name="p{p.id[-1]}"></a>{p.title} [{"Mites" if p.name else "Health"}]({p.url})\n'

    assert added(keeper, form) == f"- {NEW.title} [arXiv]({NEW.url})"


def test_a_link_to_code_is_not_called_a_paper_because_a_neighbours_is(keeper):
    entry = added(keeper, lambda p: f"{link(p).rstrip()}{maybe(p.code, f' [Paper]({p.code})')}\n", FULL)
    assert entry.endswith(f" [Code]({FULL.code})")


def test_an_emptied_cell_leaves_no_empty_line_to_end_the_table(keeper):
    def form(p):
        return (
            f'<tr>\n    <td><a href="{p.url}">{p.title}</a></td>\n    <td>\n    <img src="tag.png">\n    </td>\n</tr>\n'
        )

    after = keeper.add(listed(form, section="## {name}\n\n<table>\n{body}</table>\n\n"))
    assert form(NEW).replace('    <img src="tag.png">\n', "") in after


def test_the_marks_around_a_quoted_summary_are_not_the_forms(keeper):
    assert added(keeper, lambda p: f"{link(p).rstrip()} - “{p.summary}”\n").endswith(f" - {CLAIM}")


@pytest.mark.parametrize(("sign", "ours"), [("📄 ", "📄 "), ("⭐⭐ ", ""), ("✅ ", "")])
def test_a_sign_before_every_entry_is_the_forms_unless_it_rates_the_paper(keeper, sign, ours):
    assert added(keeper, lambda p: f"- {sign}{link(p)[2:]}") == f"- {ours}{link(NEW)[2:-1]}"


def test_a_site_that_answers_for_any_id_is_linked_and_the_keepers_own_file_is_not(keeper):
    def form(p, notes=True):
        own = maybe(notes, f" [notes](notes/{p.id}.md) ![](figures/{p.id}.png)")
        return f"{link(p).rstrip()}{own} [chat](https://ask.example/{p.id})\n"

    assert added(keeper, form) == form(NEW, notes=False).rstrip()


def test_a_column_is_not_filled_because_one_word_of_its_header_is_known(keeper):
    section = table("| Title | Base model | Date read | Code |")
    entry = added(keeper, lambda p: f"| [{p.title}]({p.url}) | Net{p.id[-1]} | 2026-10-01 | 暂无 |\n", section=section)
    assert entry == f"| [{NEW.title}]({NEW.url}) |  |  | 暂无 |"


def test_the_end_of_a_title_is_not_taken_for_authors(keeper):
    titled = PARASITES[0]._replace(title="Bees in Winter, Heat, Food, and Water Use")
    text = f"# Bees\n\n## Parasites\n\n{link(titled)}"
    assert keeper.add(text) == text + link(NEW)


def test_unknown_authors_go_with_their_line(keeper):
    def form(p):
        return f"- **{p.title}**  \n  *{p.people}*  \n  [pdf]({p.url})\n"

    assert added(keeper, form, authors=()) == f"- **{NEW.title}**  \n  [pdf]({NEW.url})"


def test_a_list_of_authors_that_was_cut_short_says_so(keeper):
    entry = added(keeper, lambda p: f"{link(p).rstrip()}, {p.people}\n", authors=["Ines Falck"], more_authors=True)
    assert entry.endswith(", Ines Falck et al.")


def test_a_checked_box_is_not_checked_for_a_new_paper(keeper):
    assert added(keeper, lambda p: f"- [x] [{p.title}]({p.url})\n") == f"- [ ] [{NEW.title}]({NEW.url})"


DOUBTED = {
    "findings": [Finding(kind="baseline-missing", severity="caution", message="It has no comparator.")],
    "question": Question(number=19, text="Against what?"),
}


def test_a_remark_on_one_paper_is_no_summary(keeper):
    text = listed().replace(f"{PARASITES[-1].url})", f"{PARASITES[-1].url}) - {PARASITES[-1].summary}")
    assert link(NEW) in keeper.add(text, **DOUBTED)


def test_a_summary_is_the_claim_alone_and_doubts_go_only_under_their_own_header(keeper):
    assert added(keeper, FORMS["a summary"], **DOUBTED).endswith(f") - {CLAIM}")
    section = table("| Title | Summary | Risk |")
    entry = added(keeper, lambda p: f"| [{p.title}]({p.url}) | {p.summary} | |\n", section=section, **DOUBTED)
    assert entry.endswith(f"| {CLAIM} | It has no comparator. |")


def test_a_paper_that_is_not_on_arxiv_is_not_said_to_be(keeper):
    entry = added(keeper, FORMS["paragraphs"], arxiv_id=None, url="https://blog.example/gap")
    assert entry == f"[{NEW.title}](https://blog.example/gap)"


def test_a_header_alone_says_what_the_first_row_holds(keeper):
    text = "# Bees\n\n## Parasites\n\n| Title | Authors | Link | Owner |\n| - | - | - | - |\n"
    assert keeper.add(text) == f"{text}| {NEW.title} | {NEW.people} | [arXiv]({NEW.url}) |  |\n"


def test_an_empty_section_borrows_the_form_and_the_table_of_the_nearest_list(keeper):
    form, section = TABLES["Markdown"]
    text = listed(form, section=section)
    after = keeper.add(f"{text}## Wintering\n\n## License\n\nFree.\n", section="Wintering")
    assert after == f"{text}{section.format(name='Wintering', body=form(NEW))}## License\n\nFree.\n"


def test_a_table_of_settings_gets_no_row(keeper):
    text = (
        "# Bees\n\n## Parasites\n\n| Setting | Value |\n| - | - |\n| Frames in a box | 10 |\n| Dose of acid | 3 g |\n"
    )
    assert keeper.add(text) == f"{text}\n- {NEW.name} (arXiv:{NEW.id}): {CLAIM}\n"


@pytest.mark.parametrize(
    ("label", "wanted"),
    [
        (lambda p: p.id, NEW.id),
        (lambda p: p.id[-1], "8"),
        (lambda p: p.title.split()[0].strip(":").lower(), "broodgap"),
    ],
    ids=["ids", "numbers", "names"],
)
def test_a_link_whose_address_stands_apart_gets_a_label_like_the_others(keeper, label, wanted):
    definitions = listed(lambda p: f"[{label(p)}]: {p.url}\n", section="{body}").removeprefix("# Bees\n\n")
    text = listed(lambda p: f"- [{p.title}][{label(p)}]\n") + definitions
    entry = f"- [{NEW.title}][{wanted}]\n"
    assert keeper.add(text) == text.replace("\n## Foraging", f"{entry}\n## Foraging") + f"[{wanted}]: {NEW.url}\n"


@pytest.mark.parametrize("junk", ["(" * 3000 + ")" * 3000, "2025, " * 3000, "Odo Brandt; X1 " * 900, "[*`<b>" * 2000])
def test_a_neighbour_full_of_junk_is_outvoted(keeper, junk):
    assert link(NEW) in keeper.add(listed().replace(f"{PARASITES[-1].url})", f"{PARASITES[-1].url}) {junk}"))


@settings(max_examples=40, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    title=st.text('ab *_[]()<>|`"&{}\\#!:$', min_size=1, max_size=14).map(lambda signs: f"Fewer {signs} Mites Here"),
    shape=st.sampled_from([(form, "## {name}\n\n{body}\n") for form in (link, badges)] + list(TABLES.values())),
)
def test_markup_in_a_title_stays_text_or_the_paper_is_left_out(keeper, title, shape):
    def rendered(text):
        return MarkdownIt().enable("table").render(text)

    before = listed(shape[0], section=shape[1])
    try:
        after = rendered(keeper.add(before, UNNAMED._replace(title=title)))
    except NoPlace:
        return
    assert after.count("<") == rendered(keeper.add(before, UNNAMED)).count("<")
