"""From candidates to drafted increments, in four steps: `select`, `read`, `verify` and `decide`.

The first and last are in selection.py, and the other two in reader.py. With no model, builtin.py does it all.
"""
