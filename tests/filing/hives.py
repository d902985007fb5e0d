"""Invented papers on bees, by invented people, and lists of them."""

from typing import NamedTuple

CLAIM = "A break in brood rearing halves the mite load of a colony."


class Paper(NamedTuple):
    id: str
    title: str
    authors: tuple[str, ...]
    venue: str | None = None
    code: str | None = None
    summary: str = "It follows a dozen colonies through one whole summer."

    url = property(lambda p: f"https://arxiv.org/abs/{p.id}")
    name = property(lambda p: p.title.partition(":")[0] if ":" in p.title else None)
    year = property(lambda p: f"20{p.id[:2]}")
    month = property(lambda p: p.id[2:4])
    people = property(lambda p: ", ".join(p.authors))
    repository = property(lambda p: p.code and p.code.removeprefix("https://github.com/"))


def _paper(id_, title, authors, venue=None, code=None):
    return Paper(id_, title, tuple(authors.split(", ")), venue, code and f"https://github.com/{code}")


PARASITES = [
    _paper("2403.90001", "Spore Loads in Late Summer", "Odo Brandt, Tove Ashby, Ilse Wray", "APIS"),
    _paper("2410.90002", "Combwatch: Counting Mites by Camera", "Maren Kjell, Ola Finch, Bo Lund", "BeeCon", "kj/cw"),
    _paper("2502.90003", "Wax Moths under Cold Storage", "Runa Voss, Eli Marsh, Pia Holt", code="voss/moths"),
    _paper("2507.90004", "Acidmap: Where Mites Resist Treatment", "Teo Rask, Ada Quill, Jon Vey"),
]
FORAGING = [
    _paper("2401.90005", "Reading the Waggle Dance at Night", "Lio Berg, Una Sand, Kit Moor", "APIS"),
    _paper("2406.90006", "Pollenroute: Paths across a City", "Sam Orr, Ivy Dahl, Ned Falk", code="orr/routes"),
    _paper("2509.90007", "Nectar Choice after a Drought", "Gus Hale, Mia Roth, Zed Lowe"),
]
NEW = Paper("2611.90100", "Broodgap: Fewer Mites without Acid", ("Ines Falck", "Rui Tamm", "Ebba Noor"), summary=CLAIM)
FULL = NEW._replace(venue="HIVE", code="https://github.com/falck/broodgap")
UNNAMED = NEW._replace(title="Fewer Mites without Any Acid")


def link(p):
    return f"- [{p.title}]({p.url})\n"


def listed(form=link, more=(), section="## {name}\n\n{body}\n", order=sorted):
    """The two sections, with `more` papers in the first."""
    parts = {"Parasites": [*PARASITES, *more], "Foraging": FORAGING}
    bodies = {name: "".join(map(form, order(papers))) for name, papers in parts.items()}
    return "# Bees\n\n" + "".join(section.format(name=name, body=body) for name, body in bodies.items())


def newest_first(papers):
    return sorted(papers, reverse=True)


def table(header):
    return f"## {{name}}\n\n{header}\n|{' --- |' * (header.count('|') - 1)}\n{{body}}\n"
