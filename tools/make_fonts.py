"""Cut the bundled fonts out of Debian's fonts-inter and fonts-noto-cjk.

Run it, as `python -m tools.make_fonts`, when a translation or a lesson needs a character that they lack.
"""

from collections.abc import Callable
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.reverseContourPen import ReverseContourPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from tools.translations import characters_in_use

SOURCES = Path("/usr/share/fonts/opentype")
FONTS = Path(__file__).resolve().parents[1] / "resources" / "fonts"

# Latin, Greek, Cyrillic, punctuation, scripts above and below the line, arrows, mathematics, shapes, ticks.
BLOCKS = [(0x20, 0x17F), (0x2B0, 0x2FF), (0x370, 0x45F), (0x1D40, 0x1D6A), (0x2000, 0x2717), (0x2C7C, 0x2C7C)]
NABLA, INCREMENT, SPARE = 0x2207, 0x2206, 0x2318
BOLD_FLAG, REGULAR_FLAG = 0x20, 0x40


def redraw(font: TTFont, code: int, width: int, draw: Callable[[T2CharStringPen], None]) -> str:
    """Give this character's glyph another outline, and return its name."""
    slot, outlines = font.getBestCmap()[code], font["CFF "].cff.topDictIndex[0].CharStrings
    private = outlines[slot].private
    pen = T2CharStringPen(width - private.nominalWidthX, None)
    draw(pen)
    outlines[slot] = pen.getCharString(private, outlines.globalSubrs)
    font["hmtx"][slot] = width, round(outlines[slot].calcBounds(outlines)[0])
    return str(slot)


def widen_norm_bars(font: TTFont) -> None:
    """Move the bars of ‖ apart. Inter's are so close that they merge at small sizes."""
    bar = font.getGlyphSet()[font.getBestCmap()[ord("|")]]
    apart = round(0.62 * bar.width)

    def draw(pen: T2CharStringPen) -> None:
        for shift in (0, apart):
            bar.draw(TransformPen(pen, (1, 0, 0, 1, shift, 0)))

    redraw(font, ord("‖"), bar.width + apart, draw)


def add_nabla(font: TTFont) -> None:
    """Inter has no ∇. Turn its ∆ over, into the slot of a glyph that regviz never shows."""
    delta, over = font.getGlyphSet()[font.getBestCmap()[INCREMENT]], (1, 0, 0, -1, 0, font["OS/2"].sCapHeight)
    slot = redraw(
        font, SPARE, delta.width, lambda pen: delta.draw(TransformPen(ReverseContourPen(pen), over))
    )
    for table in font["cmap"].tables:
        if table.cmap.pop(SPARE, None):
            table.cmap[NABLA] = slot


def common_chinese() -> list[int]:
    """Return the code points of GB 2312's punctuation and its 3,755 most common characters."""
    rows = [0xA1, 0xA3, *range(0xB0, 0xD8)]
    text = "".join(
        bytes([row, cell]).decode("gb2312", "ignore") for row in rows for cell in range(0xA1, 0xFF)
    )
    return [ord(character) for character in text]


def match_line_height(font: TTFont, model: TTFont) -> None:
    """Give the font the line height of `model`. Noto's lines are a fifth taller than Inter's."""
    ratio = font["head"].unitsPerEm / model["head"].unitsPerEm
    above, below = round(ratio * model["hhea"].ascent), round(ratio * model["hhea"].descent)
    header, metrics = font["hhea"], font["OS/2"]
    header.ascent, header.descent, header.lineGap = above, below, 0
    metrics.sTypoAscender, metrics.sTypoDescender, metrics.sTypoLineGap = above, below, 0
    metrics.usWinAscent, metrics.usWinDescent = above, -below


def convert_to_truetype(font: TTFont) -> None:
    """Replace PostScript outlines, which Qt on Linux thickens so that a PNG looks bolder than its SVG."""
    outlines, glyphs = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, max_err=1, reverse_direction=True))
        glyphs[name] = pen.glyph()
    del font["CFF "]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    builder.setupHorizontalMetrics({name: (font["hmtx"][name][0], glyphs[name].xMin) for name in glyphs})


def save_subset(font: TTFont, characters: list[int], family: str, style: str, suffix: str) -> None:
    """Save these characters of the font. The suffix "ttf" gives TrueType outlines, and "otf" keeps them."""
    cutter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"]))
    cutter.populate(unicodes=characters)
    cutter.subset(font)
    # A name of its own, so that an installed copy of the original is never taken for it.
    compact = f"{family.replace(' ', '')}-{style}"
    names = {1: family, 2: style, 3: compact, 4: f"{family} {style}", 6: compact}
    for number in (*names, 16, 17, 21, 22):
        font["name"].removeNames(nameID=number)
    for number, name in names.items():
        font["name"].setName(name, number, 3, 1, 0x409)
    font["CFF "].cff.fontNames = [compact]
    if style == "Bold":
        font["OS/2"].usWeightClass, font["head"].macStyle = 700, 1
        font["OS/2"].fsSelection = font["OS/2"].fsSelection & ~REGULAR_FLAG | BOLD_FLAG
    font.recalcTimestamp = False
    if suffix == "ttf":
        convert_to_truetype(font)
    font.save(FONTS / f"{compact}.{suffix}")


def main() -> None:
    western = [code for first, last in BLOCKS for code in range(first, last + 1)]
    for source, style in (("Regular", "Regular"), ("SemiBold", "Bold")):
        font = TTFont(SOURCES / "inter" / f"Inter-{source}.otf")
        add_nabla(font)
        widen_norm_bars(font)
        save_subset(font, western, "Regviz Sans", style, "ttf")
    # The second font also stands in for any symbol that Inter lacks.
    lacking = set(map(ord, characters_in_use())) - set(font.getBestCmap())
    for style in ("Regular", "Bold"):
        simplified = TTFont(SOURCES / "noto" / f"NotoSansCJK-{style}.ttc", fontNumber=2)
        match_line_height(simplified, font)
        save_subset(simplified, sorted({*common_chinese(), *lacking}), "Regviz Han", style, "otf")


if __name__ == "__main__":
    main()
