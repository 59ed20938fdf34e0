"""Joins frames into a looping GIF, with Pillow."""

from __future__ import annotations

from collections.abc import Iterator
from io import BytesIO
from threading import Event

# The first and the last frame stay for this long, so that the viewer can read them.
_HOLD_MS = 1000
_PALETTE_SAMPLES = 6
# A GIF has 256 colours. Pillow needs one to mark the pixels that a frame leaves unchanged.
_COLOURS = 255


def encode_gif(frames: list[bytes], frame_ms: int, cancelled: Event) -> bytes:
    """Return a GIF of these PNG files, which are of one size. It ends early once `cancelled` is set.

    All frames share one palette and have no dithering, so what stands still neither flickers nor takes room.
    """
    # Pillow is not needed for the first picture.
    from PIL import Image

    def opened(frame: bytes) -> Image.Image:
        return Image.open(BytesIO(frame), formats=["PNG"]).convert("RGB")

    first = opened(frames[0])
    samples = Image.new("RGB", (first.width, _PALETTE_SAMPLES * first.height))
    for index in range(_PALETTE_SAMPLES):
        frame = frames[index * (len(frames) - 1) // (_PALETTE_SAMPLES - 1)]
        samples.paste(opened(frame), (0, index * first.height))
    palette = samples.quantize(_COLOURS, Image.Quantize.FASTOCTREE)

    def indexed(image: Image.Image) -> Image.Image:
        return image.quantize(palette=palette, dither=Image.Dither.NONE)

    # Pillow matches colours only roughly, but the background must be exactly that of a white slide.
    background = first.crop((0, 0, 1, 1))
    start = 3 * indexed(background).tobytes()[0]
    colours = palette.getpalette() or []
    colours[start : start + 3] = background.tobytes()

    def images() -> Iterator[Image.Image]:
        for frame in frames:
            image = indexed(opened(frame))
            image.putpalette(colours)
            yield image
            if cancelled.is_set():
                return

    durations = [frame_ms] * len(frames)
    durations[0] = durations[-1] = _HOLD_MS
    sequence, file = images(), BytesIO()
    next(sequence).save(file, "GIF", save_all=True, append_images=sequence, duration=durations, loop=0)
    return file.getvalue()
