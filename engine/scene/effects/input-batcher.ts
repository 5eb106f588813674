import cellSource from '../../../shaders/scene-cell.vert.glsl';
import { currentViewport } from '../../core/gl-target.js';
import { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import type { RectLike } from '../../math/rect.js';
import { ProgramExtension } from '../../renderer/program-extension.js';
import { MAX_TEXTURES, NO_TEXTURE } from '../../renderer/quad-program.js';
import { NO_SLOT } from '../render/parent-transform-buffer.js';
import type { RenderCommand } from '../render/render-command.js';
import { RenderPass, type Shading } from '../render/render-pass.js';
import type { ViewRenderer } from '../render/view-renderer.js';
import type { IsolationJob } from './isolation-jobs.js';
import type { ViewFrame } from './view-frame.js';

const UNIT_MASK = 15;
/** A shift is stored as two signed halves of a word. */
const MAX_SHIFT = 0x7fff;

let extension: ProgramExtension | undefined;

const SHIFTED: Shading = {
  draw(pass, command) {
    pass.useProgram(command, (extension ??= new ProgramExtension({ vertex: cellSource })));
    pass.drawQuads(command, command.blendMode);
    return true;
  },
};

/**
 * Draws the inputs of many isolations in shared draw calls. It copies their entries, and the vertex shader moves each to its cell.
 * Word 0 holds the number of entries. The entries follow, and then the shift of each, in pixels.
 */
export class InputBatcher {
  readonly #words = new DirtyDataTexture();
  #commands: RenderCommand[] = [];
  #next = 1;

  constructor(
    private readonly view: ViewRenderer,
    private readonly frame: ViewFrame,
  ) {}

  /** Draws those jobs that need no state of their own into the bound target, and returns which they were. */
  draw(gl: WebGL2RenderingContext, jobs: readonly IsolationJob[], cells: readonly Readonly<RectLike>[]): boolean[] {
    const isShared = jobs.map(canShare);
    let total = 0;
    for (let index = 0; index < jobs.length; index++)
      if (isShared[index]) for (const { count } of jobs[index].isolation.commands) total += count;
    if (total === 0) return isShared;

    const words = this.#words;
    words.grow(1 + 2 * total);
    words.markRangeDirty(0, 1 + 2 * total);
    words.ints[0] = total;
    for (let index = 0; index < jobs.length; index++) {
      if (!isShared[index]) continue;
      const { area, isolation } = jobs[index];
      const shift = ((cells[index].x - area.x) & 0xffff) | ((cells[index].y - area.y) << 16);
      for (const command of isolation.commands) this.#add(command, shift);
    }

    const commands = this.#commands;
    this.#commands = [];
    this.#next = 1;
    const pass = new RenderPass(gl, this.view, words, this.view.onError);
    pass.shading = SHIFTED;
    this.frame.show(currentViewport(gl));
    pass.run(commands);
    return isShared;
  }

  dispose(): void {
    this.#words.dispose();
  }

  #add(source: RenderCommand, shift: number): void {
    const entries = this.view.list.writer.entries.ints;
    const { ints } = this.#words;
    const command = this.#commandFor(source);
    for (let at = source.first; at < source.first + source.count; at++) {
      let unit = entries[at] & UNIT_MASK;
      if (unit !== NO_TEXTURE) unit = command.textures.indexOf(source.textures[unit]);
      ints[this.#next + ints[0]] = shift;
      ints[this.#next++] = (entries[at] & ~UNIT_MASK) | unit;
    }
    command.count += source.count;
    command.flags |= source.flags;
  }

  /** Returns the last command or a new one, which has all of the source's textures. */
  #commandFor(source: RenderCommand): RenderCommand {
    let command = this.#commands.at(-1);
    let needed = command?.textures.length ?? 0;
    for (const texture of source.textures) if (!command?.textures.includes(texture)) needed++;
    if (command?.blendMode !== source.blendMode || needed > MAX_TEXTURES)
      this.#commands.push((command = { ...source, textures: [], first: this.#next, count: 0, flags: 0 }));
    for (const texture of source.textures) if (!command.textures.includes(texture)) command.textures.push(texture);
    return command;
  }
}

/** No scissor keeps a shared draw call to a cell, so an isolation that its area cuts is drawn alone. */
function canShare({ isCut, area, isolation }: IsolationJob): boolean {
  if (isCut || Math.max(Math.abs(area.x), Math.abs(area.y)) > MAX_SHIFT / 2) return false;
  for (const { callback, composite, clip, material } of isolation.commands)
    if (callback !== NO_SLOT || composite || clip || material) return false;
  return true;
}
