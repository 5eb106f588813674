import { Affine } from '../../math/affine.js';
import { alignEdges, roundPosition } from '../../math/texel-grid.js';
import { cos, sin } from '../../math/trigonometry.js';
import type { Geometry } from '../drawing/geometry.js';
import { CODE, CODE_GROUP_SHIFT, EMPTY, RECORD_WORDS } from '../drawing/record-buffer.js';
import { HAS_HEADER, INDEX_SHIFT, IS_RECORD } from '../render/command-writer.js';
import { GROUP_WORDS } from '../render/group-transforms.js';
import { APPEARANCE_WORDS, IS_SKEWED, CODE as QUAD_CODE, SCALE } from '../render/quad-table.js';
import type { RenderCommand } from '../render/render-command.js';
import { POSITION, TRANSFORM_WORDS } from '../render/transform-texture.js';
import type { ViewRenderer } from '../render/view-renderer.js';

const quad = /* @__PURE__ */ new Affine();
const step = /* @__PURE__ */ new Affine();

/** The rectangle around what some commands draw, in a view's pixels. It reads the tables as the vertex shader does. */
export class PixelBounds {
  left = Infinity;
  bottom = Infinity;
  right = -Infinity;
  top = -Infinity;
  /** Whether it holds a drawing, whose smooth edges and snapping reach up to a pixel further. */
  hasDrawing = false;
  /** Whether it holds a drawing that is built for the part in view, as tiles are. Its edges then jump as the view moves. */
  followsView = false;

  clear(): void {
    this.left = this.bottom = Infinity;
    this.right = this.top = -Infinity;
    this.hasDrawing = this.followsView = false;
  }

  addRect(left: number, bottom: number, right: number, top: number): void {
    // NaN fails each comparison, and so adds nothing.
    if (left < this.left) this.left = left;
    if (bottom < this.bottom) this.bottom = bottom;
    if (right > this.right) this.right = right;
    if (top > this.top) this.top = top;
  }

  addEntries(view: ViewRenderer, { first, count }: RenderCommand, toPixels: Readonly<Affine>): void {
    const entries = view.list.writer.entries.ints;
    let lastGroup = -1;
    for (let at = first; at < first + count; at++) {
      const index = entries[at] >> INDEX_SHIFT;
      if (!(entries[at] & IS_RECORD)) readQuad(view, index);
      else {
        const code = view.drawings?.records.ints[index * RECORD_WORDS + CODE] ?? EMPTY;
        if (code === EMPTY || code >> CODE_GROUP_SHIFT === lastGroup) continue;
        lastGroup = code >> CODE_GROUP_SHIFT;
        this.hasDrawing = true;
        if (readDrawing(view, lastGroup, (entries[at] & HAS_HEADER) !== 0).visibleRect) this.followsView = true;
      }
      const { a, b, c, d, tx, ty } = quad.multiply(toPixels, quad);
      const across = (Math.abs(a) + Math.abs(c)) / 2;
      const up = (Math.abs(b) + Math.abs(d)) / 2;
      const x = tx + (a + c) / 2;
      const y = ty + (b + d) / 2;
      if (across > 0 || up > 0) this.addRect(x - across, y - up, x + across, y + up);
    }
  }
}

/** Sets `quad` to the transform from the unit square to a sprite's place in the view's world. */
function readQuad({ sprites, groups }: ViewRenderer, slot: number): void {
  const { floats, ints } = sprites.quads.appearances;
  const at = slot * APPEARANCE_WORDS;
  const scaleX = floats[at + SCALE];
  const scaleY = floats[at + SCALE + 1];
  if (ints[at + QUAD_CODE] & IS_SKEWED) readAffine(floats, at, quad);
  else quad.set(floats[at + 2] * scaleX, 0, 0, floats[at + 3] * scaleY, floats[at] * scaleX, floats[at + 1] * scaleY);
  const transforms = sprites.quads.transforms.floats;
  const position = slot * TRANSFORM_WORDS + POSITION;
  const rotation = transforms[position + 2];
  const cosine = rotation === 0 ? 1 : cos(rotation);
  const sine = rotation === 0 ? 0 : sin(rotation);
  quad.multiply(step.set(cosine, sine, -sine, cosine, transforms[position], transforms[position + 1]), quad);
  quad.multiply(readAffine(groups.transforms.texture.floats, (ints[at + QUAD_CODE] >> 2) * GROUP_WORDS, step), quad);
  if (groups.texelSize > 0) snapQuad(step, transforms[position], transforms[position + 1], groups.texelSize);
}

/** Moves `quad` as pixel-art mode moves a sprite at (x, y) in its parent's space. */
function snapQuad({ a, b, c, d, tx, ty }: Readonly<Affine>, x: number, y: number, texelSize: number): void {
  const anchorX = a * x + c * y;
  const anchorY = b * x + d * y;
  quad.tx -= tx + anchorX;
  quad.ty -= ty + anchorY;
  alignEdges(quad, texelSize, quad);
  quad.tx += tx + roundPosition(anchorX, texelSize);
  quad.ty += ty + roundPosition(anchorY, texelSize);
}

/** The same for the rectangle around a drawing's records. Returns the drawing's geometry. */
function readDrawing({ drawings, groups }: ViewRenderer, group: number, hasHeader: boolean): Geometry {
  const geometry = drawings?.rangeOf(group) as Geometry;
  geometry.measure();
  const { left, bottom, right, top } = geometry;
  const { floats } = hasHeader && drawings ? drawings.headers : groups.transforms.texture;
  quad.multiply(
    readAffine(floats, group * GROUP_WORDS, step),
    quad.set(right - left, 0, 0, top - bottom, left, bottom),
  );
  return geometry;
}

const readAffine = (floats: Float32Array, at: number, out: Affine): Affine =>
  out.set(floats[at], floats[at + 1], floats[at + 2], floats[at + 3], floats[at + 4], floats[at + 5]);
