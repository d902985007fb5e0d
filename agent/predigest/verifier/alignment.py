"""Whether a claim's words fit the figure whose number it gives, or another figure of the evidence."""

from dataclasses import dataclass
from functools import cached_property

from predigest.text.glossary import MEASURES, NOTIONS, weight
from predigest.verifier.places import Place


@dataclass(frozen=True)
class Alignment:
    """A claim between its own figure and a rival. Only the terms that tell those two apart count."""

    near: frozenset[str]
    """The claim's terms beside the number."""
    whole: frozenset[str]
    """All of its terms that may be said of the number."""
    own: Place
    rival: Place
    is_translated: bool

    @cached_property
    def mine(self) -> frozenset[str]:
        return self._only_in(self.own, self.rival)

    @cached_property
    def theirs(self) -> frozenset[str]:
        return self._only_in(self.rival, self.own)

    @cached_property
    def kept(self) -> frozenset[str]:
        return self.mine & self.whole

    @cached_property
    def taken(self) -> frozenset[str]:
        return self.theirs & self.near

    def _only_in(self, place: Place, other: Place) -> frozenset[str]:
        """A translation shows only names and glossed words."""
        terms = place.terms - other.terms
        return terms & (NOTIONS | place.names) if self.is_translated else terms

    def fits_rival(self) -> bool:
        is_later = self.rival.start > self.own.start and not self.own.is_cell
        if is_later and self.taken == self.theirs and self.taken & self.rival.lead and not self.kept & self.own.lead:
            return True
        if not self.taken or (self.mine and self.kept == self.mine):
            return False
        if self.mine & MEASURES and self.taken & MEASURES and not self.kept & (MEASURES | self.own.names):
            return True
        if self.own.is_cell:
            return not self.kept and weight(self.taken) > weight(self.theirs) / 2
        return self._fits_later() if is_later else self._fits_earlier()

    def _fits_earlier(self) -> bool:
        """A second result leaves out what it shares with the first: "on 8 GPUs Foo takes 9 ms and Bar 4 ms".

        So the claim must have most of the rival's words, on the side of the number where the figure has its own.
        """
        if not self.mine or self.kept:
            return False
        own, rival, taken, theirs = self.own, self.rival, self.taken, self.theirs
        # With no word of its own, the claim cannot have paraphrased those of the figure.
        if not self.is_translated and weight(taken) >= 2 and weight(self.near - rival.terms - own.terms) < 1:
            return True
        sides = ((own.lead & self.mine, rival.lead & theirs, 3 / 5), (own.tail & self.mine, rival.tail & theirs, 1 / 2))
        covers = [weight(taken & b) >= least * weight(b) for a, b, least in sides if a and b]
        return all(covers) if covers else weight(taken) >= 2 / 3 * weight(theirs)

    def _fits_later(self) -> bool:
        """A later result's words cannot hold for the first, apart from those that close the sentence."""
        own, rival, taken = self.own, self.rival, self.taken
        if taken & rival.lead & rival.names and not self.kept & own.names:
            return True
        subject = frozenset() if self.theirs & rival.names else own.names & own.lead
        mine, kept = self.mine - subject, self.kept - subject
        sides = ((own.lead, rival.lead), (own.tail, rival.tail))
        if any(b & self.theirs and not b & taken and a & kept for a, b in sides):
            return False
        share = weight(taken) / weight(self.theirs)
        is_most = share >= 1 / 2 if taken & rival.lead else share > 1 / 2
        return is_most and (not kept or share * weight(mine) > weight(kept))
