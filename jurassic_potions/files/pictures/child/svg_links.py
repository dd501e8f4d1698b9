"""Parses an SVG, and refuses one that refers to any other file.

resvg is given only what is written out again from the checked tree. That has no DOCTYPE, entities
or processing instructions left, so two parsers cannot disagree about what it says.
"""

import base64
import re
from urllib.parse import unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from jurassic_potions.engine.messages import say
from jurassic_potions.files.pictures.limits import BadPictureError
from jurassic_potions.files.text import decode

_BITMAP_TYPES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif", b"RIFF": "webp"}
_SHOW_A_FILE = ("image", "feimage")
_NEVER_FOLLOWED = ("a", "color-profile", "font-face-uri")  # editors write these, and they go
_PLAIN_FRAGMENT = re.compile(r"#[^/\\]*")
_FONT_FACE = re.compile(r"(?i)@font-face\s*+\{[^{}]*+\}")  # no text is drawn, so no font is read
_CSS_LINK = re.compile(r"""(?i)@import[^;]{0,80}|url\([\s"']*+(?!#|data:|\))[^)]{1,80}""")


class _TreeBuilder(ElementTree.TreeBuilder):
    def pi(self, target: str, text: str | None = None) -> Element:
        if target == "xml-stylesheet" and not re.search(r"""href\s*=\s*["']#""", text or ""):
            raise _links_out(text or target)
        return super().pi(target, text)


def tree_of(original: bytes) -> Element:
    """Parse an SVG. Expat expands its own entities, and fails on any that is in another file."""
    text = decode(original).lstrip()
    if text.startswith("<"):
        root = ElementTree.fromstring(text, ElementTree.XMLParser(target=_TreeBuilder()))
        if _plain(root.tag) == "svg":
            return root
    raise BadPictureError(say("picture.unknown_format"))


def written(root: Element) -> str:
    return ElementTree.tostring(root, encoding="unicode")


def self_contained(root: Element) -> Element:
    """Check every link in a tree, in whatever namespace, and return the tree."""
    for element in root.iter():
        tag = _plain(element.tag)
        if tag == "style":
            _check_css("".join(element.itertext()))
        for key, value in list(element.items()):
            if _plain(key) != "href":
                if not key.startswith("{"):  # the rest are editors' notes, such as a layer's name
                    _check_css(value)
            elif tag in _NEVER_FOLLOWED or not value.strip():
                del element.attrib[key]
            else:
                element.set(key, _checked_link(tag, value.strip()))
    return root


def _plain(name: str) -> str:
    return name.rpartition("}")[2].lower()


def _check_css(css: str) -> None:
    may_link = "(" in css or "@" in css  # most of an SVG is paths, which are slow to search
    if may_link and (link := _CSS_LINK.search(_FONT_FACE.sub("", css))):
        raise _links_out(link[0].removeprefix("url("))


def _checked_link(tag: str, link: str) -> str:
    if tag in _SHOW_A_FILE and link[:5].lower() == "data:" and "," in link:
        return _embedded(link)
    # resvg takes whatever else an image names for a path, and Windows would resolve #/../name.
    is_inside = _PLAIN_FRAGMENT.fullmatch(link) if tag in _SHOW_A_FILE else link[0] == "#"
    if tag == "image" or not is_inside:
        raise _links_out(link)
    return link


def _embedded(link: str) -> str:
    """Write a data: link afresh, with the type that its contents really have."""
    heading, _, payload = link.partition(",")
    contents = unquote_to_bytes(payload)
    if heading.lower().rstrip().endswith("base64"):
        contents = base64.b64decode(contents + b"==")
    kind = next((name for mark, name in _BITMAP_TYPES.items() if contents.startswith(mark)), None)
    if kind is None:
        kind, contents = "svg+xml", written(self_contained(tree_of(contents))).encode()
    return f"data:image/{kind};base64,{base64.b64encode(contents).decode()}"


def _links_out(link: str) -> BadPictureError:
    return BadPictureError(say("picture.links_out", link=link[:80]))
