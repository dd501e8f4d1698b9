"""A cache of synthesised sounds, and threads to make those that will be wanted."""

import threading
from collections.abc import Iterable

from attrs import define, field

from jurassic_potions.ui.sound.recipes import SoundBook
from jurassic_potions.ui.sound.synth import Samples, render, to_pcm


@define
class SampleCache:
    book: SoundBook
    _made: dict[str, Samples] = field(init=False, factory=dict)
    _ordered: set[str] = field(init=False, factory=set)

    def has(self, name: str) -> bool:
        return name in self._made

    def take(self, name: str) -> Samples:
        """Return a sound, making it here and now if it is not ready."""
        if name not in self._made:
            self._made[name] = to_pcm(render(self.book, name))
        return self._made[name]

    def prepare(self, names: Iterable[str]) -> None:
        if new := [name for name in names if name not in self._ordered]:
            self._ordered.update(new)
            # Not an executor, whose work the process would have to finish before it could exit.
            threading.Thread(None, self._make, "synthesiser", (new,), daemon=True).start()

    def _make(self, names: list[str]) -> None:
        for name in names:
            self.take(name)
