"""`predigest explain`: why an increment is in a brief, or why an item is not.

`explain` gathers the case, `conversation` answers questions about it, and `text` words both for `terminal`.
"""
