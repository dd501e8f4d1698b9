"""The child's main loop: a picture comes in, and a bitmap or a refusal goes out."""

import pickle
import sys
import time

from jurassic_potions.engine.messages import Message, say
from jurassic_potions.files.pictures import bitmaps
from jurassic_potions.files.pictures.child import photos, svgs
from jurassic_potions.files.pictures.confinement import confine_this_process
from jurassic_potions.files.pictures.limits import DRAWING_MEMORY_MB, BadPictureError


def serve() -> None:
    """Answer until the parent hangs up. An empty job asks only whether the child is ready."""
    confine_this_process()
    while True:
        job = pickle.load(sys.stdin.buffer)
        answer = _answer(*job) if job else b""
        pickle.dump((answer, time.process_time()), sys.stdout.buffer)
        sys.stdout.buffer.flush()


def _answer(original: bytes, roughly: bool) -> bytes | Message:
    # By its contents, as people rename a picture to change its format.
    draw = photos.draw if original.startswith(photos.SIGNATURES) else svgs.draw
    try:
        return bitmaps.encode(draw(original, roughly=roughly))
    except BadPictureError as error:
        return error.why
    except (MemoryError, RecursionError):
        return say("picture.too_complex", most=DRAWING_MEMORY_MB)
    except Exception as error:  # the decoders have no one class for a damaged file
        return say("picture.damaged", why=str(error)[:200])
