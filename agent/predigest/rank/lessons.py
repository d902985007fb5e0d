# BRIDGE: use rank.training
from predigest.rank.training import PastItem as Seen
from predigest.rank.training import training_set as lessons_of
from predigest.rank.training import training_set_from_history as remembered

__all__ = ["Seen", "lessons_of", "remembered"]
