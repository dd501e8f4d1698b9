"""Layers: pictures that can be drawn on, and copied between."""

from arcade import gl
from pyglet import gl as raw

from jurassic_potions.ui.paint.drawing import Edges


def new_layer(context: gl.Context, size: tuple[int, int]) -> gl.Framebuffer:
    texture = context.texture(size, wrap_x=gl.CLAMP_TO_EDGE, wrap_y=gl.CLAMP_TO_EDGE)
    return context.framebuffer(color_attachments=[texture])


def like_the_window(context: gl.Context, size: tuple[int, int]) -> gl.Framebuffer:
    """Make a layer in the window's order of bytes, which software copies there 20 times faster."""
    layer = new_layer(context, size)
    layer.color_attachments[0].use(0)
    raw.glTexImage2D(
        raw.GL_TEXTURE_2D, 0, raw.GL_RGBA, *size, 0, raw.GL_BGRA, raw.GL_UNSIGNED_BYTE, None
    )
    return layer


def copy(source: gl.Framebuffer, part: Edges, target: gl.Framebuffer, place: Edges) -> None:
    """Copy part of a layer to a place in another, stretched or turned over to fit."""
    target.use()
    raw.glDisable(raw.GL_SCISSOR_TEST)  # Arcade's lags behind a window that is being resized
    raw.glBindFramebuffer(raw.GL_READ_FRAMEBUFFER, source.glo)  # type: ignore[attr-defined]
    raw.glBlitFramebuffer(*part, *place, raw.GL_COLOR_BUFFER_BIT, raw.GL_NEAREST)
    raw.glBindFramebuffer(raw.GL_READ_FRAMEBUFFER, target.glo)  # type: ignore[attr-defined]
    raw.glEnable(raw.GL_SCISSOR_TEST)
