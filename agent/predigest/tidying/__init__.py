"""Faults of the living document itself.

`links` and `citations` read which paper each entry gives, and `metadata` what is known of those papers elsewhere. The
`checks` compare the two, with `likeness` to tell whether two titles are one paper's. `mending` makes the diff.
"""
