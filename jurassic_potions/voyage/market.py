"""The shop of a voyage, which also buys back (V5). A party is how many of each ware are aboard."""

from collections import Counter
from collections.abc import Iterable, Mapping

from attrs import frozen

from jurassic_potions.engine.messages import Message
from jurassic_potions.engine.world import Difficulty
from jurassic_potions.island.levels import shop
from jurassic_potions.island.levels.shop import Party
from jurassic_potions.island.levels.survey import Survey
from jurassic_potions.island.world.kinds import DETECTOR
from jurassic_potions.island.world.level import IslandLevel
from jurassic_potions.island.world.tuning import IslandTuning
from jurassic_potions.voyage.outfitting import stores_of
from jurassic_potions.voyage.state import Hand, Voyage


@frozen
class Market:
    """A fixed picture of the shop, whose methods say what a trade would come to."""

    crew: tuple[Hand, ...]
    detectors: int
    coins: int
    _level: IslandLevel
    _tuning: IslandTuning
    _difficulty: Difficulty
    _resale: float
    _survey: Survey
    _quota: int
    _free_detectors: int  # that gear puts ashore

    @classmethod
    def of(cls, voyage: Voyage) -> "Market":
        stock = tuple(voyage.crew), voyage.detectors, voyage.coins
        offer, tuning = voyage.destination, voyage.tuning
        free = stores_of(voyage.outfit).detectors
        island = offer.level, tuning.island, offer.difficulty
        return cls(*stock, *island, tuning.resale, offer.survey, offer.quota, free)

    @property
    def party(self) -> Party:
        heads = Counter(hand.kind for hand in self.crew) + Counter({DETECTOR: self.detectors})
        return {ware: heads[ware] for ware in shop.wares(self._tuning)}

    def price(self, ware: str) -> int:
        return shop.price(self._tuning, ware)

    def resale_price(self, ware: str) -> int:
        """Return what the shop pays for a ware. People are paid off, and bring nothing."""
        is_a_person = ware != DETECTOR and self._tuning.kinds[ware].is_person
        return 0 if is_a_person else int(self._resale * self.price(ware))

    def coins_with(self, party: Mapping[str, int]) -> int:
        """Return what would be left after trading up or down to a party."""
        changes = {ware: party.get(ware, 0) - n for ware, n in self.party.items()}
        return self.coins - sum(
            n * (self.price(ware) if n > 0 else self.resale_price(ware))
            for ware, n in changes.items()
        )

    def crew_with(self, party: Mapping[str, int]) -> list[Hand]:
        """List the crew after a trade, leader first. Of each kind the most experienced stay."""
        crew = [hand for hand in self.crew if self._tuning.kinds[hand.kind].leads]
        for kind, heads in Counter(kind.key for kind in shop.bought(self._tuning, party)).items():
            aboard = sorted(
                (hand for hand in self.crew if hand.kind == kind), key=lambda hand: -hand.rank
            )
            crew += (aboard + [Hand(kind=kind)] * heads)[:heads]
        return crew

    def objection(self, party: Mapping[str, int]) -> Message | None:
        """Explain why the ship could not land with a party, if it could not."""
        return shop.why_cannot_land(self._level, self._tuning, party, -self.coins_with(party))

    def weaknesses(self, party: Mapping[str, int]) -> list[Message]:
        landed = {**party, DETECTOR: party.get(DETECTOR, 0) + self._free_detectors}
        return shop.weaknesses(self._level, self._tuning, self._difficulty, landed)

    def recommended(self) -> Party:
        """Choose what the survey calls for, selling a machine only to pay for that."""
        idle = [tool.key for tool in shop.idle_tools(self._level, self._tuning)]
        keeping, selling = self._best_without([]), self._best_without(idle)
        gains = any(selling[ware] > keeping[ware] for ware in selling if self._is_a_machine(ware))
        best = selling if gains and not self.objection(selling) else keeping
        if not self._reaches_the_quota(best):
            machines = [ware for ware in self.party if ware == DETECTOR or self._is_a_machine(ware)]
            if self._reaches_the_quota(refitted := self._best_without(machines)):
                best = refitted
        # All that is aboard may be more than this island has room for.
        return self._best_without(self.party) if self.objection(best) else best

    def _best_without(self, sold: Iterable[str]) -> Party:
        start = self.party | dict.fromkeys(sold, 0)
        return shop.best_party(
            self._level, self._tuning, start, lambda party: self.coins_with(party) >= 0
        )

    def _reaches_the_quota(self, party: Party) -> bool:
        """Tell whether a party has the tools to get at enough of the herd."""
        kinds = shop.bought(self._tuning, party)
        cut_off = self._survey.cut_off().items()
        missed = sum(n for ability, n in cut_off if not any(kind.has(ability) for kind in kinds))
        return sum(self._survey.herd.values()) - missed >= self._quota

    def _is_a_machine(self, ware: str) -> bool:
        return ware != DETECTOR and self._tuning.kinds[ware].is_machine
