import datetime as dt
from pathlib import Path

import pytest

from predigest.models.errors import PredigestError
from predigest.models.settings import Settings
from predigest.workspace.files.layout import open_workspace


def test_a_workspace_needs_no_settings(tmp_path, write):
    write("organized/knowledge/decoding.md", "# Decoding\n")
    workspace = open_workspace(tmp_path)
    assert workspace.settings == Settings()
    assert workspace.topic(None).paths == ("organized/knowledge/decoding.md",)
    assert (
        workspace.brief_path("decoding", dt.date(2026, 3, 4))
        == tmp_path / "inbox/predigest/2026-03-04-decoding-e1prep.md"
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_keys_take_any_case_but_topic_names_and_extra_body_keep_theirs(tmp_path, write, encoding):
    write("organized/knowledge/KV.md", "")
    text = 'TimeZone = "asia/shanghai"\r\n[Topics.KV]\r\nInclude = "缓存"\r\nLanguage = "ZH"\r\n'
    text += "[MODEL.Extra_Body]\r\ntopK = 3\r\n"
    write("Predigest.TOML", text.encode(encoding))
    workspace = open_workspace(tmp_path)
    topic = workspace.topic("kv")
    assert (topic.name, topic.settings.include, topic.settings.language) == ("KV", ("缓存",), "zh")
    assert (str(workspace.zone), workspace.settings.model.extra_body) == ("Asia/Shanghai", {"topK": 3})


def test_full_width_syntax_is_read_and_strings_are_left_alone(tmp_path, write):
    write("predigest.toml", "job ＝ “每日，一次”\n[brief]\nmain = ４\n")
    settings = open_workspace(tmp_path).settings
    assert (settings.job, settings.brief.main) == ("每日，一次", 4)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("timezon = 'UTC'", "unknown setting 'timezon'; did you mean timezone?"),
        ("[model]\ntimezone = 'UTC'", "belongs at the top"),
        ("inbox = 'notes'", "belongs under [paths]"),
        ("[brief]\nmain = 0", "brief.main should be greater than 0"),
        ("[brief]\nmain = true", "brief.main cannot be true or false"),
        ("model = 'small'", "model should be a table"),
        ("format = 2\nnovel = 1", "upgrade predigest"),
        ("timezone = 'Berlin'", "like Europe/Berlin"),
        ("instance = '../up'", "cannot be a file name"),
        ("job = 'a'\nJOB = 'b'", "job is set twice"),
        ("[topics.absent]", "topic 'absent' has no living document"),
        ("job = ", "Invalid value"),
        ("[model]\napi_key = 'sk-SECRET'", "environment only"),
        ("[model]\napi_key_env = 'sk-SECRET'", "never the secret itself"),
    ],
)
def test_a_bad_setting_is_one_clear_line(tmp_path, write, text, message):
    write("predigest.toml", text)
    with pytest.raises(PredigestError) as raised:
        open_workspace(tmp_path)
    line = str(raised.value)
    assert line.startswith("predigest.toml: ")
    assert message in line
    assert "\n" not in line
    assert "SECRET" not in line


def test_a_missing_workspace_document_or_topic_is_named(tmp_path, write):
    with pytest.raises(PredigestError, match="no workspace at"):
        open_workspace(tmp_path / "absent")
    with pytest.raises(PredigestError, match="no living document"):
        open_workspace(tmp_path).topics()
    write("organized/knowledge/decoding.md", "")
    write("organized/knowledge/caches.md", "")
    with pytest.raises(PredigestError, match="did you mean decoding"):
        open_workspace(tmp_path).topics(["decodng"])
    with pytest.raises(PredigestError, match="--topic: caches, decoding"):
        open_workspace(tmp_path).topic(None)


def test_one_document_takes_the_name_of_the_one_topic(tmp_path, write):
    write("README.md", "")
    write("predigest.toml", "[paths]\nknowledge = 'README.md'\n[topics.decoding]\n")
    assert [(topic.name, *topic.paths) for topic in open_workspace(tmp_path).topics()] == [("decoding", "README.md")]


def test_the_manual_has_every_setting():
    docs = Path(__file__).parents[2] / "docs"
    manual = "".join(page.read_text(encoding="utf-8") for page in docs.glob("*.md"))
    schema = Settings.model_json_schema()
    keys = {key for table in schema["$defs"].values() for key in table["properties"]}
    assert {key for key in keys if f"`{key}`" not in manual and f".{key}`" not in manual} == set()


@pytest.mark.parametrize("setting", ["inbox", "cards", "knowledge"])
@pytest.mark.parametrize(("value", "advice"), [("valt/Paper", "did you mean vault/papers?"), ("zzz", "create it")])
def test_a_folder_that_is_set_must_exist(tmp_path, write, setting, value, advice):
    write("vault/papers/kestrel.md", "")
    write("predigest.toml", f"[paths]\n{setting} = '{value}'\n")
    with pytest.raises(PredigestError) as error:
        open_workspace(tmp_path)
    assert f"paths.{setting} is '{value}', which does not exist; {advice}" in str(error.value)


def test_a_brief_among_the_documents_is_no_topic(tmp_path, write):
    write("predigest.toml", "[paths]\nbriefs = 'organized/knowledge'\n")
    for name in ("kv.md", "2026-03-04-kv-e1prep.md", "2026-03-04-kv-e1prep.2.md"):
        write(f"organized/knowledge/{name}", "# KV\n")
    assert [topic.name for topic in open_workspace(tmp_path).topics()] == ["kv"]
