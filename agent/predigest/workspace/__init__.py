"""The user's files: settings, notes and their items, living documents, cards and the work queue."""
