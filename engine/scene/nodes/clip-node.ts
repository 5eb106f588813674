import { setStencilTest } from '../../core/gl-target.js';
import type { Vector2 } from '../../math/vector.js';
import { Renderer2D } from '../../renderer/renderer-2d.js';
import { adopting } from '../graph/adopting.js';
import { holds, isInBounds } from '../graph/hit-test.js';
import { runChange } from '../graph/hooks.js';
import { setChecksumValues } from '../graph/node-access.js';
import type { ChecksumValues, Clip, NodeData, RenderPass } from '../graph/node-data.js';
import { applyOptions, type NodeOptions } from '../graph/node-options.js';
import { checkAdoption, SceneNode } from '../graph/scene-node.js';
import { subtreeOf } from '../graph/traversal.js';
import { worldTransformOf } from '../graph/world-transform.js';
import { paintQuad, rendererFor } from '../render/immediate-draw.js';
import { endPainting } from '../render/render-pass.js';
import { DrawNode } from './draw-node.js';
import { isOpaqueAt } from './texture-alpha.js';

/** Starting values for a `ClipNode`. */
export interface ClipNodeOptions extends NodeOptions {
  mask?: SceneNode;
  inverted?: boolean;
}

/** The stencil has 8 bits, and an inverted clip marks pixels from the top of that range down. */
const MAX_CLIP_DEPTH = 127;

/** Shows its descendants, and lets them be hit, only inside its rectangle or its mask. Clips nest, 127 deep. */
export class ClipNode extends SceneNode {
  readonly #clipper: Clip;
  #inverted = false;

  constructor(options?: ClipNodeOptions) {
    super();
    setChecksumValues(this, ClipNode.#checksumValues);
    this.#clipper = this._data.clip = {
      mask: undefined,
      contains: (point) => covers(this, point) !== this.#inverted,
      apply: (pass) => applyClips(pass, this),
    };
    applyClipOptions(this, options);
  }

  /**
   * Replaces the rectangle by wherever this node and its descendants draw at least half opaque. It becomes a child that
   * is never seen, so it can move and run actions. The mask that it replaces is detached.
   */
  get mask(): SceneNode | undefined {
    return this.#clipper.mask?.node;
  }

  set mask(mask: SceneNode | undefined) {
    if (mask === this.mask) return;
    if (mask) checkAdoption(this, mask);
    runChange(this._data.context, () => {
      // The old mask's hooks may set another mask, or give the new one a parent.
      while (this.mask && this.mask !== mask) this.mask.detach();
      if (!mask || mask === this.mask) return;
      checkAdoption(this, mask);
      this.#clipper.mask = mask._data;
      mask._data.isMask = true;
      this.addChild(mask);
    });
  }

  /** Whether descendants show outside the area instead. */
  get inverted(): boolean {
    return this.#inverted;
  }

  set inverted(inverted: boolean) {
    this.#inverted = inverted;
    this._data.context?.markAppearanceDirty(this._data);
  }

  static #checksumValues(node: ClipNode): ChecksumValues {
    return [node.#inverted];
  }
}

function applyClipOptions(clip: ClipNode, options: ClipNodeOptions | undefined): void {
  adopting([options?.mask], () => applyOptions(clip, options));
}

/** The nodes of a mask that draw. */
function piecesOf(mask: SceneNode): NodeData[] {
  const shown = new Set([mask._data.parent]);
  return subtreeOf(mask._data).filter(
    (data) => data.visible && shown.has(data.parent) && shown.add(data) && (data.isQuad || data.painter),
  );
}

function covers({ mask, _data: data }: ClipNode, point: Readonly<Vector2>): boolean {
  if (!mask) return isInBounds(data, worldTransformOf(data).applyInverse(point));
  return piecesOf(mask).some((piece) => {
    if (!piece.texture) return holds(piece, point);
    const { x, y } = worldTransformOf(piece).applyInverse(point);
    return isOpaqueAt(piece.texture, x / piece.width + piece.anchorX, y / piece.height + piece.anchorY);
  });
}

/** Each clip raises the stencil where the ones above it let pixels through. */
function applyClips(pass: RenderPass, innermost: ClipNode): void {
  const { gl } = pass;
  const chain: ClipNode[] = [];
  for (let data: NodeData | undefined = innermost._data; data; data = data === pass.top ? undefined : data.parent) {
    if (data.node instanceof ClipNode) chain.unshift(data.node);
  }
  setStencilTest(gl, true);
  gl.stencilFunc(gl.NEVER, 0, 0xff);
  if (chain.length > MAX_CLIP_DEPTH)
    throw new RangeError(`ClipNode: ${chain.length} clips are nested, and the limit is ${MAX_CLIP_DEPTH}.`);
  gl.stencilMask(0xff);
  gl.clearStencil(0);
  gl.clear(gl.STENCIL_BUFFER_BIT);

  let level = 0;
  try {
    for (const clip of chain) {
      gl.stencilFunc(gl.EQUAL, level, 0xff);
      gl.stencilOp(gl.KEEP, gl.KEEP, clip.inverted ? gl.INVERT : gl.INCR);
      if (!clip.inverted) level++;
      markArea(pass, clip);
    }
  } finally {
    gl.stencilFunc(gl.EQUAL, level, 0xff);
    gl.stencilOp(gl.KEEP, gl.KEEP, gl.KEEP);
  }
}

function markArea(pass: RenderPass, { mask, _data: data }: ClipNode): void {
  Renderer2D.for(pass.gl)._batcher.stencilOnly = true;
  try {
    for (const piece of mask ? piecesOf(mask) : [data]) {
      if (piece.node instanceof DrawNode) piece.node.onDraw?.(rendererFor(pass, piece));
      else if (piece.quads) piece.painter?.(pass, piece);
      else paintQuad(pass, piece);
    }
  } finally {
    endPainting(pass);
    Renderer2D.for(pass.gl)._batcher.stencilOnly = false;
  }
}
