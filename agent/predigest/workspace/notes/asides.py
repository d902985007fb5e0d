from predigest.workspace.notes.identity import CARD_NAME as CARD_NAME  # BRIDGE: use notes.identity
