"""Invented papers as arXiv's HTML pages, with the classes and the clutter that LaTeXML and arXiv give them.

    page(
        section("2 Results", "Heron is 3× faster.", table("Table 1: Speed.", ["System", "ms"], ["Heron", "4"])),
        title="Heron", arxiv_id="2611.90001", abstract="We present Heron.",
    )

Every text is HTML, so `math`, `cite` and `footnote` can stand inside it.
"""

BUTTON = '<button class="sr-only button">Report issue for preceding element</button>'
NO_HTML = "<html><body><main><h1>No HTML for '2611.90001'</h1><p>HTML is not available.</p></main></body></html>"


class Block(str):
    """HTML that stands between paragraphs."""


def page(*parts, title="Heron: An Invented Paper", arxiv_id="2611.90001", version=1, abstract="We present Heron."):
    return f"""<!DOCTYPE html><html lang="en"><head><meta charset="utf-8"><title>{title}</title>
<base href="/html/{arxiv_id}v{version}/"><script>track()</script></head><body>
<nav class="ltx_page_navbar"><a href="#S1">Contents</a></nav><div class="ltx_page_content">
<div class="package-alerts ltx_document"><p>HTML conversions sometimes display errors.</p></div>
<div id="watermark-tr">arXiv:{arxiv_id}v{version} [cs.LG] 02 Nov 2026</div>
<article class="ltx_document"><h1 class="ltx_title ltx_title_document">{title}</h1>{BUTTON}
<div class="ltx_authors"><span class="ltx_personname">Ada Quill</span></div>
<div class="ltx_abstract"><h6 class="ltx_title ltx_title_abstract">Abstract</h6><p class="ltx_p">{abstract}</p></div>
{_blocks(parts)}
<section class="ltx_bibliography"><h2 class="ltx_title">References</h2><ul class="ltx_biblist">
<li class="ltx_bibitem">Bo Reed. Egret, 9× faster than all. arXiv:2601.90009.</li></ul></section>
</article></div><footer class="ltx_document"><p>Instructions for reporting errors</p></footer></body></html>"""


def section(heading, *parts):
    """Each part is a paragraph's text, a `table` or another `section`."""
    return Block(f'<section class="ltx_section"><h2 class="ltx_title">{heading}</h2>{BUTTON}{_blocks(parts)}</section>')


def table(caption, *rows):
    return figure(caption_of(caption), tabular(*rows))


def figure(*parts):
    return Block(f'<figure class="ltx_table">{"".join(parts)}</figure>')


def caption_of(text):
    return f'<figcaption class="ltx_caption">{text}</figcaption>'


def tabular(*rows, rules=(0, 1)):
    """A cell is its text, or (text, columns, rows). `rules` are the rows with a line above. No cell is marked th."""
    lines = ("".join(_cell(cell, n in rules) for cell in row) for n, row in enumerate(rows))
    body = "".join(f'<span class="ltx_tr">{line}</span>' for line in lines)
    return Block(f'<span class="ltx_tabular">{body}</span>')


def math(mathml, tex="x"):
    other_forms = (
        f'<annotation-xml><cn>77</cn></annotation-xml><annotation encoding="application/x-tex">{tex}</annotation>'
    )
    return f'<math class="ltx_Math" alttext="{tex}"><semantics><mrow>{mathml}</mrow>{other_forms}</semantics></math>'


def cite(text):
    return f'<cite class="ltx_cite">{text}</cite>'


def footnote(text):
    mark = '<sup class="ltx_note_mark">1</sup>'
    content = f'<span class="ltx_note_content">{mark}<span class="ltx_tag ltx_tag_note">1</span>{text}</span>'
    return f'<span class="ltx_note ltx_role_footnote">{mark}<span class="ltx_note_outer">{content}</span></span>'


def _blocks(parts):
    paragraph = '<div class="ltx_para"><p class="ltx_p">{}</p>' + BUTTON + "</div>"
    return "\n".join(part if isinstance(part, Block) else paragraph.format(part) for part in parts)


def _cell(cell, is_ruled):
    text, columns, rows = cell if isinstance(cell, tuple) else (cell, 1, 1)
    return f'<span class="ltx_td{" ltx_border_t" * is_ruled} ltx_colspan_{columns} ltx_rowspan_{rows}">{text}</span>'
