"""Rectangles, and laying a screen out by cutting them up. y grows downwards."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def between(cls, a: Point, b: Point) -> "Box":
        return cls(min(a[0], b[0]), min(a[1], b[1]), abs(a[0] - b[0]), abs(a[1] - b[1]))

    @classmethod
    def around(cls, centre: Point, w: float, h: float) -> "Box":
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def contains(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.w and 0 <= point[1] - self.y < self.h

    def nearest(self, point: Point) -> Point:
        """Return the point itself if it is in the box, or else the nearest on its edge."""
        return max(self.x, min(point[0], self.right)), max(self.y, min(point[1], self.bottom))

    def overlaps(self, other: "Box") -> bool:
        (x, y, w, h), (left, top, across, down) = self, other
        return x < left + across and left < x + w and y < top + down and top < y + h

    def intersection(self, other: "Box") -> "Box":
        """Return the part of this box that is in another, which may have no area."""
        return Box.between(other.nearest(self[:2]), other.nearest((self.right, self.bottom)))

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def centred(self, w: float, h: float) -> "Box":
        """Return a box in the middle of this one, of that size or as much of it as fits."""
        return self.inset(max(0, self.w - w) / 2, max(0, self.h - h) / 2)

    def kept_inside(self, other: "Box") -> "Box":
        x = max(other.x, min(self.x, other.right - self.w))
        return Box(x, max(other.y, min(self.y, other.bottom - self.h)), self.w, self.h)

    def outside(self, other: "Box") -> list["Box"]:
        """Return the parts of this box that lie round another."""
        inner = other.intersection(self)
        left, top, right, bottom = inner.x, inner.y, inner.right, inner.bottom
        return [
            Box.between((self.x, self.y), (self.right, top)),
            Box.between((self.x, bottom), (self.right, self.bottom)),
            Box.between((self.x, top), (left, bottom)),
            Box.between((right, top), (self.right, bottom)),
        ]

    # Each cut returns the piece, and then the rest.

    def cut_top(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, whole = self
        return Box(x, y, w, h), Box(x, y + h + gap, w, whole - h - gap)

    def cut_bottom(self, h: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_top(self.h - h - gap, gap)[::-1]

    def cut_left(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, whole, h = self
        return Box(x, y, w, h), Box(x + w + gap, y, whole - w - gap, h)

    def cut_right(self, w: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self.cut_left(self.w - w - gap, gap)[::-1]

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        return self.grid(count, 1, gap)

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        return self.grid(1, count, gap)

    def grid(self, across: int, down: int, gap: float = 0) -> list["Box"]:
        w, h = (self.w + gap) / across, (self.h + gap) / down
        return [
            Box(self.x + column * w, self.y + row * h, w - gap, h - gap)
            for row in range(down)
            for column in range(across)
        ]
