"""Times the lid: as late as is safe, and only against a pour that would do harm."""

from jurassic_potions import LessonView
from jurassic_potions.bots.lesson.moves import FAR, GLANCE, Move, could_hold, queued, stages, steps
from jurassic_potions.bots.measures import Cell

MARGIN = 3  # ticks by which the lid should be early

Way = list[tuple[int, Cell]]  # cells, each with the tick on which the student steps there


class Lookout:
    def __init__(self, name: str, lag: int) -> None:
        self.name = name
        self.lag = lag
        self.attacked_at = 0
        self.stages: set[str] = set()
        self.loads: dict[object, tuple[str, ...]] = {}  # what was seen in each raised cauldron

    def cover_by(self, view: LessonView, move: Move) -> int | None:
        """Return the last tick on which to order the lid, if going on would let in ruin."""
        me = view.wizards[self.name]
        if attackers := view.attackers(self.name):
            self.attacked_at = view.tick
        threats = [rival for rival in attackers if self._threatens(view, rival, move)]
        if not threats or me.scolding or "shielded" in view.tuning.pair.abilities:
            return None
        way = self._way(view, move)
        chances = (self._first_chance(view, attacker, way) for attacker in threats)
        pours = [tick for tick in chances if tick is not None]
        is_showing = me.step and me.step.do == "show"
        if not pours or (is_showing and self._shown_at(view, way) < min(pours)):
            return None
        # In a class an early lid costs no more than a late one, so allow for an order before it.
        margin = MARGIN + self.lag if view.prizes else MARGIN
        # The lid may have to wait for the end of a step.
        return min(pours) - (self.lag + view.ticks_per_step + _lid_ticks(view) + margin)

    def is_worth_uncovering(self, view: LessonView, cover_by: int | None) -> bool:
        """Say whether there is time for a few steps before the lid must go back on."""
        if view.prizes:
            return False  # the attacker's patience runs from when the lid goes on
        if view.tick <= self.attacked_at + 2 * GLANCE and not view.attackers(self.name):
            return False  # the guard is about to end by itself
        return cover_by is None or cover_by > view.tick + self.lag + 2 * view.ticks_per_step

    def _threatens(self, view: LessonView, rival: str, move: Move) -> bool:
        attacker = view.wizards[rival]
        if attacker.cauldron:
            self.loads[rival, attacker.wind_up] = attacker.cauldron.could_be
        self.stages = self.stages or stages(view)
        chemistry, good = view.chemistry, self.stages
        held = could_hold(view, self.name)
        # What it holds may change before the pour comes.
        later = [chemistry[brew].becomes for brew in held]
        deed = view.wizards[self.name].step or move
        if deed.do == "add" and deed.target:
            later += [chemistry.mix(brew, deed.target) for brew in held or [None]]
        at_stake = [brew for brew in (*held, *later) if brew in good]
        loads = self.loads.get((rival, attacker.wind_up))
        if loads is None:
            return bool(at_stake)
        return any(chemistry.mix(brew, load) not in good for brew in at_stake for load in loads)

    def _way(self, view: LessonView, move: Move) -> Way:
        """Return the cells that the move takes it to."""
        me = view.wizards[self.name]
        is_under_way = queued(view, self.name)[:1] == [move] and me.orders[0].do != "guard"
        is_under_way |= bool(me.helping)
        route = (is_under_way and me.route) or view.preview(self.name, move.order(self.name)) or ()
        start = max(me.arrives_at, view.tick + (0 if is_under_way else self.lag))
        timed = [(start + n * view.ticks_per_step, cell) for n, cell in enumerate(route)]
        return [(view.tick, me.at), *timed]

    def _first_chance(self, view: LessonView, rival: str, way: Way) -> int | None:
        """Find the first tick on which a rival could pour. None if he must give up sooner."""
        attacker, tuning = view.wizards[rival], view.tuning
        assert attacker.wind_up is not None
        skill = tuning.crony_skill(view.difficulty, in_a_class=bool(view.prizes))
        step = tuning.ticks_per_step(view.speed, tuning.cronies.pace * skill.effort, attacker.role)
        chase = tuning.full_class.chase_seconds if view.prizes else 0
        patience = tuning.ticks_for(attacker.role, skill.patience_seconds + chase)
        # A lid begun on a cell is on only some time after the student would have left it.
        leavings = [tick + _lid_ticks(view) for tick, _ in way[1:]] + [view.tick + FAR]
        for (comes, cell), leaves in zip(way, leavings, strict=True):
            gap = steps(view, attacker.at, cell) - 1
            is_beside = max(attacker.arrives_at, view.tick) + gap * step
            if (chance := max(attacker.wind_up.end, is_beside, comes)) < leaves:
                gives_up = attacker.role == "cronies" and chance > attacker.wind_up.end + patience
                return None if gives_up else chance
        return None

    def _shown_at(self, view: LessonView, way: Way) -> int:
        me = view.wizards[self.name]
        arrival = way[-1][0] + view.ticks_per_step if len(way) > 1 else me.arrives_at
        return max(arrival, me.cooldown.end if me.cooldown else 0)


def _lid_ticks(view: LessonView) -> int:
    return view.tuning.ticks_for("pair", view.tuning.cover_seconds)
