"""The rivals' and Snape's remarks: one bubble at a time, where it hides nobody."""

from collections.abc import Iterator

from jurassic_potions.engine.clock import ticks
from jurassic_potions.engine.events import Event
from jurassic_potions.engine.messages import say
from jurassic_potions.lesson.view.lesson_view import LessonView
from jurassic_potions.ui.board.labels import Label, bubble
from jurassic_potions.ui.board.scene import Scene
from jurassic_potions.ui.layout.interface import Interface
from jurassic_potions.ui.lesson import sprites, states

_SHOWN_TICKS = ticks(4)


class Remarks:
    def __init__(self) -> None:
        self._latest: Event | None = None

    def hear(self, scene: Scene[LessonView], event: Event) -> None:
        self._latest = event
        line = say("log.remarked", who=event.unit or "", line=event.details["line"])
        scene.log.add(event.tick, line)

    def labels(self, ui: Interface, scene: Scene[LessonView]) -> Iterator[Label]:
        """Yield the latest remark's bubble while it is fresh, unless an alarm needs the eye."""
        remark, view = self._latest, scene.view
        speaker = view.wizards.get(remark.unit or "") if remark else None
        if (
            not (remark and speaker)
            or scene.now > remark.tick + _SHOWN_TICKS
            or states.in_danger(view)
        ):
            return
        text = ui.words.message(remark.details["line"])
        owner = sprites.face_of(scene.board, speaker, scene.now)
        yield bubble(ui, ("remark", remark.tick), owner, text)
