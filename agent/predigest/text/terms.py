"""The words of a text, in a form that can be compared across notes and documents."""

import functools
import re
import unicodedata
from collections.abc import Iterator

from snowballstemmer.english_stemmer import EnglishStemmer

from predigest.text.language import HAN

_ENGLISH_STOP_WORDS = """
    a about above across after again all also although among an and another any are as at be because been before being
    between both but by can could did do does due during each either et etc even for from further had has have how
    however if in into is it its just may more most much must need new no nor not novel of on once one only onto or
    other our out over own paper per propose proposed same several should show since so some such than that the their
    them then there these they this those through thus to too toward towards two under until up upon us use used using very
    via was we well were what when where whether which while who why will with within without would yet you your
"""
STOP_WORDS = frozenset(_ENGLISH_STOP_WORDS.split())
_CHINESE_PARTICLES = "的了和与及或是在为把被将对从等也都而其之这那该们个已"

_WORD = re.compile(rf"(?P<latin>[^\W_{HAN}]+)|(?:(?![{_CHINESE_PARTICLES}])[{HAN}])+")


@functools.lru_cache(maxsize=200_000)
def _stem(word: str) -> str:
    # A stemmer keeps state while it works, so threads cannot share one.
    return str(EnglishStemmer().stemWord(word))


def words(text: str) -> Iterator[tuple[str, str]]:
    """Each term with its spelling: stemmed words, and every pair of neighbouring Chinese characters."""
    for match in _WORD.finditer(unicodedata.normalize("NFKC", text)):
        word = match[0]
        if not match["latin"]:
            yield from ((word[i : i + 2], word[i : i + 2]) for i in range(len(word) - 1))
        elif 1 < len(word) < 40 and not word[0].isdigit() and (lower := word.lower()) not in STOP_WORDS:
            is_plural_acronym = word[-1] == "s" and word[:-1].isupper()
            yield lower[:-1] if is_plural_acronym else _stem(lower), word


def terms(text: str) -> list[str]:
    return [term for term, _ in words(text)]


_COMMONPLACE = """
    achieve analysis application approach base based better challenge comprehensive data dataset demonstrate effective
    enhance evaluation existing experiment framework general generation high improve introduce large learning low make
    method model multi open performance present provide real result simple source study system task time training
    understanding way work
    模型 方法 系统 框架 研究 论文 数据 结果 实验 问题 提出 使用 任务 性能 分析 应用 技术
    支持 实现 基于 通过 提升 可以 进行 相关
"""
COMMONPLACE = frozenset(terms(_COMMONPLACE))
"""Terms that the research writing of any field is full of, and that therefore say nothing of a topic."""
