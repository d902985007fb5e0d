"""The only code that talks to a model endpoint."""
