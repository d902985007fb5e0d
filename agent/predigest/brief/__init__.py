"""A brief from start to end: `composing` makes its record, `view` words it, and `showing` lays it out.

`publish` stores the record and writes the Markdown, and `deliver` sends the notification.
"""
