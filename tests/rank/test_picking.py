"""What the built-in reader picks, and where it would file it."""

import shutil

import pytest

import predigest
from predigest.dismissing import dismiss
from predigest.workspace.files.layout import open_workspace
from tests.bees import DANCE, ELSEWHERE, ENTRIES, LIST, MITES, PATH, by_action, feed, wintering

TEN_LINES = "# Bees\n\n" + "".join(line for lines in ENTRIES.values() for line in lines[::4])


def relevance_of(bees, arxiv_id):
    case = predigest.explain(arxiv_id, workspace=bees.root)
    return (case.increment or case.absences[0]).relevance


@pytest.mark.parametrize("document", [LIST, TEN_LINES], ids=["list", "ten lines"])
@pytest.mark.parametrize("others", [0, 1, 24])
def test_the_papers_on_the_topic_are_to_be_filed_and_no_others_get_a_line(bees, document, others):
    bees.write(PATH, document)
    ids = feed(bees, 10, [MITES, DANCE, *ELSEWHERE[:others]])
    brief = bees.run(10)
    assert by_action(brief, "file") == set(brief.net_new_ids) == set(ids[:2])


def test_an_inbox_of_other_fields_is_a_quiet_day(bees):
    feed(bees, 10, ELSEWHERE)
    brief = bees.run(10)
    assert (brief.status, brief.sources[0].outcomes) == ("quiet", {"off-topic": 24})


def test_an_inbox_that_is_all_on_topic_day_after_day_does_not_teach_the_topic_away(bees):
    for day in 10, 11, 12:
        ids = feed(bees, day, [(f"{title}, Site {day}{n}", text) for n in range(15) for title, text in (MITES, DANCE)])
        brief = bees.run(day)
        assert set(brief.net_new_ids) == set(ids)
        assert [increment.action for increment in brief.increments[:6]] == ["file"] * 6


@pytest.mark.parametrize("count", [4, 6])
def test_several_papers_on_one_theme_do_not_count_against_each_other(bees, count):
    ids = feed(bees, 10, [wintering(n) for n in range(count)])
    assert by_action(bees.run(10), "file") == set(ids)


def test_words_that_earlier_days_were_full_of_count_for_less(bees):
    feed(bees, 10, [(f"{title} in Urban Areas after Drought", text) for title, text in ELSEWHERE])
    (id_,) = feed(bees, 11, [("Urban Parks after Drought", "Urban parks suffer after a drought."), *ELSEWHERE[:9]])[:1]
    bees.run(11, date="2026-11-11")
    alone = relevance_of(bees, id_)
    shutil.rmtree(bees.root / ".predigest")
    shutil.rmtree(bees.root / "inbox/predigest")
    bees.run(11, date="2026-11-10")
    bees.run(11, date="2026-11-11")
    assert relevance_of(bees, id_).score < alone.score


def test_a_paper_goes_where_its_like_are_filed(bees):
    ids = feed(bees, 10, [MITES, DANCE, wintering(0)])
    placed = {increment.arxiv_id: increment.sections[0] for increment in bees.run(10).increments}
    assert [placed[id_].heading for id_ in ids] == ["Parasites", "Foraging", "Wintering"]
    assert {(placement.path, LIST.split("\n")[placement.line - 1][3:]) for placement in placed.values()} == {
        (PATH, heading) for heading in ENTRIES
    }


def test_a_paper_is_not_sent_to_a_section_of_tools(bees):
    tools = "".join(f"- [Brood Breaks Planner {n}](https://tools.example/{n})\n" for n in range(3))
    bees.write(PATH, f"{LIST}## Brood breaks\n\n{tools}")
    feed(bees, 10, [MITES])
    assert bees.run(10).increments[0].sections[0].heading == "Parasites"


@pytest.mark.parametrize(
    "entry",
    [
        "[Frame Scales](https://arxiv.org/abs/2603.90900) does better than CombNet on 12% more of the hives we tried.",
        "[CombNet: Counting Brood Cells by Camera](https://journals.example/1) finds 12% more cells.",
    ],
)
def test_a_namesake_of_a_listed_paper_is_not_its_update(bees, entry):
    bees.append(PATH, f"- {entry}\n")
    feed(bees, 10, [("CombNet: Frequency Combs for Lasers", "CombNet now cuts jitter by 30% compared with a cavity.")])
    brief = bees.run(10)
    assert (brief.increments, brief.carried_ids) == ((), ())


def test_a_figure_does_not_lift_a_paper_over_a_more_relevant_one(bees):
    measured = ("Pollen Traps for Urban Apiaries", "Our trap gathers 40% more pollen compared with a plain grid.")
    ids = feed(bees, 10, [measured, MITES, *ELSEWHERE])
    first, second = bees.run(10).increments
    assert (first.arxiv_id, second.arxiv_id) == (ids[1], ids[0])
    assert "measured" in second.star_reasons and "measured" not in first.star_reasons


@pytest.mark.parametrize(("entry", "action"), [(")\n", "file"), (") gains 12% over its control.\n", "check")])
def test_a_doubt_about_a_claim_holds_a_paper_up_only_where_entries_state_claims(bees, entry, action):
    bees.write(PATH, LIST.replace(")\n", entry))
    feed(bees, 10, [(MITES[0], "Brood breaks clear varroa mites from honey bee colonies 3× faster.")])
    (increment,) = bees.run(10).increments
    assert ([finding.kind for finding in increment.findings], increment.action) == (["baseline-missing"], action)


