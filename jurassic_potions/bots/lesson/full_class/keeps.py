"""The prices in a class for keeps, where a brew is worth the hope that it adds (L35)."""

from jurassic_potions.bots.lesson.full_class.market import DELAYS, LONG_SHOT, PotionMarket, sooner

SWING = 1.5  # potions' worth, for each whole step in a claim's hopes, which run from -1 to 1


class KeepsMarket(PotionMarket):
    def gain(self, potion: str, shown_at: int) -> float:
        return self._added_by(potion, shown_at, [])

    def second_gain(self, potion: str, first: int, second: int) -> float:
        return self._added_by(potion, second, [first])

    def _added_by(self, potion: str, shown_at: int, besides: list[int]) -> float:
        if shown_at >= self.bell:
            return 0
        likely = self.view.tick + (shown_at - self.view.tick) * DELAYS
        with_it = self._hopes(potion, [*besides, shown_at], self._theirs(potion), likely)
        without = self._hopes(potion, besides, self._theirs(potion), likely)
        chance = max(LONG_SHOT, sooner(likely, self.bell))
        return SWING * self.worth[potion] * (with_it - without) * chance

    def _points(self, potion: str, tick: float) -> float:
        """Price a rival's brew by the hope that it would take from the pair."""
        lost = self._hopes(potion, [], [], tick) - self._hopes(potion, [], [round(tick)], tick)
        return SWING * self.worth[potion] * lost

    def _theirs(self, potion: str) -> list[int]:
        ticks = (threat.shown_at for threat in self.threats if threat.potion == potion)
        return [tick for tick in ticks if tick < self.bell]

    def _hopes(self, potion: str, ours: list[int], theirs: list[int], tick: float) -> float:
        """Rate the pair's claim on a tick, after each house has shown a brew on each of its own."""
        assert self.view.haul, "only a class for keeps has this market"
        gryffindor, slytherin = self.view.points
        claim = self.view.haul.claims[self.view.prizes[potion].key]
        showings = [(at, gryffindor) for at in ours] + [(at, slytherin) for at in theirs]
        for _, house in sorted(showings):
            claim = claim.after(house)
        return claim.hopes(gryffindor, self.bell - tick)
