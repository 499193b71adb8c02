"""SVG for what marks something grand: rays, a glow, a rosette, a ribbon."""

import math
from functools import lru_cache

ROSETTE_DROP = 1.35


def _rays(centre: tuple[float, float], inner: float, outer: float, count: int) -> str:
    x, y = centre
    turns = [(math.cos(math.tau * step / count), math.sin(math.tau * step / count)) for step in range(count)]
    return "".join(
        f"M{x + inner * dx:.1f} {y + inner * dy:.1f}L{x + outer * dx:.1f} {y + outer * dy:.1f}"
        for dx, dy in turns
    )


@lru_cache(maxsize=8)
def medallion(
    centre: tuple[float, float],
    radius: float,
    ink: str,
    fill: str = "none",
    rays: int = 60,
    line: float = 1.5,
) -> str:
    """SVG elements for a disc with rays around it, every fifth one longer. `radius` reaches their tips."""
    gap = radius * 4.2 / rays
    disc, inner = radius - 3 * gap, radius - 2 * gap
    path = _rays(centre, inner, radius - gap, rays) + _rays(centre, inner, radius, rays // 5)
    return (
        f'<g stroke="{ink}" stroke-width="{line}">'
        f'<circle cx="{centre[0]}" cy="{centre[1]}" r="{disc}" fill="{fill}"/><path d="{path}"/></g>'
    )


def glow(radius: float, colour: str, strength: float) -> str:
    """Light that fades out from the middle of a square."""
    circle = f'cx="{radius}" cy="{radius}" r="{radius}"'
    stops = "".join(
        f'<stop offset="{at}" stop-color="{colour}" stop-opacity="{strength * share}"/>'
        for at, share in ((0.3, 1), (0.6, 0.35), (1, 0))
    )
    return (
        f'<defs><radialGradient id="g" gradientUnits="userSpaceOnUse" {circle}>'
        f'{stops}</radialGradient></defs><circle {circle} fill="url(#g)"/>'
    )


def rosette(width: float, light: str, dark: str, ribbons: str) -> str:
    """A pleated disc `width` across, with tails that hang `ROSETTE_DROP` widths from its top."""
    pleats = [(50 if step % 2 else 44, math.tau * step / 40) for step in range(40)]
    points = " ".join(f"{50 + r * math.cos(a):.1f},{50 + r * math.sin(a):.1f}" for r, a in pleats)
    return (
        f'<g transform="scale({width / 100})">'
        f'<path d="M28 80L12 124L30 118L38 134L50 96L62 134L70 118L88 124L72 80Z" fill="{ribbons}"/>'
        f'<polygon points="{points}" fill="{dark}"/><circle cx="50" cy="50" r="37" fill="{light}"/>'
        f'<circle cx="50" cy="50" r="33.5" fill="none" stroke="{dark}" stroke-width="1.5"/></g>'
    )


def ribbon(width: float, height: float, colour: str) -> str:
    """A band with a swallow tail at its right end."""
    return f'<path d="M0 0H{width}L{width - height / 3} {height / 2}L{width} {height}H0Z" fill="{colour}"/>'
