import type { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import type { ProgramExtension } from '../../renderer/program-extension.js';
import type { RenderCommand } from './render-command.js';

/** The fill colours of a tree's nodes, for the GPU. `FillBuffer` is the one kind. */
export interface Fills extends DirtyDataTexture {
  /** Catches up with a slot whose node has changed or gone. */
  write(slot: number): void;
  /** Returns the GLSL that fills, if any of a command's entries needs it. */
  extensionFor(
    command: RenderCommand,
    entries: DirtyDataTexture,
    records: DirtyDataTexture | undefined,
  ): ProgramExtension | undefined;
}
