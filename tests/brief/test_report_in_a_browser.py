import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from predigest.brief.showing.report import write_report
from predigest.history.store import Store
from predigest.models.records import Dismissal, Dismissals
from predigest.workspace.files.layout import open_workspace
from tests.team import name_of, paper

CHROMIUM = shutil.which("chromium")
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
PHONE = {"viewport": {"width": 375, "height": 720}, "has_touch": True}
RESULT = f"{name_of(1)} reaches 1.5× the decode throughput of Quillback."
DRAFTING = (
    "## Moorhen: Speculative Decoding with a Draft Tree\n\narXiv:2611.90700\n\n"
    "We propose Moorhen, which drafts a tree of tokens for speculative decoding. Moorhen decodes 3× faster.\n\n"
)
HOSTILE = (
    '<script>window.ran = 1</script> <img src="http://127.0.0.1:9/a.png" onerror="window.ran = 1"> a | b '
    '![b](http://127.0.0.1:9/b.png) [c](javascript:window.ran=1) "><svg onload="window.ran = 1"> {{ 7 * 7 }}'
)

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="no chromium on the PATH; Debian's package is `chromium`")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


@pytest.fixture
def visit(browser, team):
    """Writes the report and opens its brief by way of the index. No page may ask for anything, or log an error."""
    contexts, requests, errors = [], [], []

    def visit(**options):
        index = write_report(open_workspace(team.root)).index
        contexts.append(browser.new_context(offline=True, **{"viewport": {"width": 1280, "height": 800}} | options))
        page = contexts[-1].new_page()
        page.on("request", lambda request: requests.append(request.url))
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error.message))
        page.goto(index.as_uri())
        page.locator(".days a.date").first.click()
        page.wait_for_url("**/inference/*.html")
        return page

    yield visit
    for context in contexts:
        context.close()
    assert requests
    assert [url for url in requests if not (url.startswith("file://") and url.endswith(".html"))] == []
    assert errors == []


@pytest.fixture
def brief(team):
    team.write("predigest.toml", 'timezone = "UTC"\n[brief]\nmain = 2\nadjacent = 1\n')
    team.note(10, paper(1), paper(2), DRAFTING)
    return team.run(10)


def claim_of(page, name):
    return page.locator(".increment", has=page.locator("h3", has_text=name)).locator(".claim summary")


def test_selecting_a_statement_shows_its_source_with_evidence_and_numbers(brief, visit):
    page = visit()
    source = page.locator(".source:visible")
    expect(source).to_have_count(0)
    claim_of(page, "Moorhen").click()
    claim_of(page, name_of(1)).click()
    expect(source).to_have_count(1)
    expect(source).to_be_in_viewport(ratio=1)
    expect(source.locator("figcaption")).to_have_text("inbox/radar/2026-11-10-notes.md:7")
    expect(source).to_contain_text(f"We propose {name_of(1)}")
    expect(source.locator("mark")).to_have_text(RESULT)
    expect(source.locator("mark b")).to_have_text("1.5×")
    source.get_by_role("button").click()
    expect(source).to_have_count(0)


def test_the_keyboard_opens_and_closes_a_source(brief, visit):
    page = visit()
    page.locator("#n1 .marks a").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator("#n1 .claim mark")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#n1 .claim mark")).to_be_hidden()


def test_a_tap_opens_a_source_even_without_scripts(brief, visit):
    page = visit(**PHONE, java_script_enabled=False)
    claim_of(page, name_of(1)).tap()
    expect(page.locator("mark:visible")).to_have_text(RESULT)
    expect(page.locator("#filters")).to_be_hidden()


def test_a_changed_note_leaves_the_recorded_quote_and_says_so(team, brief, visit):
    team.note(10, "Rewritten.")
    page = visit()
    claim_of(page, name_of(1)).click()
    expect(page.locator(".source:visible")).to_contain_text("no longer holds this text")
    expect(page.locator("mark:visible")).to_have_text(RESULT)


