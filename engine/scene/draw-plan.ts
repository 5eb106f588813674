import type { Texture } from '../gl/texture.js';
import type { BlendMode } from '../renderer/blend-mode.js';
import type { QuadIndices } from '../renderer/quad-indices.js';
import { MAX_TEXTURES, NO_TEXTURE } from '../renderer/quad-program.js';
import type { Clipper, NodeData } from './node-data.js';
import { POSE_WORDS } from './poses.js';
import type { SceneBuffers } from './scene-buffers.js';

/** One draw call for a stretch of quads, or one node that paints itself. */
export interface DrawStep {
  readonly painted: NodeData | undefined;
  readonly clip: Clipper | undefined;
  readonly blendMode: BlendMode;
  readonly textures: Texture[];
  readonly first: number;
  count: number;
}

export interface DrawPlan {
  readonly steps: readonly DrawStep[];
  /** The visible inner nodes, parents first. */
  readonly groups: readonly NodeData[];
}

/** Splits the draw order into as few steps as it can, and lists the quads' slots in that order. */
export function planDrawing(
  root: NodeData,
  order: readonly NodeData[],
  indices: QuadIndices,
  buffers: SceneBuffers,
): DrawPlan {
  const groups = numberGroups(root);
  const steps: DrawStep[] = [];
  let step: DrawStep | undefined;
  indices.restart(order.length);

  for (let index = 0; index < order.length; index++) {
    const data = order[index];
    const { parent, blendMode } = data;
    if (!(data.isQuad || data.painter) || !parent?.shown || !data.visible || data.isMask) continue;
    const { clip } = parent;
    if (data.painter) {
      steps.push({ painted: data, clip, blendMode, textures: [], first: 0, count: 0 });
      step = undefined;
      continue;
    }
    const texture = data.picture?._frame.texture;
    let unit = step && texture ? unitOf(step.textures, texture) : 0;
    if (!step || step.clip !== clip || step.blendMode !== blendMode || unit === MAX_TEXTURES) {
      step = { painted: undefined, clip, blendMode, textures: [], first: indices.length, count: 0 };
      steps.push(step);
      unit = 0;
    }
    if (texture && unit === step.textures.length) step.textures.push(texture);
    buffers.assign(data, texture ? unit : NO_TEXTURE, parent.group);
    indices.push(data.at / POSE_WORDS);
    step.count++;
  }
  return { steps, groups };
}

/** Sets `shown`, `clip` and `group` on each inner node, and returns those that show. */
function numberGroups(root: NodeData): NodeData[] {
  const groups: NodeData[] = [];
  const inner = [root];
  for (const data of inner) {
    data.shown = data.visible && !data.isMask && (data.parent?.shown ?? true);
    data.clip = data.clipper ?? data.parent?.clip;
    if (data.shown) data.group = groups.push(data) - 1;
    const children = data.children?.sorted() ?? [];
    for (let index = 0; index < children.length; index++) if (children[index].children) inner.push(children[index]);
  }
  return groups;
}

function unitOf(textures: readonly Texture[], texture: Texture): number {
  let unit = 0;
  while (unit < textures.length && textures[unit] !== texture) unit++;
  return unit;
}
