import type { Texture } from '../../gl/texture.js';
import type { BlendMode } from '../../renderer/blend-mode.js';
import type { Material } from '../graph/appearance.js';

/** One draw call for a run of a render list's entries, or one call of a node's hooks. It holds slots, never nodes. */
export interface RenderCommand {
  /** The slot of the node whose hooks draw, or `NO_SLOT`. */
  readonly callback: number;
  readonly clip: ClipArea | undefined;
  readonly blendMode: BlendMode;
  readonly material: Material | undefined;
  /** The filters and the emission that apply to it. Only `ViewEffects` looks inside. */
  readonly scope: object | undefined;
  /** Set on a command that stands for filtered subtrees, and has no entries of its own. */
  readonly composite?: { draw(pass: object): void };
  readonly textures: Texture[];
  readonly first: number;
  count: number;
  /** The `QuadProgram` flags that its entries need. */
  flags: number;
}

/** What one clip draws into the stencil. */
export interface ClipArea {
  readonly slot: number;
  /** The next clip out. */
  parent: ClipArea | undefined;
  /** They draw the clip's mask or its rectangle. */
  commands: RenderCommand[];
}
