"""The limits on one file's pictures, and the error for a picture that is refused."""

from jurassic_potions.engine.messages import Message

LARGEST_PICTURE_MB = 10
ALL_PICTURES_MB = 100
DRAWING_SECONDS = 4.5  # for them all, which leaves time to read the file within five seconds
DRAWING_MEMORY_MB = 640  # with the game's own, that stays under 1 GB

BITMAP_SIDE = 256  # pixels: a dinosaur at the closest zoom, on a dense display
LARGEST_BITMAP_BYTES = 32 * 2**10


class BadPictureError(Exception):
    def __init__(self, why: Message) -> None:
        super().__init__(why)
        self.why = why
