import { checkFinite, checkNonNegative, warnOfUnknownKeys } from '../../checks/checks.js';
import type { Color } from '../../math/color.js';
import { boundsOf, copyPath, distanceToSegment, isInPolygon } from '../../math/geometry.js';
import { hashNumber, hashNumbers } from '../../math/hash.js';
import { Rect, type RectLike } from '../../math/rect.js';
import { magnitude, type Vector2 } from '../../math/vector.js';
import type { Graphics } from '../../renderer/graphics.js';
import { drawPolygon, drawPolyline } from '../../renderer/polygons.js';
import type { Renderer2D } from '../../renderer/renderer-2d.js';
import type { Gradient } from '../drawing/gradient.js';
import { setChecksumValues, setLocalBounds } from '../graph/node-access.js';
import type { ChecksumValues } from '../graph/node-data.js';
import { DrawNode, retainOnDraw } from './draw-node.js';
import { makeHooksReport } from './reporting-hooks.js';
import { checkPaint, type Drawer, drawerOf, hashOf } from './shape-paint.js';
import type { QuadOptions } from './sprite.js';

/** How a shape is coloured. A `ShapeNode` takes a colour or a gradient for each `Paint`. With neither `fill` nor `stroke`, the shape is filled white. */
export interface ShapeStyle<Paint extends Color | Gradient = Color> {
  /** The colour inside the shape. */
  fill?: Paint;
  /** The outline's colour. The outline lies inside the edge of a circle or rectangle, and is centred on a polygon's edge. */
  stroke?: Paint;
  /** The outline's thickness, in the node's own units. 1 by default. */
  thickness?: number;
  /** The shape's opacity, from 0 to 1. 1 by default. */
  opacity?: number;
}

/** @internal What a shape was added with. */
export type ShapeArguments = ShapeStyle<Color | Gradient> &
  (
    | { type: 'box'; x: number; y: number; width: number; height: number; cornerRadius: number }
    | { type: 'polygon' | 'line'; points: readonly Vector2[] }
  );

interface Figure {
  readonly given: ShapeArguments;
  readonly drawFill: Drawer | undefined;
  readonly drawStroke: Drawer | undefined;
  contains(point: Readonly<Vector2>): boolean;
}

/** Smooth vector shapes, in the node's own space. The shapes also give the node's bounding box and hit area. */
export class ShapeNode extends DrawNode {
  #figures: Figure[] = [];
  /** A hash of the geometry and style of every figure, for checksums. */
  #hash = 0;

