from predigest.text.markdown.links import (
    Link,
    addresses_in,
    link_at,
    links_in,
    mask_links,
    wiki_links_in,
    without_addresses,
)


def test_a_link_has_its_span_its_text_as_written_and_its_target():
    text = 'One.\n\nSee [**Wren** [v2]](https://example.org/a_(b) "Title") and `[no](link)`.'
    assert links_in(text) == [Link(10, 60, "**Wren** [v2]", "https://example.org/a_(b)")]
    assert link_at(text, 10) == links_in(text)[0]
    assert link_at(text, 20) is None


def test_a_badge_is_part_of_its_link():
    assert [link.target for link in links_in("[![code](b.svg)](https://example.org) ![plot](p.png)")] == [
        "https://example.org",
        "p.png",
    ]


def test_masking_keeps_offsets():
    assert mask_links("a [b. C](d) e") == "a XXXXXXXXX e"


def test_a_wiki_link_names_its_note():
    assert wiki_links_in("see [[Caches#Eviction|this]]") == [Link(4, 28, "this", "Caches")]


def test_an_address_ends_before_the_punctuation_after_it():
    text = "见 https://example.org/a。And (https://example.org/b)."
    assert [address.target for address in addresses_in(text)] == ["https://example.org/a", "https://example.org/b"]
    assert without_addresses(text) == "见 。And ()."
