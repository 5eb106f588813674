import { type TextureFrame, WHOLE } from '../../gl/texture.js';
import { frameOf, type TextureLike } from '../../gl/texture-region.js';
import { type Color, packColor } from '../../math/color.js';
import { Rect } from '../../math/rect.js';
import { narrowAngle } from '../../math/scalar.js';
import { cos, sin } from '../../math/trigonometry.js';
import type { Vector2 } from '../../math/vector.js';
import { drawGlyph, type GlyphRun } from '../../renderer/glyph-run.js';
import { Graphics, type TilingStyle, tilingOf } from '../../renderer/graphics.js';
import { DRAWINGS, FULL_FEATURES } from '../../renderer/quad-program.js';
import type { NodeDrawing } from '../graph/appearance.js';
import type { Geometry } from './geometry.js';
import { appendPlainGlyphs, checkRun, convertToField } from './glyph-records.js';
import { CODE, CODE_GROUP_SHIFT, DISTANCE_FIELDS, EMPTY, FLAG, QUAD, SHAPE, TILED } from './record-buffer.js';
import type { RetainedGraphics } from './retained-graphics.js';
import { appendPlainTriangle, appendTriangles } from './triangle-records.js';
import { checkTriangles, type Triangles } from './triangles.js';

/** The centre, size and rotation of the quad being added. They travel here because bare doubles would be boxed. */
const box = /* @__PURE__ */ new Float32Array(5);

/** Turns a drawing's calls into records, and notes which facts about the view the drawing read. */
export class GeometryBuilder extends Graphics implements RetainedGraphics {
  offsetX = 0;
  offsetY = 0;
  /** @internal The view's facts. Set them before `_build`. */
  _scale = 0.5;
  /** @internal */
  _isScaling = false;
  /** @internal */
  _texelSize = 0;
  /** @internal Writes the visible rectangle's x, y, width and height. */
  readonly _findVisibleRect: (out: Float64Array) => void;
  #geometry: Geometry | undefined;
  #groupCode = 0;
  #flags = 0;
  #hasReadRect = false;
  readonly #rect = new Rect();

  constructor(findVisibleRect: (out: Float64Array) => void) {
    super();
    this._findVisibleRect = findVisibleRect;
  }