  constructor(options?: QuadOptions) {
    super(options);
    makeHooksReport(ShapeNode.prototype);
    retainOnDraw(this, builtInOnDraw);
    setChecksumValues(this, ShapeNode.#checksumValues);
  }

  /** Adds a circle, with `x` and `y` at its centre. */
  addCircle(x: number, y: number, radius: number, style: ShapeStyle<Color | Gradient> = {}): this {
    return this.addRect(x, y, 2 * checkNonNegative('addCircle: radius', radius), 2 * radius, {
      ...style,
      cornerRadius: radius,
    });
  }

  /** Adds a rectangle, with `x` and `y` at its centre. */
  addRect(
    x: number,
    y: number,
    width: number,
    height: number,
    style: ShapeStyle<Color | Gradient> & { cornerRadius?: number } = {},
  ): this {
    const { fill, stroke, thickness, opacity } = resolveStyle(style);
    checkFinite('addRect: x and y', x + y);
    const cornerRadius = Math.min(
      style.cornerRadius ?? 0,
      checkNonNegative('addRect: the size', Math.min(width, height)) / 2,
    );
    this.#hash = hashNumbers(this.#hash, [
      x,
      y,
      width,
      height,
      cornerRadius,
      hashOf(fill),
      hashOf(stroke),
      thickness,
      opacity,
    ]);
    const filled = { opacity, cornerRadius };
    const outlined = { ...filled, thickness };
    const box = new Rect(x - width / 2, y - height / 2, width, height);
    const paint = { fill: style.fill, stroke, thickness, opacity };
    return this.#add(box, {
      given: { type: 'box', x, y, width, height, cornerRadius: style.cornerRadius ?? 0, ...paint },
      drawFill: drawerOf(fill, box, (graphics, color) => graphics.drawRect(x, y, width, height, color, filled)),
      drawStroke: drawerOf(stroke, box, (graphics, color) => graphics.drawRect(x, y, width, height, color, outlined)),
      contains: (point) =>
        magnitude(
          Math.max(0, Math.abs(point.x - x) - width / 2 + cornerRadius),
          Math.max(0, Math.abs(point.y - y) - height / 2 + cornerRadius),
        ) <=
        cornerRadius + 1e-9,
    });
  }

  /** Adds a polygon. It may be concave, but must not cross itself. */
  addPolygon(points: readonly Readonly<Vector2>[], style: ShapeStyle<Color | Gradient> = {}): this {
    const { fill, stroke, thickness, opacity } = resolveStyle(style);
    const path = copyPath('addPolygon', points, 3);
    this.#hashPath(path, [hashOf(fill), hashOf(stroke), thickness, opacity]);
    const reach = stroke === undefined ? 0 : thickness / 2;
    const box = boundsOf(path, reach);
    return this.#add(box, {
      given: { type: 'polygon', points: path, fill: style.fill, stroke, thickness, opacity },
      drawFill: drawerOf(fill, box, (graphics, color) => drawPolygon(graphics, path, color, opacity)),
      drawStroke: drawerOf(stroke, box, (graphics, color) =>
        drawPolyline(graphics, path, thickness, color, opacity, true),
      ),
      contains: (point) => isInPolygon(point, path) || isNearPath(point, [...path, path[0]], reach),
    });
  }

  /** Adds an open line through two points or more. */
  addLine(
    points: readonly Readonly<Vector2>[],
    { stroke = 0xffffff, ...style }: Omit<ShapeStyle<Color | Gradient>, 'fill'> = {},
  ): this {
    const { thickness, opacity } = resolveStyle({ ...style, stroke });
    const path = copyPath('addLine', points, 2);
    this.#hashPath(path, [hashOf(stroke), thickness, opacity]);
    const [from, to] = path;
    const box = boundsOf(path, thickness / 2);
    return this.#add(box, {
      given: { type: 'line', points: path, stroke, thickness, opacity },
      drawFill: undefined,
      drawStroke: drawerOf(stroke, box, (graphics, color) => {
        if (path.length === 2) graphics.drawLine(from.x, from.y, to.x, to.y, thickness, color, opacity, 'round');
        else drawPolyline(graphics, path, thickness, color, opacity);
      }),
      contains: (point) => isNearPath(point, path, thickness / 2),
    });
  }

  /** Removes every shape. */
  clear(): this {
    this.#figures = [];
    this.#hash = 0;
    setLocalBounds(this, undefined);
    this._data.drawing?.invalidate();
    return this;
  }

  override onDraw(renderer: Renderer2D): void {
    for (const figure of this.#figures) {
      figure.drawFill?.(renderer);
      figure.drawStroke?.(renderer);
    }
  }

  /** Whether the point lies in any shape. An outline counts as filled. */
  override containsLocalPoint(point: Readonly<Vector2>): boolean {
    return this.#figures.some((figure) => figure.contains(point));
  }

  /** @internal */
  get _shapes(): ShapeArguments[] {
    return this.#figures.map(({ given }) => given);
  }

  static #checksumValues(this: void, node: ShapeNode): ChecksumValues {
    return [node.#hash];
  }

  #hashPath(path: readonly Vector2[], style: readonly number[]): void {
    this.#hash = path.reduce((hash, { x, y }) => hashNumber(hashNumber(hash, x), y), hashNumbers(this.#hash, style));
  }

  #add(bounds: RectLike, figure: Figure): this {
    const corners = [bounds, this._data.extent ?? bounds].flatMap(({ x, y, width, height }) => [
      { x, y },
      { x: x + width, y: y + height },
    ]);
    this.#figures.push(figure);
    this._data.setAppearance('extent', boundsOf(corners));
    return this;
  }
}

/** Read once, because a function that a program later puts on the prototype expects a `Renderer2D` on every frame. */
const builtInOnDraw = /* @__PURE__ */ Reflect.get(ShapeNode.prototype, 'onDraw') as (graphics: Graphics) => void;

function resolveStyle(
  style: ShapeStyle<Color | Gradient>,
): ShapeStyle<Color | Gradient> & { thickness: number; opacity: number } {
  const { fill, stroke, thickness = 1, opacity = 1 } = style;
  warnOfUnknownKeys('A shape', style, ['fill', 'stroke', 'thickness', 'opacity', 'cornerRadius']);
  checkPaint('A shape: fill', fill);
  checkPaint('A shape: stroke', stroke);
  checkNonNegative('A shape: thickness', thickness);
  return { fill: stroke === undefined ? (fill ?? 0xffffff) : fill, stroke, thickness, opacity };
}

function isNearPath(point: Readonly<Vector2>, path: readonly Vector2[], reach: number): boolean {
  return path.some((to, index) => index > 0 && distanceToSegment(point, path[index - 1], to) <= reach + 1e-9);
}