def test_filters_by_tier_risk_and_section_combine(brief, visit):
    page = visit()
    titles = page.locator(".increment:visible h3")
    expect(titles).to_have_count(3)
    page.get_by_label("Tier").select_option("main")
    expect(titles).to_contain_text([i.title for i in brief.increments if i.tier == "main"])
    expect(page.locator("output")).to_have_text("2 of 3 shown")
    page.get_by_label("Tier").select_option("")
    page.get_by_label("Risk").select_option("medium")
    expect(titles).to_have_count(1)
    expect(titles).to_contain_text(["Moorhen"])
    page.get_by_label("Section").select_option("§1 KV cache compression")
    expect(titles).to_have_count(0)
    expect(page.get_by_text("No increment fits")).to_be_visible()
    page.get_by_label("Risk").select_option("")
    expect(titles).to_have_count(2)


def test_a_long_tail_is_folded_until_a_filter_asks_for_it(team, visit):
    team.write("predigest.toml", 'timezone = "UTC"\n[brief]\nmain = 1\nadjacent = 0\nmore = 1\n')
    team.note(10, paper(1), paper(2), paper(3))
    team.run(10)
    page = visit()
    expect(page.locator(".increment.more:visible")).to_have_count(1)
    page.get_by_label("Tier").select_option("more")
    expect(page.locator(".increment:visible")).to_have_count(2)


def test_a_link_to_a_hidden_increment_lifts_the_filters(brief, visit):
    page = visit()
    page.get_by_label("Risk").select_option("high")
    page.locator(".takeaways a").first.click()
    expect(page.locator("#n1")).to_be_in_viewport()


def test_a_dismissed_increment_is_marked_and_leaves_the_chart(team, brief, visit):
    no = next(increment for increment in brief.increments if increment.name == "Moorhen")
    dismissal = Dismissal(increment=no.id, key=no.key, title=no.title, date=brief.date, why="no comparator")
    Store(open_workspace(team.root), "inference").save_dismissals(Dismissals(dismissals=[dismissal]))
    page = visit()
    expect(page.locator(".increment.dismissed")).to_contain_text("Dismissed 2026-11-10: no comparator")
    page.get_by_role("link", name="All briefs").click()
    expect(page.locator(".chart .total")).to_have_text(["Total", "2", "0", "0", "0"])


def test_a_notes_markup_does_nothing(team, visit):
    escaped = HOSTILE.replace("<", "&lt;")
    team.note(10, paper(1, more=HOSTILE).replace("by Pooling", f"by {escaped}"), author='x"><b>')
    team.run(10)
    page = visit()
    page.locator(".claim summary").click()
    expect(page.locator(".source:visible")).to_contain_text(HOSTILE)
    for _ in ("brief", "index"):
        expect(page.locator("main")).to_contain_text("<script>window.ran = 1</script>")
        expect(page.locator("main :is(script, img, svg, a[href^=javascript])")).to_have_count(0)
        assert page.evaluate("window.ran") is None
        page.go_back()


def test_the_policy_would_stop_a_script_that_got_in(team, brief, browser):
    index = write_report(open_workspace(team.root)).index
    index.write_text(index.read_text("utf-8").replace("<body>", "<body><script>window.ran = 1</script>"), "utf-8")
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(index.as_uri())
        assert page.evaluate("window.ran") is None


@pytest.mark.parametrize("language", ["en", "zh"])
def test_nothing_scrolls_sideways_on_a_phone(team, visit, language):
    team.write("predigest.toml", f'timezone = "UTC"\nlanguage = "{language}"\n')
    team.run(1)
    team.note(29, paper(1, more="x" * 200).replace("by Pooling", "by " + "Pool" * 30), DRAFTING, author="a" * 90)
    team.run(29)
    page = visit(**PHONE)
    page.locator(".claim summary").first.tap()
    for _ in ("brief", "index"):
        assert page.evaluate("document.documentElement.scrollWidth") == 375
        page.go_back()
