"""What an installed package needs is declared, since a checkout has it either way."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent
SETUPTOOLS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]


def folder_of(package):
    return ROOT / SETUPTOOLS["package-dir"].get(package, f"agent/{package.replace('.', '/')}")


def test_every_file_of_the_product_is_shipped():
    shipped = {path for package in SETUPTOOLS["packages"] for path in folder_of(package).glob("*.py")}
    for package, patterns in SETUPTOOLS["package-data"].items():
        shipped |= {path for pattern in patterns for path in folder_of(package).glob(pattern)}
    files = (path for folder in SETUPTOOLS["package-dir"].values() for path in (ROOT / folder).rglob("*"))
    assert [path for path in files if path.is_file() and path.suffix != ".pyc" and path not in shipped] == []