def test_a_note_that_shares_no_word_or_no_language_is_listed_as_not_judged(bees):
    chinese = ("蜂群越冬期间的保温方法", "我们比较了三种保温材料对蜂群越冬的影响，并记录了 temperature 的变化。")
    ids = feed(bees, 10, [chinese, ("Tuning a Harpsichord", "Quills wear out."), ELSEWHERE[0]])
    brief = bees.run(10)
    assert {item.arxiv_id for item in brief.not_judged} == set(ids[:2])
    assert brief.sources[0].outcomes == {"not-judged": 2, "off-topic": 1}
    text = bees.read(brief.path)
    assert "as far as the notes could be judged" in text and f"- {chinese[0]} · `inbox/feed/" in text
    assert predigest.explain(ids[0], workspace=bees.root).absences[0].reason == "not-judged"


@pytest.mark.parametrize(
    "document", ["", "# The\n\n## Of\n", "## 1.\n\n- 42\n", "# 的\n", "| |\n|-|\n", "# Bees\n\n## Mites\n"]
)
def test_a_document_with_next_to_no_words_still_gets_what_its_settings_include(bees, document):
    bees.write(PATH, document)
    bees.append("predigest.toml", '[topics.inference]\ninclude = ["!?"]\n')
    ids = feed(bees, 10, [("!?", ""), ELSEWHERE[0]])
    brief = bees.run(10)
    assert (brief.net_new_ids, [item.arxiv_id for item in brief.not_judged]) == ((ids[0],), ids[1:])


def test_a_chinese_note_is_picked_by_its_english_terms(bees):
    told = "我们统计了 honey bee colonies 中的 varroa mite loads，发现断子期之后每个 hive 的螨量都下降了。"
    (id_,) = feed(bees, 10, [("断子期降低 varroa mite 数量", told)])
    assert bees.run(10).net_new_ids == (id_,)


def test_a_chinese_document_picks_chinese_notes_and_names_whole_words(bees):
    bees.write(
        PATH, "# 蜜蜂\n\n## 病虫害\n\n- 草酸熏蒸防治大蜂螨。\n- 大蜂螨传播残翅病毒。\n\n## 越冬\n\n- 蜂箱保温。\n"
    )
    ids = feed(bees, 10, [("断子期防治大蜂螨", "囚王之后再用草酸熏蒸，大蜂螨明显减少。"), ("唐代铜镜", "铜镜的纹饰。")])
    (increment,) = bees.run(10).increments
    assert (increment.arxiv_id, increment.sections[0].heading) == (ids[0], "病虫害")
    assert any("大蜂螨" in word for word in increment.relevance.words)


def test_a_hyphenated_phrase_meets_the_documents_abbreviation(bees):
    bees.write(PATH, "# Viruses\n\n## DWV\n\n- DWV spreads in autumn.\n- DWV shortens lives.\n- Queens carry DWV.\n")
    ids = feed(bees, 10, [("Deformed-Wing-Virus in Drones", "Deformed-wing-virus is rife."), ELSEWHERE[0]])
    assert bees.run(10).net_new_ids == (ids[0],)


@pytest.mark.parametrize(("dismissals", "is_put_forward"), [(0, True), (1, True), (4, False)])
def test_several_dismissals_take_a_sub_theme_out_and_leave_the_rest(bees, dismissals, is_put_forward):
    ids = feed(bees, 10, [wintering(n) for n in range(4)])
    bees.run(10)
    dismiss(open_workspace(bees.root), ids[:dismissals])
    another, mites = feed(bees, 11, [wintering(4), MITES])
    assert by_action(bees.run(11), "file") == {mites, *[another] * is_put_forward}


def test_dismissals_do_not_pass_for_an_inbox_that_is_all_on_topic(bees):
    (id_,) = feed(bees, 9, [MITES])
    alone = bees.run(9, dry_run=True).increments[0].relevance.score
    ids = feed(bees, 8, [wintering(n) for n in range(6)])
    bees.run(8, date="2026-11-08")
    dismiss(open_workspace(bees.root), ids)
    bees.run(9, date="2026-11-09")
    assert relevance_of(bees, id_).score < alone


def test_a_paper_filed_by_its_name_alone_teaches_by_its_title(bees):
    queens = "Queen Pheromone Blends and Swarm Timing"
    (filed,) = feed(bees, 10, [(f"Regalia: {queens}", "Pheromone blends of the queen delay a swarm.")])
    bees.run(10)
    (id_,) = feed(bees, 11, [(f"{queens} in Spring", "The queen's pheromone blends set swarm timing.")])
    assert [item.arxiv_id for item in bees.run(11, dry_run=True).not_judged] == [id_]
    bees.append(PATH, f"## Other\n\n- Regalia (arXiv:{filed})\n")
    assert bees.run(11).not_judged == ()
    assert "pheromone" in " ".join(relevance_of(bees, id_).words)


def test_explain_gives_the_words_that_counted_and_the_nearest_entries(bees, predigest):
    picked, passed = feed(bees, 10, [MITES, *ELSEWHERE])[:2]
    bees.run(10)
    case, absence = predigest("explain", picked).stdout, predigest("explain", passed).stdout
    why = case.partition("Why it was picked")[2].partition("\n\n")[0]
    assert "mite" in why.partition("The words that counted:")[2].partition("\n")[0].lower()
    assert f"{PATH}:5" in why and "Varroa Mite Loads in Honey Bee Colonies" in why
    assert "Judged off topic" in absence and "losses" in absence and "Overwintering Losses" in absence
