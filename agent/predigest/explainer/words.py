# BRIDGE: use predigest.messages.say("explain.chat", language)
from functools import partial
from types import SimpleNamespace

from predigest.messages import say

WORDS = {"chat": SimpleNamespace(say=partial(say, "explain.chat"))}
