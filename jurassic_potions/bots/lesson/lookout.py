"""When to put the lid on: as late as is safe, and only against a load that would do harm."""

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.moves import TICKS_PER_SECOND, Move, could_hold, stages, steps

MARGIN = 8  # ticks, for the time between two looks


class Lookout:
    def __init__(self, name: str) -> None:
        self.name = name
        self.loads: dict[object, tuple[str, ...]] = {}  # what was seen in each raised cauldron

    def forbids(self, view: LessonView, move: Move) -> bool:
        """Whether going on with a move would let a ruinous pour in."""
        me = view.wizards[self.name]
        raised = (it.name for it in view.wizards.values() if it.wind_up)
        threats = [rival for rival in raised if self._threatens(view, rival, move)]
        if not threats or me.scolding:
            return False
        soonest = min(self._ticks_to_pour(view, it) for it in threats)
        if move.do == "show" and self._ticks_to_show(view) < soonest:
            return False
        lid_seconds = view.tuning.cover_seconds / view.tuning.speed.pair
        to_cover = view.ticks_per_step + lid_seconds * TICKS_PER_SECOND + MARGIN
        # Once the lid is on, it stays on until the attack is over.
        return soonest <= to_cover * (2 if me.covered or me.covering else 1)

    def _threatens(self, view: LessonView, rival: str, move: Move) -> bool:
        it = view.wizards[rival]
        if it.wind_up is None or it.wind_up.target != self.name:
            return False
        if it.cauldron:
            self.loads[rival, it.wind_up] = it.cauldron.could_be
        chemistry = view.chemistry
        good = stages(view)
        at_stake = [held for held in could_hold(view, self.name) if held in good]
        # What it holds may change before the pour comes.
        if move.do == "add" and move.target and at_stake:
            at_stake += [chemistry.mix(held, move.target) for held in at_stake]
        loads = self.loads.get((rival, it.wind_up))
        if loads is None:
            return bool(at_stake)
        return any(chemistry.mix(held, load) not in good for held in at_stake for load in loads)

    def _ticks_to_pour(self, view: LessonView, rival: str) -> int:
        it, me = view.wizards[rival], view.wizards[self.name]
        assert it.wind_up is not None
        # The two may be walking towards each other.
        gap = max(0, steps(view, it.at, me.at) - 2)
        walk = max(0, it.arrives_at - view.tick) + gap * view.ticks_per_step
        return max(it.wind_up.end - view.tick, walk)

    def _ticks_to_show(self, view: LessonView) -> int:
        me = view.wizards[self.name]
        gap = steps(view, me.at, view.wizards["snape"].at) - 1
        arrival = max(me.arrives_at, view.tick) + gap * view.ticks_per_step
        return max(arrival, me.cooldown.end if me.cooldown else 0) - view.tick
