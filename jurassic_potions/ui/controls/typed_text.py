"""The text of a one-line field, which begins as a suggestion."""

from attrs import define, field


@define
class TypedText:
    """The first character that is typed replaces the suggestion, and later ones are added."""

    text: str
    longest: int
    is_edited: bool = field(default=False, init=False)

    def suggest(self, text: str) -> None:
        self.text, self.is_edited = text, False

    def type(self, characters: str) -> None:
        kept = self.text if self.is_edited else ""
        self.text, self.is_edited = (kept + characters)[: self.longest], True

    def backspace(self) -> None:
        self.text, self.is_edited = self.text[:-1], True

    def clear(self) -> None:
        self.text, self.is_edited = "", True
