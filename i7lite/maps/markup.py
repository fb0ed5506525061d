"""Building XML, for SVG and Trizbort."""

from __future__ import annotations

from xml.etree.ElementTree import Element, SubElement, indent, tostring


def add(parent: Element, tag: str, text: str = "", /, **attributes: str | float) -> Element:
    """A new last child. Underscores in attribute names stand for hyphens; blanks are left out."""
    made = SubElement(parent, tag)
    made.text = text or None
    for key, value in attributes.items():
        if value != "":
            written = value if isinstance(value, str) else f"{round(value, 1):g}"
            made.set(key.rstrip("_").replace("_", "-"), written)
    return made


def document(root: Element) -> str:
    indent(root)
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(root, encoding="unicode")}\n'
