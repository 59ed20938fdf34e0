"""Turns the text in an SVG into outlines.

Other viewers lack our fonts, and a substitute font would not fit the layout.
"""

from __future__ import annotations

import re
from xml.etree import ElementTree

from PySide6.QtGui import QPainterPath

from regviz.ui.widgets.theme import font

_SVG = "http://www.w3.org/2000/svg"
_COMMANDS = {
    QPainterPath.ElementType.MoveToElement: "M",
    QPainterPath.ElementType.LineToElement: "L",
    QPainterPath.ElementType.CurveToElement: "C",
    QPainterPath.ElementType.CurveToDataElement: " ",
}


def with_outlined_text(svg: bytes) -> bytes:
    """Return Qt's SVG with a path for each text element. The text remains as its `aria-label`."""
    ElementTree.register_namespace("", _SVG)
    # Users' column names may hold control characters, which XML forbids.
    root = ElementTree.fromstring(re.sub(rb"[\x00-\x08\x0b\x0c\x0e-\x1f]", b"", svg))
    # Qt states the size in millimetres, by the resolution of whichever screen it has.
    root.attrib.update(zip(("width", "height"), root.attrib["viewBox"].split()[2:], strict=True))
    for text in root.iter(f"{{{_SVG}}}text"):
        content = text.text or ""
        style = dict(text.attrib)
        path = QPainterPath()
        path.addText(
            0, 0, font(round(float(style["font-size"])), bold=int(style["font-weight"]) > 500), content
        )
        elements = map(path.elementAt, range(path.elementCount()))
        text.clear()
        text.tag = f"{{{_SVG}}}path"
        text.attrib.update({name: style[name] for name in ("fill", "fill-opacity", "stroke")})
        text.set("aria-label", content)
        text.set("fill-rule", "nonzero")
        text.set("transform", f"translate({style['x']} {style['y']})")
        text.set(
            "d", "".join(f"{_COMMANDS[element.type]}{element.x:.2f} {element.y:.2f}" for element in elements)
        )
    for parent in root.iter():
        # Qt opens a group for each change of pen, whether or not it draws.
        parent[:] = [child for child in parent if len(child) or child.tag != f"{{{_SVG}}}g"]
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))
