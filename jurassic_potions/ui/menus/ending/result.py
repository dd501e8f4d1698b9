"""All that the end screen may tell of a finished game."""

from typing import Self

from attrs import frozen

from jurassic_potions.engine.world import Outcome
from jurassic_potions.files.words import Words
from jurassic_potions.play.bests import Ranking
from jurassic_potions.play.playthrough import Playthrough
from jurassic_potions.play.prizes import Prizes
from jurassic_potions.play.stars import StarRating
from jurassic_potions.play.storage.saves import outcome_of
from jurassic_potions.ui.board.presentation import Presentation, Scorecard, Tally
from jurassic_potions.ui.board.series import DrawLog
from jurassic_potions.ui.game.open_games.open_game import OpenGame


@frozen(kw_only=True)
class GameResult:
    """A finished game. Whatever it does not have is None, and gets no part on the screen."""

    playthrough: Playthrough
    presentation: Presentation
    mission: str | None  # its key
    score: StarRating | None  # a mission's stars
    ranking: Ranking | None
    tally: Tally | None
    scorecard: Scorecard | None
    draw_log: DrawLog | None

    @classmethod
    def of(cls, game: OpenGame, prizes: Prizes, words: Words) -> Self:
        playthrough, presentation = game.playthrough, game.presentation
        return cls(
            playthrough=playthrough,
            presentation=presentation,
            mission=playthrough.meta.mission,
            score=prizes.score,
            ranking=prizes.ranking,
            tally=presentation.tally(words, playthrough.view),
            scorecard=presentation.scorecard(words, playthrough.view, playthrough.history.moments),
            draw_log=game.stages.draw_log,
        )

    @property
    def outcome(self) -> Outcome:
        return outcome_of(self.playthrough.world)

    @property
    def is_won(self) -> bool:
        return self.outcome is Outcome.WON

    @property
    def has_points(self) -> bool:
        return bool(self.tally or self.scorecard or self.draw_log)

    @property
    def can_go_back(self) -> bool:
        span = self.playthrough.span
        return not self.is_won and span.end > span.start

    @property
    def pictures(self) -> tuple[str, str, str]:
        return self.presentation.won if self.is_won else self.presentation.lost
