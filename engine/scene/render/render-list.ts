import { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import type { Texture } from '../../gl/texture.js';
import { nextGeneration } from '../../renderer/batch.js';
import { BLEND_MODES, type BlendMode } from '../../renderer/blend-mode.js';
import { MAX_TEXTURES, NO_TEXTURE } from '../../renderer/quad-program.js';
import type { Clip, NodeData, QuadOwner } from '../graph/node-data.js';
import type { SceneRuntime } from '../scene-runtime.js';
import { BLEND_SHIFT, CULLED, GROUP_SHIFT, LIST, PAINTED, QUAD, ROLE } from './slot-state.js';
import type { SpriteBuffer } from './sprite-buffer.js';

/** One draw call for a stretch of quads, or one node that paints itself. */
export interface RenderCommand {
  readonly painted: NodeData | undefined;
  readonly clip: Clip | undefined;
  readonly blendMode: BlendMode;
  readonly textures: Texture[];
  readonly first: number;
  count: number;
}

/** A key that no quad has. */
const CLOSED = -1;

/** Splits the draw order into as few steps as it can, and lists the quads that may be in view. */
export class RenderList {
  steps: RenderCommand[] = [];
  /** A word for each quad, back to front: its slot times 16, plus its texture's unit. */
  readonly quads = new DirtyDataTexture();
  #count = 0;
  /** The clip and blend mode of the last step, as one number. */
  #key = CLOSED;
  /** Marks the textures that the last step has. */
  #stamp = 0;

  constructor(
    private readonly context: SceneRuntime,
    private readonly table: SpriteBuffer,
  ) {}

  update(): void {
    const { slots, length } = this.context.order;
    const { nodes } = this.context.slots;
    const { states, groups } = this.table;
    this.steps = [];
    this.#count = 0;
    this.#key = CLOSED;
    this.quads.grow(nodes.length);

    let lastState = 0;
    let key = CLOSED;
    for (let index = 0; index < length; index++) {
      const slot = slots[index];
      const state = states[slot];
      const role = state & (ROLE | CULLED);
      if (role < QUAD || role > PAINTED) continue;
      if (state !== lastState) {
        const group = state >> GROUP_SHIFT;
        lastState = state;
        key = groups.isShown(group) ? (groups.clipOf(group) + 1) * 8 + ((state >> BLEND_SHIFT) & 7) : CLOSED;
      }
      if (key === CLOSED) continue;
      if (role === QUAD) this.#add(slot, key);
      else if (role === LIST) this.#addList((nodes[slot] as NodeData).quads as QuadOwner, key);
      else this.#open(key, nodes[slot]);
    }
    this.#close();
    this.quads.markRangeDirty(0, this.#count);
  }

  #addList({ slots }: QuadOwner, key: number): void {
    for (let index = 0; index < slots.length; index++)
      if (!(this.table.states[slots[index]] & CULLED)) this.#add(slots[index], key);
  }

  #add(slot: number, key: number): void {
    if (key !== this.#key) this.#open(key, undefined);
    const texture = this.table.textures[slot];
    if (texture !== undefined && texture._step !== this.#stamp) this.#admit(texture);
    this.quads.ints[this.#count++] = slot * 16 + (texture === undefined ? NO_TEXTURE : texture._unit);
  }

  #admit(texture: Texture): void {
    if (this.steps[this.steps.length - 1].textures.length === MAX_TEXTURES) this.#open(this.#key, undefined);
    texture._step = this.#stamp;
    texture._unit = this.steps[this.steps.length - 1].textures.push(texture) - 1;
  }

  #open(key: number, painted: NodeData | undefined): void {
    this.#close();
    const clip = key < 8 ? undefined : this.context.slots.nodes[(key >> 3) - 1]?.clip;
    this.steps.push({ painted, clip, blendMode: BLEND_MODES[key & 7], textures: [], first: this.#count, count: 0 });
    this.#key = painted ? CLOSED : key;
    this.#stamp = nextGeneration();
  }

  #close(): void {
    const step = this.steps.at(-1);
    if (step) step.count = this.#count - step.first;
  }
}
