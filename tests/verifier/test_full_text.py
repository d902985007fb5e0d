"""`verify` against an invented paper's file."""

import json
import re

import pytest

import predigest
from tests.endpoint import error, prompt_of, reply_name
from tests.paper_pages import page, section, table
from tests.pdfs import Heading, paper_pdf
from tests.team import confirming

YIELDS = [
    ["Cultivar", "Rainfed (t/ha)", "Irrigated (t/ha)"],
    ["Tansy", "4.12", "6.35"],
    ["Sorrel", "3.40", "5.87"],
    ["Burdock", "2.95", "5.02"],
]
PARTS = (
    section("2 Trial", "We sowed 2,400 plots at three farms. The soil is a sandy loam [31].", "Seed costs $80 a bag."),
    section(
        "3 Results",
        "Tansy outperforms Sorrel with Mulch by 12.5% and Burdock by 31.4% in protein.",
        "Compared with Yarrow, the roots go deeper. The gain in depth reaches 18%.",
        "Lodging falls by 7% relative to the best baseline (Comfrey in this case).",
        "Flowering time is 9% shorter than in the baseline.",
        "Rust is 44% lower than with existing cultivars. Germination is 21% faster than Fescue with seed priming.",
        "Against the strongest baseline, Spurrey, the straw is 26% shorter.",
        "Tansy exceeds Mallow by 15% in height, while also topping Nettle by 33% in tillers.",
        "Drying is 2.5× faster than that achieved using the Kiln method.",
        "Tansy beats Vetch and Clover by 2.2% and 4.4% in oil, respectively.",
        table("Table 1: Grain yield.", *YIELDS),
    ),
    section("4 Remarks", *(f"Remark {chr(65 + n % 26) * (2 + n // 26)} concerns the hedges." for n in range(60))),
)


@pytest.fixture
def verify(write, tmp_path):
    path = write("tansy.html", page(*PARTS, title="Tansy: An Invented Barley", abstract="We bred Tansy."))

    def verify(*claims, **options):
        rows = [{"claim": claim, "source_file": str(path)} for claim in claims]
        verified = predigest.verify(rows, workspace=tmp_path, **options)
        return verified.results[0] if len(claims) == 1 and not verified.problems else verified

    return verify


@pytest.mark.parametrize(
    ("claim", "baseline"),
    [
        ("Tansy has 12.5% more protein.", "Sorrel with Mulch"),
        ("Tansy has 31.4% more protein.", "Burdock"),
        ("Its roots gain 18% in depth.", "Yarrow"),
        ("Lodging is 7% lower.", "the best baseline (Comfrey in this case)"),
        ("Germination is 21% faster.", "Fescue with seed priming"),
        ("The straw is 26% shorter.", "the strongest baseline, Spurrey"),
        ("Rust is 44% lower.", None),
        ("Tansy has 33% more tillers.", None),
        ("Drying is 2.5× faster.", "that achieved using the Kiln method"),
        ("Tansy has 4.4% more oil.", "Clover"),
        ("Tansy yields 4.12 t/ha rainfed, against 2.95 t/ha.", "Burdock"),
        ("Tansy 的 protein 高出 31.4%。", "Burdock"),
        ("Flowering time is 9% shorter.", None),
    ],
)
def test_a_missing_comparator_is_filled_in_where_the_paper_names_it(verify, claim, baseline):
    result = verify(claim)
    assert (result.verdict, result.numbers[0].baseline) == ("unconfirmed", baseline)
    assert [found.kind for found in result.findings] == ([] if baseline else ["baseline-missing"])


@pytest.mark.parametrize(
    ("claim", "reason", "shown"),
    [
        ("The trial had 3,100 plots.", "not-in-paper", "2,400 plots"),
        ("The soil holds 31% sand.", "not-in-paper", "sandy loam"),
        ("A bag costs 18% of the budget.", "not-for-this", "$80"),
        ("Tansy yields 5.87 t/ha when irrigated.", "other-cell", "Tansy | 4.12 | 6.35"),
        ("Sorrel yields 5.87 t/ha rainfed.", "other-cell", "Sorrel | 3.40 | 5.87"),
        ("As arXiv:2611.90777 shows, there were 2,400 plots.", "id-absent", "2,400 plots"),
    ],
)
def test_a_fault_is_unsupported_and_the_evidence_has_the_truth(verify, claim, reason, shown):
    result = verify(claim)
    assert (result.verdict, result.findings[0].reason) == ("unsupported", reason)
    assert shown in result.evidence[0].quote


@pytest.mark.parametrize(
    "claim",
    [
        "They sowed 2.4K plots.",
        "试验播种了 2400 个小区。",
        "Irrigated, Sorrel yields 5.87 t/ha.",
        "Tansy yields 6.35 t/ha irrigated, and 4.12 t/ha otherwise.",
        "Irrigation adds 2.23 t/ha for Tansy, from 4.12 to 6.35 t/ha.",
        "Tansy has about 31% more protein than Burdock.",
    ],
)
def test_a_true_figure_may_be_written_another_way(verify, claim):
    assert verify(claim).verdict == "unconfirmed"


def test_only_the_papers_own_sentence_is_supported_without_a_model(verify):
    result = verify("We sowed 2,400 plots at three farms.")
    assert (result.verdict, result.evidence[0].section) == ("supported", "2 Trial")


