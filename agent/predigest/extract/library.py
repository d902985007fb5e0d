# BRIDGE: use predigest.extract.knowledge.TopicKnowledge
from predigest.extract.knowledge import TopicKnowledge

Library = TopicKnowledge
