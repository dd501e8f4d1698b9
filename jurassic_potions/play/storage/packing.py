"""A world's table as compressed JSON, for keyframes and for a save that is too large as TOML."""

import json
import re
import zlib
from contextlib import suppress

from jurassic_potions.engine.messages import say
from jurassic_potions.files import toml
from jurassic_potions.files.text import Source
from jurassic_potions.files.toml import Table

# Once unpacked. Together these keep a world to a few seconds and half a gigabyte.
LARGEST_WORLD_BYTES = 32 * 2**20
MOST_VALUES = 3_000_000

_TEXT = re.compile(rb'"(?:[^"\\]++|\\.)*+"?')


def pack(state: Table) -> bytes:
    text = json.dumps(state, separators=(",", ":"), check_circular=False, ensure_ascii=False)
    return zlib.compress(text.encode(errors="surrogatepass"), level=1)


def unpack(packed: bytes, source: Source) -> Table:
    """Unpack a world's table. Raises `BadFileError` if it is damaged or past the limits."""
    unpacker = zlib.decompressobj()
    with suppress(ValueError, RecursionError, zlib.error):
        text = unpacker.decompress(packed, LARGEST_WORLD_BYTES)
        if unpacker.eof and not _has_too_many_values(text):
            state = json.loads(text.decode(errors="surrogatepass"))
            if isinstance(state, dict) and not toml.unwieldy(state):
                return state
    raise source.error(say("stored.damaged"))


def _has_too_many_values(text: bytes) -> bool:
    if sum(map(text.count, b",[{")) <= MOST_VALUES:
        return False
    # The commas may be inside text, such as an SVG that release 1.1 stored.
    bare, texts = _TEXT.subn(b"", text, count=MOST_VALUES)
    return texts == MOST_VALUES or sum(map(bare.count, b",[{")) > MOST_VALUES
