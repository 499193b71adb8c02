"""Things that glide from where they are to where the layout wants them."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from president_gui.ui.animation.timing import ease_out
from president_gui.ui.geometry import mix


class Pose(NamedTuple):
    x: float
    y: float
    width: float = 0
    angle: float = 0
    alpha: float = 1
    face: float = 1  # 0 is face down, and halfway it is seen edge on
    dim: float = 0  # unplayable
    buried: float = 0  # under the play to beat


class Motion(NamedTuple):
    """How to get from one layout to the next."""

    seconds: float
    ease: Callable[[float], float] = ease_out
    source: Pose | None = None  # where new things come from; None to appear at once
    sink: Pose | None = None  # where departing things go; None to vanish at once
    delays: Mapping[Hashable, float] = {}
    fade: bool = False  # things fade in where they belong, instead of flying there


@dataclass(slots=True)
class Sprite:
    start: Pose
    target: Pose
    seconds: float = 0
    elapsed: float = 0  # below zero while it waits to set off
    ease: Callable[[float], float] = ease_out
    leaving: bool = False

    @property
    def moving(self) -> bool:
        return self.elapsed < self.seconds

    @property
    def pose(self) -> Pose:
        if not self.moving:
            return self.target
        if self.elapsed <= 0:
            return self.start
        share = self.ease(self.elapsed / self.seconds)
        return Pose(*[mix(a, b, share) for a, b in zip(self.start, self.target, strict=True)])


class Sprites:
    def __init__(self) -> None:
        self.fades_only = False
        self._sprites: dict[Hashable, Sprite] = {}

    def __iter__(self) -> Iterator[tuple[Hashable, Sprite]]:
        """From the bottom up."""
        return iter(self._sprites.items())

    def __contains__(self, key: Hashable) -> bool:
        return key in self._sprites

    def __getitem__(self, key: Hashable) -> Sprite:
        return self._sprites[key]

    @property
    def moving(self) -> bool:
        return any(sprite.moving for sprite in self._sprites.values())

    def advance(self, dt: float) -> None:
        for key, sprite in list(self._sprites.items()):
            sprite.elapsed += dt
            if sprite.leaving and not sprite.moving:
                del self._sprites[key]

    def place(self, poses: Mapping[Hashable, Pose]) -> None:
        """Put everything straight where it belongs."""
        self._sprites = {key: Sprite(pose, pose) for key, pose in poses.items()}

    def refit(self, poses: Mapping[Hashable, Pose]) -> None:
        """The window changed: things at rest jump, and things in flight keep flying, to the new places."""
        for key, sprite in self._sprites.items():
            sprite.target = poses.get(key, sprite.target)

    def move(self, poses: Mapping[Hashable, Pose], motion: Motion) -> None:
        staying: dict[Hashable, Sprite] = {}
        for key, pose in poses.items():
            old = self._sprites.get(key)
            if old is None:
                source = motion.source
                staying[key] = self._flight(source, pose, motion, key) if source else Sprite(pose, pose)
            elif old.target == pose or old.elapsed < 0:
                old.target, old.leaving = pose, False
                staying[key] = old
            else:
                staying[key] = self._flight(old.pose, pose, motion, key)
        leaving = {}
        for key, old in self._sprites.items():
            if key not in poses and old.leaving:
                leaving[key] = old
            elif key not in poses and motion.sink:
                sink = old.pose._replace(alpha=0) if self.fades_only else motion.sink
                leaving[key] = Sprite(old.pose, sink, motion.seconds, 0, motion.ease, leaving=True)
        self._sprites = staying | leaving

    def _flight(self, start: Pose, target: Pose, motion: Motion, key: Hashable) -> Sprite:
        if self.fades_only or motion.fade:
            far = abs(start.x - target.x) + abs(start.y - target.y) > 150
            start = target._replace(alpha=0) if far else target
        return Sprite(start, target, motion.seconds, -motion.delays.get(key, 0), motion.ease)
