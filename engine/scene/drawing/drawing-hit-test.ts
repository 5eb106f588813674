import type { Texture } from '../../gl/texture.js';
import { Affine } from '../../math/affine.js';
import { boundsOf } from '../../math/geometry.js';
import { Rect } from '../../math/rect.js';
import { cos, sin } from '../../math/trigonometry.js';
import { magnitude, type Vector2 } from '../../math/vector.js';
import type { NodeDrawing } from '../graph/appearance.js';
import { withoutParallax } from '../graph/hit-test.js';
import type { NodeData } from '../graph/node-data.js';
import { worldTransformOf } from '../graph/world-transform.js';
import { Geometry } from './geometry.js';
import { GeometryBuilder } from './geometry-builder.js';
import {
  CODE,
  EMPTY,
  FLAG,
  HAS_GRADIENT,
  KIND,
  RECORD_WORDS,
  RecordBuffer,
  SHAPE,
  TEXTURED_TRIANGLE,
  TILED,
  TRIANGLE,
} from './record-buffer.js';
import { alphaAt } from './texture-alpha.js';

let scratch: RecordBuffer | undefined;

/** Whether a drawing is at least half opaque at a point of the world. It builds the drawing, and needs no GL. */
export function drawingCovers(data: NodeData, drawing: NodeDrawing, world: Readonly<Vector2>): boolean {
  const owner = drawing.space === 'local' ? data : drawing.space === 'parent' ? data.parent : undefined;
  const { a, b, c, d, tx, ty } = owner ? worldTransformOf(owner) : new Affine();
  const unshifted = withoutParallax(data, world);
  const space = new Affine().set(a, b, c, d, tx + (world.x - unshifted.x), ty + (world.y - unshifted.y));
  // A drawing that depends on the view, as a parallax layer does, is tested as the scene's first view shows it.
  const seen = data.context?.scene.camera.visibleRect;
  const { x, y, right, top } = seen?.containsPoint(world) ? seen : new Rect(world.x - 1, world.y - 1, 2, 2);
  const visible = boundsOf(
    [x, right].flatMap((across) => [y, top].map((up) => space.applyInverse({ x: across, y: up }))),
  );
  if (!Number.isFinite(visible.width + visible.height)) return false;

  const builder = new GeometryBuilder((out) => out.set([visible.x, visible.y, visible.width, visible.height]));
  const geometry = new Geometry((scratch ??= new RecordBuffer()), 0);
  builder._scale = Math.max(magnitude(a, b), magnitude(c, d));
  try {
    builder._build(drawing, geometry, 0);
    const point = space.applyInverse(world);
    point.x -= geometry.offsetX;
    point.y -= geometry.offsetY;
    for (let record = geometry.start; record < geometry.start + geometry.count; record++)
      if (opacityAt(scratch, record, point) * gradientOpacityAt(scratch, record, point) >= 0.5) return true;
    return false;
  } finally {
    geometry.release();
  }
}

function gradientOpacityAt(records: RecordBuffer, record: number, point: Vector2): number {
  const hasGradient = records.ints[record * RECORD_WORDS + CODE] & HAS_GRADIENT;
  return hasGradient && records.gradients ? records.gradients.opacityAt(records, record, point) : 1;
}

function opacityAt(records: RecordBuffer, record: number, point: Vector2): number {
  const { floats, ints } = records;
  const at = record * RECORD_WORDS;
  const kind = ints[at + CODE] & KIND;
  const texture = records.textures[record];
  if (kind === EMPTY) return 0;
  if (kind === TRIANGLE || kind === TEXTURED_TRIANGLE) return triangleOpacityAt(records, at, texture, point);

  const [centerX, centerY, width, height, rotation, thickness] = floats.subarray(at, at + 6);
  const x = cos(rotation) * (point.x - centerX) + sin(rotation) * (point.y - centerY);
  const y = cos(rotation) * (point.y - centerY) - sin(rotation) * (point.x - centerX);
  if (!(Math.abs(x) <= Math.abs(width) / 2 && Math.abs(y) <= Math.abs(height) / 2)) return 0;
  const opacity = (ints[at + 6] >>> 24) / 255;
  if (kind === SHAPE) {
    if (texture) return opacity; // A glyph of a distance field counts as its whole box.
    const radius = (floats[at + 8] * Math.min(Math.abs(width), Math.abs(height))) / 2;
    const beyondX = Math.abs(x) - Math.abs(width) / 2 + radius;
    const beyondY = Math.abs(y) - Math.abs(height) / 2 + radius;
    const outside = (beyondX > 0 && beyondY > 0 ? magnitude(beyondX, beyondY) : Math.max(beyondX, beyondY)) - radius;
    return outside <= 0 && outside >= -thickness ? opacity : 0;
  }
  if (!texture) return opacity;
  let [across, up] = [x / width + 0.5, y / height + 0.5];
  if (kind === TILED) {
    const [repeatsX, repeatsY, offsetX, offsetY] = floats.subarray(at + RECORD_WORDS);
    [across, up] = [fraction(across * repeatsX - offsetX), fraction(up * repeatsY - offsetY)];
  }
  if (ints[at + CODE] & FLAG) [across, up] = [up, 1 - across];
  const region = floats.subarray(at + 8, at + 12);
  return (
    opacity *
    alphaAt(texture, region, region[0] + across * (region[2] - region[0]), region[1] + up * (region[3] - region[1]))
  );
}

function triangleOpacityAt(
  { floats, ints }: RecordBuffer,
  at: number,
  texture: Texture | undefined,
  point: Vector2,
): number {
  const [ax, ay, bx, by, cx, cy] = floats.subarray(at, at + 6);
  const area = (bx - ax) * (cy - ay) - (cx - ax) * (by - ay);
  const second = ((point.x - ax) * (cy - ay) - (cx - ax) * (point.y - ay)) / area;
  const third = ((bx - ax) * (point.y - ay) - (point.x - ax) * (by - ay)) / area;
  const weights = [1 - second - third, second, third];
  if (!weights.every((weight) => weight >= -1e-9)) return 0;
  const blend = (valueAt: (corner: number) => number): number =>
    weights.reduce((sum, weight, corner) => sum + weight * valueAt(corner), 0);
  const opacity = blend((corner) => (ints[at + 8 + corner] >>> 24) / 255);
  if (!texture) return opacity;
  const next = at + RECORD_WORDS;
  const [u, v] = [0, 1].map((axis) => blend((corner) => floats[next + 2 * corner + axis]));
  const region = floats.subarray(next + 8, next + 12);
  const isTrimmedOff = ints[at + CODE] & FLAG && (u < region[0] || v < region[1] || u > region[2] || v > region[3]);
  return isTrimmedOff ? 0 : opacity * alphaAt(texture, region, u, v);
}

const fraction = (value: number): number => value - Math.floor(value);
