import { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import type { Texture } from '../../gl/texture.js';
import { nextGeneration } from '../../renderer/batch.js';
import { BLEND_MODES } from '../../renderer/blend-mode.js';
import { MAX_TEXTURES, NO_TEXTURE } from '../../renderer/quad-program.js';
import type { Material } from '../graph/appearance.js';
import { NO_SLOT } from './parent-transform-buffer.js';
import type { ClipArea, RenderCommand } from './render-command.js';

// An entry is one word: a slot or a drawing's record from bit 6 up, two flags, and the texture's unit in 4 bits.
export const INDEX_SHIFT = 6;
export const IS_RECORD = 16;
/** The record's drawing is placed by its header, and not by its group. */
export const HAS_HEADER = 32;

/** Appends entries, and starts a new command only when its state or its textures need one. */
export class CommandWriter {
  /** One entry for each quad, back to front. */
  readonly entries = new DirtyDataTexture();
  /** If set, gives the most textures that a command with a certain texture may have. */
  maxTexturesWith: ((texture: Texture) => number) | undefined;
  /** Where new commands go. */
  #commands: RenderCommand[] = [];
  /** The command that takes entries, if its state is still the current one. */
  #open: RenderCommand | undefined;
  /** The most textures that the open command may have. */
  #maxTextures = MAX_TEXTURES;
  #count = 0;
  /** Marks the textures that the open command has. */
  #generation = 0;
  #clip: ClipArea | undefined;
  #blend = 0;
  #material: Material | undefined;
  #scope: object | undefined;

  /** @param skipped Entries with this texture are dropped. */
  constructor(private readonly skipped: Texture | undefined) {}

  /** Starts again from the first entry. */
  reset(): void {
    this.#count = 0;
  }

  /** Sends the commands that follow to a new array, which it returns. */
  begin(): RenderCommand[] {
    this.#close();
    this.#clip = this.#material = this.#scope = undefined;
    return (this.#commands = []);
  }

  finish(): void {
    this.begin();
    this.entries.markRangeDirty(0, this.#count);
  }

  /** Makes room for that many more entries. */
  reserve(count: number): void {
    this.entries.grow(this.#count + count);
  }

  /** `blend` is an index into `BLEND_MODES`. The state applies to the entries that follow. */
  setState(clip: ClipArea | undefined, blend: number, material: Material | undefined, scope: object | undefined): void {
    if (clip === this.#clip && blend === this.#blend && material === this.#material && scope === this.#scope) return;
    this.#close();
    this.#clip = clip;
    this.#blend = blend;
    this.#material = material;
    this.#scope = scope;
  }

  /** `entry` lacks only the unit. `flags` are the `QuadProgram` flags that it needs. */
  add(entry: number, texture: Texture | undefined, flags: number): void {
    let command = this.#open;
    if (
      command === undefined ||
      (texture === undefined ? this.#material !== undefined : texture._step !== this.#generation)
    ) {
      if (texture !== undefined && texture === this.skipped) return;
      command = this.#commandFor(texture);
    }
    command.flags |= flags;
    this.entries.ints[this.#count++] = entry | (texture === undefined ? NO_TEXTURE : texture._unit);
  }

  addCallback(slot: number): void {
    this.#start(slot);
    this.#open = undefined;
  }

  /** Returns a command with room for a texture that the open command lacks. A material has a single sampler. */
  #commandFor(texture: Texture | undefined): RenderCommand {
    const open = this.#open;
    const ownLimit = (texture && this.maxTexturesWith?.(texture)) ?? MAX_TEXTURES;
    const limit = Math.min(ownLimit, this.#maxTextures);
    const hasRoom = open && (this.#material ? !texture && open.textures.length === 0 : open.textures.length < limit);
    const command = hasRoom ? open : this.#start(NO_SLOT);
    this.#maxTextures = hasRoom ? limit : ownLimit;
    if (!texture) return command;
    texture._step = this.#generation;
    texture._unit = command.textures.push(texture) - 1;
    return command;
  }

  #start(callback: number): RenderCommand {
    this.#close();
    this.#generation = nextGeneration();
    this.#open = {
      callback,
      clip: this.#clip,
      blendMode: BLEND_MODES[this.#blend],
      material: this.#material,
      scope: this.#scope,
      textures: [],
      first: this.#count,
      count: 0,
      flags: 0,
    };
    this.#commands.push(this.#open);
    return this.#open;
  }

  #close(): void {
    if (this.#open) this.#open.count = this.#count - this.#open.first;
    this.#open = undefined;
  }
}
