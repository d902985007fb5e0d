import datetime as dt
import os

import pytest

from predigest.workspace.files.discovery import NoteFile, list_files
from predigest.workspace.files.layout import open_workspace
from predigest.workspace.files.stamps import file_time

DAY, MINUTE = dt.timedelta(days=1), dt.timedelta(minutes=1)


def time_of(root, name):
    return file_time(open_workspace(root), NoteFile(f"inbox/{name}", size=0, mtime_ns=10**18, kind="note"))


@pytest.mark.parametrize(
    ("name", "since", "length"),
    [
        ("2026-03-04T1735-a.md", "17:35", MINUTE),
        ("2026-03-04-0900-a.md", "09:00", MINUTE),
        ("202603041735 a.md", "17:35", MINUTE),
        ("2026-03-04-a.md", "00:00", DAY),
        ("radar_2026_03_04.md", "00:00", DAY),
        ("20260304.md", "00:00", DAY),
        ("2026.3.4.md", "00:00", DAY),
        ("2026年3月4日.md", "00:00", DAY),
        ("2026-03-04-2301.01234.md", "00:00", DAY),
    ],
)
def test_a_stamp_in_the_name_is_a_minute_or_a_day(tmp_path, name, since, length):
    window = time_of(tmp_path, name)
    assert (f"{window.since:%F %R}", window.until - window.since) == (f"2026-03-04 {since}", length)


@pytest.mark.parametrize("name", ["2026-2603-01234.md", "2012-1203-0104.md", "2026-13-04-a.md", "notes.md"])
def test_other_digits_are_no_stamp(tmp_path, name):
    assert time_of(tmp_path, name).since.year == 2001


@pytest.mark.parametrize(
    ("path", "text", "since"),
    [
        ("inbox/2026-03-04-a.md", "---\ndate: 2020-01-01\n---\n", "2026-03-04 00:00"),
        ("inbox/a.md", "---\nDate: '2026年3月4日'\n---\n", "2026-03-04 00:00"),
        ("inbox/a.md", "---\ndate: 2026-03-04T20:30:00Z\n---\n", "2026-03-05 04:30"),
        ("inbox/2026/03/04/a.md", "text", "2026-03-04 00:00"),
        (
            "paper_cards/7-2603-01234.md",
            "# K\n- 发布日期：2026-01-01\n- **入库日期**：2026-03-04\n",
            "2026-03-04 00:00",
        ),
        ("inbox/a.md", "# K\n\nDate: 2020-01-01\n", "2001-09-09 09:46"),
    ],
)
def test_a_files_time_is_its_name_else_its_fields_else_its_folder_else_its_mtime(tmp_path, write, path, text, since):
    write("predigest.toml", "timezone = 'Asia/Shanghai'")
    os.utime(write(path, text), (1e9, 1e9))
    workspace = open_workspace(tmp_path)
    assert f"{file_time(workspace, *list_files(workspace)).since:%F %R}" == since


def test_an_ambiguous_date_is_named_rather_than_guessed(tmp_path, write, caplog):
    os.utime(write("inbox/a.md", "---\ndate: 03/04/2026\n---\n"), (1e9, 1e9))
    workspace = open_workspace(tmp_path)
    assert file_time(workspace, *list_files(workspace)).since.year == 2001
    assert "inbox/a.md: the date '03/04/2026' is ambiguous" in caplog.text
