import type { NodeData } from '../graph/node-data.js';
import { CommandWriter, HAS_HEADER, INDEX_SHIFT, IS_RECORD } from './command-writer.js';
import { NO_SLOT } from './parent-transform-buffer.js';
import type { ClipArea, RenderCommand } from './render-command.js';
import {
  BLEND_SHIFT,
  CALLBACK,
  DRAWING,
  FLAGS,
  GROUP_SHIFT,
  HAS_MATERIAL,
  HAS_OFFSCREEN,
  HIDDEN,
  MASK,
  QUAD,
} from './slot-state.js';
import type { ViewState } from './view-state.js';

/** One view's draws. One pass over the draw order lists them, and sets the nodes of masks aside for their clips. */
export class RenderList {
  commands: RenderCommand[] = [];
  /** The slots of the shown nodes whose textures must be drawn first. */
  offscreens: number[] = [];
  readonly writer: CommandWriter;
  /** By the slot of a clip. */
  readonly #areas = new Map<number, ClipArea>();
  readonly #maskSlots = new Map<number, number[]>();

  constructor(private readonly view: ViewState) {
    this.writer = new CommandWriter(view.target);
  }

  update(): void {
    const { writer } = this;
    this.offscreens = [];
    writer.reset();
    this.commands = writer.begin();
    this.#addNodes();
    // A map's iterator also reaches the areas that this loop adds.
    for (const area of this.#areas.values()) this.#fillArea(area);
    writer.finish();
    this.commands = this.view.effects?.nest(this.commands) ?? this.commands;
    this.#areas.clear();
    this.#maskSlots.clear();
  }

  #addNodes(): void {
    const { writer } = this;
    const { sprites, groups, culler, selection } = this.view;
    const { slots, length } = groups.order;
    const { states, textures } = sprites;
    const { marks } = culler;
    const origin = groups.origin?.slot ?? NO_SLOT;
    /** The state of the plain sprite that the writer is set up for. */
    let batched = -1;
    for (let index = 0; index < length; index++) {
      const slot = slots[index];
      if (marks[slot] === QUAD && slot !== origin) continue;
      const state = states[slot];
      if (slot !== origin) {
        if (state === batched) {
          writer.add(slot << INDEX_SHIFT, textures[slot], 0);
          continue;
        }
        if ((state & FLAGS) === 0 || state & HIDDEN || !groups.isShown(state >> GROUP_SHIFT)) continue;
      }
      const owner = slot === origin ? NO_SLOT : this.#maskOwnerOf(state);
      if (owner !== NO_SLOT) this.#setAside(owner, slot);
      else if (!selection.hides(slot)) {
        this.#addNode(slot);
        writer.reserve(length - index);
        batched = (state & FLAGS) === QUAD && slot !== origin && !selection.isActive ? state : -1;
      }
    }
  }

  #addNode(slot: number): void {
    const { writer } = this;
    const { sprites, groups, culler, drawings } = this.view;
    const state = sprites.states[slot];
    const isOrigin = slot === groups.origin?.slot;
    const clip = isOrigin || state & MASK ? NO_SLOT : groups.clipOf(state >> GROUP_SHIFT);
    const material = state & HAS_MATERIAL ? sprites.materials.get(slot) : undefined;
    const group = sprites.store.slots.groups[slot];
    const range = state & DRAWING ? drawings?.rangeOf(group) : undefined;
    const listed = range && !range.isCulled ? range.listed : 0;
    const hasQuad = state & QUAD && (isOrigin || culler.marks[slot] === 0);
    if (state & HAS_OFFSCREEN) this.offscreens.push(slot);
    // A node that adds nothing must not end the open command.
    if (!hasQuad && listed === 0 && !(state & CALLBACK)) return;
    writer.setState(this.#areaOf(clip), (state >> BLEND_SHIFT) & 7, material, this.view.effects?.scopeOf(slot));
    writer.reserve(1 + listed);
    if (hasQuad) this.#addQuad(slot);
    if (range && drawings) {
      const kind = drawings.headers.has(group) ? IS_RECORD | HAS_HEADER : IS_RECORD;
      for (let record = range.start; record < range.start + listed; record++)
        writer.add((record << INDEX_SHIFT) | kind, drawings.records.textures[record], range.flags);
    }
    if (state & CALLBACK) writer.addCallback(slot);
  }

  #addQuad(slot: number): void {
    const { sprites, groups } = this.view;
    const shown = slot === groups.origin?.slot ? (sprites.store.slots.untransformed.get(slot) ?? slot) : slot;
    this.writer.add(shown << INDEX_SHIFT, sprites.textures[slot], 0);
  }

  #maskOwnerOf(state: number): number {
    const { groups } = this.view;
    return state & MASK ? groups.slotOf(state >> GROUP_SHIFT) : groups.maskOwnerOf(state >> GROUP_SHIFT);
  }

  #setAside(owner: number, slot: number): void {
    const slots = this.#maskSlots.get(owner);
    if (slots) slots.push(slot);
    else this.#maskSlots.set(owner, [slot]);
  }

  #areaOf(slot: number): ClipArea | undefined {
    if (slot === NO_SLOT) return undefined;
    let area = this.#areas.get(slot);
    if (!area) this.#areas.set(slot, (area = { slot, parent: undefined, commands: [] }));
    return area;
  }

  #fillArea(area: ClipArea): void {
    const { sprites, groups } = this.view;
    const { slot } = area;
    const state = sprites.states[slot];
    const data: NodeData | undefined = sprites.store.slots.nodes[slot];
    if (data !== groups.origin && !(state & MASK)) area.parent = this.#areaOf(groups.clipOf(state >> GROUP_SHIFT));
    area.commands = this.writer.begin();
    this.writer.reserve(1);
    if (!data?.clip?.mask) this.#addQuad(slot);
    else for (const piece of this.#maskSlots.get(slot) ?? []) this.#addNode(piece);
  }
}
