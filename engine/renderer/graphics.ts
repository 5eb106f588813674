import { checkPositive } from '../checks/checks.js';
import { WHOLE } from '../gl/texture.js';
import { frameOf, type TextureLike } from '../gl/texture-region.js';
import { type Color, packColor } from '../math/color.js';
import { clamp, narrowAngle } from '../math/scalar.js';
import { atan2 } from '../math/trigonometry.js';
import { magnitude, type Vector2 } from '../math/vector.js';

/** The optional arguments of `drawRect`. */
export interface RectStyle {
  /** The opacity, from 0 to 1. 1 by default. */
  opacity?: number;
  /** The rotation about the centre, in radians counter-clockwise. 0 by default. */
  rotation?: number;
  /** The radius of the corners, in units. 0 by default. */
  cornerRadius?: number;
  /** Draws only an outline this thick, inside the edge. */
  thickness?: number;
}

/** The optional arguments of `drawTiled`. */
export interface TilingStyle {
  /** The width of one tile, in units. It is the texture's own by default. */
  tileWidth?: number;
  /** The height of one tile, in units. It is the texture's own by default. */
  tileHeight?: number;
  /** How far the pattern is shifted to the right of the quad's bottom left, in units. 0 by default. */
  offsetX?: number;
  /** How far the pattern is shifted up, in units. 0 by default. */
  offsetY?: number;
  /** A colour, as 0xrrggbb, that multiplies the texture. White by default. */
  tint?: Color;
  /** The opacity, from 0 to 1. 1 by default. */
  opacity?: number;
  /** The rotation about the centre, in radians counter-clockwise. 0 by default. */
  rotation?: number;
}

/**
 * The drawing calls that `Renderer2D` and a node's retained drawing share. `x` and `y` give a figure's centre. An
 * `opacity` runs from 0 to 1 and is 1 by default, and a `rotation` is in radians counter-clockwise.
 */
export abstract class Graphics {
  /** Draws a plain quad. Its edges are hard, so that neighbours meet without a seam. */
  abstract drawQuad(
    x: number,
    y: number,
    width: number,
    height: number,
    color: Color,
    opacity?: number,
    rotation?: number,
  ): void;

  /** Draws a texture or a region, at its own size by default. A negative size flips it. */
  abstract drawTexture(
    texture: TextureLike,
    x: number,
    y: number,
    width?: number,
    height?: number,
    tint?: Color,
    opacity?: number,
    rotation?: number,
  ): void;

  /** Fills a quad with repeats of a texture, which may be a region of an atlas. */
  abstract drawTiled(
    texture: TextureLike,
    x: number,
    y: number,
    width: number,
    height: number,
    style?: TilingStyle,
  ): void;

  /** Draws a filled circle with a smooth edge. */
  drawCircle(x: number, y: number, radius: number, color: Color, opacity = 1): void {
    this.drawRing(x, y, radius, radius, color, opacity);
  }

  /** Draws a ring with smooth edges. `radius` is the outer radius. */
  drawRing(x: number, y: number, radius: number, thickness: number, color: Color, opacity = 1): void {
    const depth = thickness < radius ? thickness : 2 * radius;
    this._pushShape(x, y, 2 * radius, 2 * radius, 0, depth, packColor(color, opacity), 1);
  }

  /** Draws a line with smooth edges. A `round` cap reaches half the thickness past each end. */
  drawLine(
    x1: number,
    y1: number,
    x2: number,
    y2: number,
    thickness: number,
    color: Color,
    opacity = 1,
    cap: 'butt' | 'round' = 'butt',
  ): void {
    const roundness = cap === 'round' ? 1 : 0;
    const length = magnitude(x2 - x1, y2 - y1) + roundness * thickness;
    const angle = atan2(y2 - y1, x2 - x1);
    const depth = Math.min(length, thickness);
    this._pushShape(
      (x1 + x2) / 2,
      (y1 + y2) / 2,
      length,
      thickness,
      angle,
      depth,
      packColor(color, opacity),
      roundness,
    );
  }

  /** Draws a rectangle with smooth edges. It may be filled or outlined, and its corners may be rounded. */
  drawRect(x: number, y: number, width: number, height: number, color: Color, style?: RectStyle): void {
    const shorter = Math.min(Math.abs(width), Math.abs(height));
    const thickness = style?.thickness ?? shorter;
    const depth = 2 * thickness < shorter ? thickness : shorter;
    const roundness = clamp((2 * (style?.cornerRadius ?? 0)) / shorter || 0, 0, 1);
    const packed = packColor(color, style?.opacity ?? 1);
    this._pushShape(x, y, width, height, narrowAngle(style?.rotation ?? 0), depth, packed, roundness);
  }

  /**
   * @internal Adds a rounded box with smooth edges.
   * @param thickness How far the colour reaches inward from the edge. The shorter side's length fills the box.
   * @param roundness The corner radius as a share of half the shorter side, from 0 to 1.
   */
  abstract _pushShape(
    x: number,
    y: number,
    width: number,
    height: number,
    rotation: number,
    thickness: number,
    packedColor: number,
    roundness: number,
  ): void;

  /** @internal Adds a triangle. `opaqueCornerBits` has a bit for each corner, `a` lowest. The other corners are clear. */
  abstract _pushTriangle(
    a: Readonly<Vector2>,
    b: Readonly<Vector2>,
    c: Readonly<Vector2>,
    packedColor: number,
    opaqueCornerBits: number,
  ): void;
}

/** Checks the arguments of `drawTiled`. Returns the repeats across and up, and then their offsets in repeats. */
export function tilingOf(texture: TextureLike, width: number, height: number, style: TilingStyle): number[] {
  if (frameOf('drawTiled', texture).trim !== WHOLE)
    throw new Error('drawTiled: the region is trimmed. Export tiles without trimming.');
  const { offsetX = 0, offsetY = 0 } = style;
  const across = checkPositive('drawTiled: tileWidth', style.tileWidth ?? texture.width);
  const up = checkPositive('drawTiled: tileHeight', style.tileHeight ?? texture.height);
  return [width / across, height / up, (offsetX / across) % 1, (offsetY / up) % 1];
}