  /** @internal If the drawing throws, the geometry keeps what was drawn until then. */
  _build(drawing: NodeDrawing, geometry: Geometry, group: number): void {
    this.#geometry = geometry;
    this.#groupCode = group << CODE_GROUP_SHIFT;
    this.#flags = DRAWINGS;
    this.#hasReadRect = geometry.isProvisional = false;
    this.offsetX = this.offsetY = geometry.scale = 0;
    geometry.version = drawing._version;
    geometry.begin();
    try {
      drawing._build(this);
    } finally {
      this.#geometry = undefined;
      if (!this.#hasReadRect) geometry.visibleRect = undefined;
      geometry.offsetX = this.offsetX;
      geometry.offsetY = this.offsetY;
      geometry.finish(this.#flags);
    }
  }

  get pixelsPerUnit(): number {
    // A scale of 0 is noted as out of date, since 0 stands for a build that read no scale.
    this.#current.scale = this._scale || -1;
    return this._scale;
  }

  get isScaling(): boolean {
    this.#current.scale = this._scale || -1;
    return (this.#current.isProvisional = this._isScaling);
  }

  get texelSize(): number {
    if (this._texelSize > 0) this.#current.scale = this._scale || -1;
    return this._texelSize;
  }

  get visibleRect(): Rect {
    const seen = (this.#current.visibleRect ??= new Float64Array(4));
    const rect = this.#rect;
    this.#hasReadRect = true;
    this._findVisibleRect(seen);
    // In pixel-art mode the drawing may yet be shifted by up to a texel.
    rect.x = seen[0] - this._texelSize;
    rect.y = seen[1] - this._texelSize;
    rect.width = seen[2] + 2 * this._texelSize;
    rect.height = seen[3] + 2 * this._texelSize;
    return rect;
  }

  drawQuad(x: number, y: number, width: number, height: number, color: Color, opacity = 1, rotation = 0): void {
    setBox(x, y, width, height, rotation);
    this.#appendBox(QUAD, undefined, packColor(color, opacity));
  }

  drawTexture(
    texture: TextureLike,
    x: number,
    y: number,
    width = texture?.width,
    height = texture?.height,
    tint: Color = 0xffffff,
    opacity = 1,
    rotation = 0,
  ): void {
    setBox(x, y, width, height, rotation);
    this.#appendBox(QUAD, texture?._frame ?? frameOf('drawTexture', texture), packColor(tint, opacity));
  }

  drawGlyphs(run: GlyphRun): void {
    checkRun(run);
    for (let index = 0; index < run.count; index++) {
      index = appendPlainGlyphs(this.#current, QUAD | this.#groupCode, run, index);
      if (index === run.count) return;
      frameOf('drawGlyphs', run.images[index]?.texture);
      drawGlyph(this, run, index);
      const field = run.images[index]._field;
      if (field) convertToField(this._geometryWith(DISTANCE_FIELDS), field);
    }
  }

  drawTiled(texture: TextureLike, x: number, y: number, width: number, height: number, style: TilingStyle = {}): void {
    const tiling = tilingOf(texture, width, height, style);
    const geometry = this.#current;
    setBox(x, y, width, height, style.rotation ?? 0);
    this.#appendBox(TILED, texture._frame, packColor(style.tint ?? 0xffffff, style.opacity ?? 1));
    const at = geometry.append(texture._frame.texture);
    geometry.records.floats.set(tiling, at);
    geometry.records.ints[at + CODE] = EMPTY;
    this.#flags |= FULL_FEATURES;
  }

  drawTriangles(triangles: Triangles): void {
    checkTriangles('drawTriangles', triangles);
    appendTriangles(this.#current, this.#groupCode, triangles);
    if (triangles.texture && triangles.texture._frame.trim !== WHOLE) this.#flags |= FULL_FEATURES;
  }

  /** @internal */
  _pushShape(
    x: number,
    y: number,
    width: number,
    height: number,
    rotation: number,
    thickness: number,
    packedColor: number,
    roundness: number,
  ): void {
    setBox(x, y, width, height, rotation);
    const at = this.#appendBox(SHAPE, undefined, packedColor);
    const { floats } = this.#current.records;
    floats[at + 5] = thickness;
    floats[at + 8] = roundness;
    this.#flags |= FULL_FEATURES;
  }

  /** @internal */
  _pushTriangle(
    a: Readonly<Vector2>,
    b: Readonly<Vector2>,
    c: Readonly<Vector2>,
    color: number,
    opaqueBits: number,
  ): void {
    appendPlainTriangle(this.#current, this.#groupCode, [a, b, c], color, opaqueBits);
  }

  /** @internal The geometry being built, for code that writes records of its own, which need `flags`. */
  _geometryWith(flags: number): Geometry {
    this.#flags |= flags;
    return this.#current;
  }

  get #current(): Geometry {
    if (this.#geometry) return this.#geometry;
    throw new Error(
      "Drawing: its graphics were used after its callback had returned. Call the drawing's invalidate() instead.",
    );
  }

  /**
   * Adds the quad that `box` holds, and returns the index of its first word. The method is too long for V8 to inline,
   * which keeps `drawTexture` short enough to be inlined, so that its arguments are not boxed.
   */
  #appendBox(kind: number, frame: TextureFrame | undefined, color: number): number {
    const geometry = this.#current;
    const at = geometry.append(frame?.texture);
    const { floats, ints } = geometry.records;
    let code = kind | this.#groupCode;
    if (frame !== undefined) {
      if (!frame.isPlain) {
        // The box shrinks to the part that a trimmed frame covers.
        const { trim } = frame;
        const x = ((trim[0] + trim[2] - 1) / 2) * box[2];
        const y = ((trim[1] + trim[3] - 1) / 2) * box[3];
        const cosine = box[4] === 0 ? 1 : cos(box[4]);
        const sine = box[4] === 0 ? 0 : sin(box[4]);
        box[0] += cosine * x - sine * y;
        box[1] += sine * x + cosine * y;
        box[2] *= trim[2] - trim[0];
        box[3] *= trim[3] - trim[1];
        if (frame.rotated) code |= FLAG;
      }
      const { uv } = frame;
      floats[at + 8] = uv[0];
      floats[at + 9] = uv[1];
      floats[at + 10] = uv[2];
      floats[at + 11] = uv[3];
    }
    floats[at] = box[0];
    floats[at + 1] = box[1];
    floats[at + 2] = box[2];
    floats[at + 3] = box[3];
    floats[at + 4] = box[4];
    ints[at + 6] = color;
    ints[at + CODE] = code;
    return at;
  }
}

function setBox(x: number, y: number, width: number, height: number, rotation: number): void {
  box[0] = x;
  box[1] = y;
  box[2] = width;
  box[3] = height;
  box[4] = narrowAngle(rotation);
}
