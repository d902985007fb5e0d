"""A list on honey bees to plant faults in. Every paper and person is invented."""

import json

PATH = "organized/knowledge/bees.md"
MITES, SPORES, DANCE, POLLEN, OTHER = "2503.90001", "2504.90002", "2505.90003", "2506.90004", "2507.90005"
TITLES = {
    MITES: "Combwatch: Counting Mites by Camera",
    SPORES: "Spore Loads in Late Summer Colonies",
    DANCE: "Reading the Waggle Dance at Night",
    POLLEN: "Pollen Routes across a Crowded City",
    OTHER: "Humline: Hearing a Swarm before It Leaves",
}
LINK = "- [{title}]({url})\n"
BADGE = "- [{title}]({url}) [![arXiv](https://img.example/badge/arXiv-red.svg)]({url})\n"
FORMS = [
    LINK,
    BADGE,
    "- **{title}**  \n  *Odo Brandt, Tove Ashby{n}, Ines Marlowe{n}*. [[pdf]({url})]\n",
    "| [{title}]({url}) | 2025 |\n",
    '<tr>\n<td><b>{title}</b></td>\n<td><a href="{url}"><img src="https://img.example/paper.svg"></a></td>\n</tr>\n',
]


def url(id):
    return f"https://arxiv.org/abs/{id}"


def entry(id, title=None, form=LINK, address=None):
    title = title or TITLES[id]
    return form.format(title=title, id=id, url=address or url(id), n=title[1].lower())


def listed(parasites="", foraging="", form=LINK, opening=""):
    """Two sections of two papers, each followed by what is given for it."""
    head, foot = {"|": ("| Title | Year |\n| --- | --- |\n", ""), "<": ("<table>\n", "</table>\n")}.get(
        form[0], ("", "")
    )
    first, second = ("".join(entry(id, form=form) for id in ids) for ids in ((MITES, SPORES), (DANCE, POLLEN)))
    first, second = f"{head}{first}{parasites}{foot}", f"{head}{second}{foraging}{foot}"
    return f"# Bees\n\n{opening}## Parasites\n\n{first}\n## Foraging\n\n{second}"


def record(id, title=None, abstract="We study hives.", **fields):
    """A line of an arXiv listing."""
    return json.dumps({"id": id, "title": title or TITLES[id], "abstract": abstract, **fields}) + "\n"


def seen(result):
    return [(found.kind, found.severity) for found in result.findings]
