import type { Vector2 } from '../../math/vector.js';
import { drawingCovers } from '../drawing/drawing-hit-test.js';
import { isOpaqueAt } from '../drawing/texture-alpha.js';
import { adopting } from '../graph/adopting.js';
import type { Clip } from '../graph/appearance.js';
import { containsWorldPoint, isInBounds, localPointOf } from '../graph/hit-test.js';
import { runChange } from '../graph/hooks.js';
import { setChecksumValues } from '../graph/node-access.js';
import type { NodeData } from '../graph/node-data.js';
import { applyOptions, type NodeOptions } from '../graph/node-options.js';
import { checkAdoption, SceneNode } from '../graph/scene-node.js';
import { applyClip } from '../render/stencil-clip.js';

/** Starting values for a `ClipNode`. */
export interface ClipNodeOptions extends NodeOptions {
  /** See `ClipNode.mask`. */
  mask?: SceneNode;
  /** See `ClipNode.inverted`. */
  inverted?: boolean;
}

/** Shows its descendants, and lets them be hit, only inside its rectangle or its mask. Clips nest 127 deep. */
export class ClipNode extends SceneNode {
  readonly #clip: Clip<NodeData>;

  constructor(options?: ClipNodeOptions) {
    super();
    const data = this._data;
    const clip: Clip<NodeData> = {
      mask: undefined,
      inverted: false,
      contains: (point) =>
        (clip.mask ? maskCovers(clip.mask, point) : isInBounds(data, localPointOf(data, point))) !== clip.inverted,
      apply: applyClip,
    };
    this.#clip = data.clip = clip;
    setChecksumValues(this, checksumValuesOf);
    applyClipOptions(this, options);
  }

  /**
   * A node whose subtree gives the area instead of the rectangle, wherever it draws at least half opaque. The mask becomes
   * a child that is never seen, so it can move and run actions. The previous mask is detached.
   */
  get mask(): SceneNode | undefined {
    return this.#clip.mask?.node;
  }

  set mask(mask: SceneNode | undefined) {
    if (mask === this.mask) return;
    if (mask) checkAdoption(this, mask, 'clip.mask');
    runChange(this._data.context, () => {
      // The old mask's hooks may set another mask, or give the new one a parent.
      while (this.mask && this.mask !== mask) this.mask.detach();
      if (!mask || mask === this.mask) return;
      checkAdoption(this, mask, 'clip.mask');
      this.#clip.mask = mask._data;
      mask._data.isMask = true;
      this.addChild(mask);
    });
  }

  /** Whether descendants show outside the area instead. */
  get inverted(): boolean {
    return this.#clip.inverted;
  }

  set inverted(inverted: boolean) {
    this.#clip.inverted = inverted;
    this._data.store?.markAppearanceDirty(this._data);
  }
}

const checksumValuesOf = ({ _data: data }: ClipNode): [boolean | undefined] => [data.clip?.inverted];

function applyClipOptions(clip: ClipNode, options: ClipNodeOptions | undefined): void {
  adopting([options?.mask], () => applyOptions(clip, options));
}

/** Whether any shown node of a mask covers a point of the world. The walk keeps a stack, so a mask may be of any depth. */
function maskCovers(mask: NodeData, point: Readonly<Vector2>): boolean {
  for (const stack = [mask]; stack.length > 0; ) {
    const data = stack.pop() as NodeData;
    if (!data.visible || (data.isMask && data !== mask)) continue;
    if (nodeCovers(data, point)) return true;
    if (data.children && data.clip?.contains(point) !== false)
      for (const child of data.children.sorted()) stack.push(child);
  }
  return false;
}

function nodeCovers(data: NodeData, point: Readonly<Vector2>): boolean {
  const { texture, drawing, callback } = data;
  // Hooks cannot run without GL, so a draw node's own hit area stands for what it draws.
  if (callback) return callback.roles() !== 0 && containsWorldPoint(data, point);
  // Text is the usual drawing that snaps. Its pixels differ between platforms, and a replay's hits must not.
  if (drawing?._snap) return containsWorldPoint(data, point);
  if (drawing && drawingCovers(data, drawing, point)) return true;
  if (!texture) return data.isQuad && containsWorldPoint(data, point);
  const { x, y } = localPointOf(data, point);
  return isOpaqueAt(texture, x / data.width + data.anchorX, y / data.height + data.anchorY);
}
