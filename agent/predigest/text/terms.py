"""The words of a text, in a form that can be compared across notes and documents."""

import functools
import re
import unicodedata
from collections.abc import Iterator

from Stemmer import Stemmer

from predigest.text.language import HAN

_ENGLISH_STOP_WORDS = """
    a about above across after again all also although among an and another any are as at be because been before being
    between both but by can could did do does due during each either et etc even for from further had has have how
    however if in into is it its just may more most much must need new no nor not novel of on once one only onto or
    other our out over own paper per propose proposed same several should show since so some such than that the their
    them then there these they this those through thus to too toward towards two under until up upon us use used
    using very via was we well were what when where whether which while who why will with within without would yet
    you your
"""
STOP_WORDS = frozenset(_ENGLISH_STOP_WORDS.split())
_CHINESE_PARTICLES = "的了和与及或是在为把被将对从等也都而其之这那该们个已"

_WORD = re.compile(rf"[^\W_{HAN}]+|[{HAN}]+")
_CHINESE_RUN = re.compile(rf"(?:(?![{_CHINESE_PARTICLES}])[{HAN}]){{2,}}")
_STEMMER = Stemmer("english", maxCacheSize=0)


def words(text: str) -> Iterator[tuple[str, str]]:
    """Each term with its spelling."""
    for word in _WORD.findall(unicodedata.normalize("NFKC", text)):
        yield from ((term, word if term.isascii() else term) for term in _terms_of(word))


def terms(text: str) -> list[str]:
    """Stemmed words, and every pair of neighbouring Chinese characters."""
    return [term for word in _WORD.findall(unicodedata.normalize("NFKC", text)) for term in _terms_of(word)]


@functools.lru_cache(maxsize=50_000)
def _terms_of(word: str) -> tuple[str, ...]:
    if runs := _CHINESE_RUN.findall(word):
        return tuple(run[i : i + 2] for run in runs for i in range(len(run) - 1))
    lower = word.lower()
    if not 1 < len(word) < 40 or word[0].isdigit() or lower in STOP_WORDS or re.match(f"[{HAN}]", word):
        return ()
    is_plural_acronym = word[-1] == "s" and word[:-1].isupper()
    return (lower[:-1] if is_plural_acronym else _STEMMER.stemWord(lower),)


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
