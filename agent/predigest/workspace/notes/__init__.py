"""Notes as items. `sources` reads a file with the one of the `readers` that its suffix names.

What all readers share: `note` is what they are given; `records` and `items` make an item from its parts; `labels`,
`fields` and `titles` say what a label means and where a title ends; `identity` finds an item's own id.
"""
