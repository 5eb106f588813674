import fragment from '../../../shaders/scene-fill.frag.glsl';
import vertex from '../../../shaders/scene-fill.vert.glsl';
import { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import { ProgramExtension } from '../../renderer/program-extension.js';
import { NO_GROUP, type SlotAllocator } from '../graph/slot-allocator.js';
import { INDEX_SHIFT, IS_RECORD } from '../render/command-writer.js';
import type { Fills } from '../render/fills.js';
import type { RenderCommand } from '../render/render-command.js';
import { CODE, CODE_GROUP_SHIFT, EMPTY, RECORD_WORDS } from './record-buffer.js';

const extension = /* @__PURE__ */ new ProgramExtension({ vertex, fragment });

/**
 * A packed colour for each quad, at twice its slot, and for each drawing, at twice its group plus 1. The table lies apart
 * from the quads and the render list, so a scene without fills pays nothing, and a new amount rebuilds nothing.
 */
export class FillBuffer extends DirtyDataTexture implements Fills {
  readonly #filledSlots = new Set<number>();

  constructor(private readonly slots: SlotAllocator) {
    super();
  }

  /** A freed group keeps its word, which no draw reads until the group's next node has been written. */
  write(slot: number): void {
    const { nodes, groups, groupCount, untransformed } = this.slots;
    const packed = nodes[slot]?.fill?.packed ?? 0;
    this.grow(2 * Math.max(nodes.length, groupCount));
    if (packed === 0) this.#filledSlots.delete(slot);
    else this.#filledSlots.add(slot);
    // A slot without a node may have become a node's second slot, which that node's own call writes.
    if (!nodes[slot]) return;
    this.#set(2 * slot, packed);
    if (groups[slot] === NO_GROUP) return;
    this.#set(2 * groups[slot] + 1, packed);
    this.#set(2 * (untransformed.get(slot) ?? slot), packed);
  }

  extensionFor(
    { first, count }: RenderCommand,
    entries: DirtyDataTexture,
    records: DirtyDataTexture | undefined,
  ): ProgramExtension | undefined {
    if (this.#filledSlots.size === 0) return undefined;
    const { ints } = this;
    for (let at = first; at < first + count; at++) {
      const index = entries.ints[at] >> INDEX_SHIFT;
      const code = records && entries.ints[at] & IS_RECORD ? records.ints[index * RECORD_WORDS + CODE] : undefined;
      if (code !== EMPTY && ints[code === undefined ? 2 * index : 2 * (code >> CODE_GROUP_SHIFT) + 1] !== 0)
        return extension;
    }
    return undefined;
  }

  #set(word: number, packed: number): void {
    if (this.ints[word] === packed) return;
    this.ints[word] = packed;
    this.markWordDirty(word);
  }
}
