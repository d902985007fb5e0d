"""How relevant an item is and where it belongs, learned from the living document and its editor's decisions.

`ranker` answers the questions. `training` gathers what it learns from, and `learning` does the arithmetic. `terms` and
`authors` match what the settings ask for outright.
"""
