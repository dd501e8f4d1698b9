"""The recolouring of a picture, which keeps its shading, its outlines and its details."""

import numpy as np
from PIL import Image

_SAME_HUE = 22  # of 256, either way


def recoloured(image: Image.Image, colour: tuple[int, int, int]) -> Image.Image:
    pixels = np.array(image, np.float32)
    hue, saturation, value = np.moveaxis(np.array(image.convert("RGB").convert("HSV"), int), 2, 0)
    is_paint = (pixels[..., 3] > 0) & (saturation > 70) & (value > 80)
    if not is_paint.any():
        return image
    main_hue = np.bincount(hue[is_paint] // 8).argmax() * 8 + 4
    is_main = is_paint & (abs((hue - main_hue + 128) % 256 - 128) <= _SAME_HUE)
    shade = value[is_main] / np.median(value[is_main])
    pixels[is_main, :3] = np.outer(shade, colour).clip(0, 255)
    return Image.fromarray(pixels.astype(np.uint8))
