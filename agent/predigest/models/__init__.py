"""The records that flow through a run. Nothing here imports the rest of predigest."""