def test_a_row_is_quoted_under_its_caption_and_header(verify):
    quote = verify("Irrigated, Sorrel yields 5.87 t/ha.").evidence[0]
    assert quote.quote.split("\n") == ["Table 1: Grain yield.", " | ".join(YIELDS[0]), " | ".join(YIELDS[2])]
    assert quote.on_one_line == "Table 1: Grain yield. / Sorrel: Rainfed (t/ha) 3.40, Irrigated (t/ha) 5.87"


def test_files_are_found_from_the_rows_file_and_a_bad_one_costs_only_its_row(predigest, write):
    sentence = "Tansy yields 12% more than Sorrel."
    write("in/a.pdf", paper_pdf("Tansy", Heading("3 Results"), sentence))
    write("in/b.md", f"# Tansy\n\n## Results\n\n{sentence}\n")
    write("in/locked.pdf", paper_pdf("Tansy", sentence, password="secret"))
    names = ("a.pdf", "locked.pdf", "b.md", "gone.txt", "b.docx", "nul\0.md")
    rows = [{"id": name, "claim": "Tansy yields 12% more.", "source_file": name} for name in names]
    rows.insert(1, {"id": "text", "claim": sentence, "source": sentence})
    write("in/rows.jsonl", "\n".join(map(json.dumps, rows)))
    done = predigest("verify", "in/rows.jsonl", "--json")
    places = {row["id"]: row["evidence"][0] for row in map(json.loads, done.stdout.splitlines())}
    assert list(places.items()) == [
        ("a.pdf", {"quote": sentence, "section": "3 Results", "page": 1, "line": None}),
        ("text", {"quote": sentence, "section": None, "page": None, "line": None}),
        ("b.md", {"quote": sentence, "section": "Results", "page": None, "line": 5}),
    ]
    assert (done.returncode, len(done.stderr.splitlines())) == (3, 4)
    assert re.search("line 3: locked.pdf: .*encrypted", done.stderr)
    assert (
        f"12% is measured against Sorrel\n  “{sentence}” (§3 Results, p. 1)"
        in predigest("verify", "in/rows.jsonl").stdout
    )


def test_a_long_source_text_gives_its_best_lines_as_evidence(tmp_path):
    source = "The hedges were cut.\n" * 40 + "Tansy yields 12% more than Sorrel.\n"
    (result,) = predigest.verify([{"claim": "Tansy yields 12% more.", "source": source}], workspace=tmp_path).results
    assert [(quote.line, quote.quote) for quote in result.evidence] == [(41, "Tansy yields 12% more than Sorrel.")]


class TestWithAModel:
    @pytest.fixture
    def judge(self, verify, endpoint):
        """Each round's ruling cites the passage that holds its `cites`."""

        def judge(claim, *rounds):
            queue = list(rounds)

            def respond(body):
                if reply_name(body) == "Rulings":
                    return confirming(body)
                if not isinstance(ruling := queue.pop(0), dict):
                    return ruling
                passages = re.findall(r"^\[(\d+)\] (.*(?:\n    .*)*)", prompt_of(body), re.M)
                cited = [int(number) for number, text in passages if ruling.get("cites", "\0") in text]
                return {
                    "rulings": [{"claim": 1, "passages": cited, **{k: v for k, v in ruling.items() if k != "cites"}}]
                }

            endpoint.respond = respond
            return verify(claim, model="scripted", base_url=endpoint.url)

        return judge

    def test_it_sees_passages_and_never_the_whole_paper(self, judge, endpoint):
        result = judge("Tansy has 31.4% more protein.", {"cites": "31.4%", "verdict": "supported"})
        assert result.verdict == "supported"
        assert prompt_of(endpoint.requests[-1]).count("concerns the hedges") < 5

    def test_it_may_search_once_in_its_own_words(self, judge, endpoint):
        first = {"verdict": "not-entailed", "search": "seed costs"}
        second = {"cites": "$80", "verdict": "number-unsupported", "words": "95 美元", "search": "again"}
        result = judge("种子每袋 95 美元。", first, second)
        assert (result.verdict, result.evidence[0].quote) == ("unsupported", "Seed costs $80 a bag.")
        assert "$80" not in prompt_of(endpoint.requests[-2])

    def test_it_shows_the_working_for_a_figure_that_the_paper_does_not_print(self, judge):
        claim = "Irrigation raises Sorrel's yield by 73%."
        ruling = {"cites": "Sorrel |", "verdict": "supported"}
        assert judge(claim, ruling | {"working": ["(5.87 - 3.40) / 3.40 * 100"]}).verdict == "supported"
        assert judge(claim, ruling | {"working": ["73"]}).verdict == "unsupported"

    def test_it_may_clear_a_figure_that_code_took_for_another_cells(self, judge):
        ruling = {"cites": "Sorrel |", "verdict": "supported"}
        assert judge("Tansy's rival yields 5.87 t/ha when irrigated.", ruling).verdict == "supported"

    @pytest.mark.parametrize(
        "reply", [{"verdict": "supported"}, {"cites": "sandy", "verdict": "supported"}, error(400)]
    )
    def test_an_approval_without_the_figure_or_a_failure_confirms_nothing(self, judge, reply):
        verified = judge("Tansy has 31.4% more protein on sandy loam.", reply)
        assert ([result.verdict for result in verified.results], len(verified.problems)) == (["unconfirmed"], 1)
