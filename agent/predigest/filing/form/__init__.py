"""The form of a list's entries, learned from the entries themselves.

`markup` cuts an entry into its parts, and `aligning` finds which field each part shows, with the help of `words`,
`links`, `dates` and `people`. That makes each neighbour a template, which `filling` fills with another paper's values.
In `learning` the neighbours vote on the result, and `grafting` adds a part that only some of them have.
"""
