import type { Texture } from '../../gl/texture.js';
import type { Effect, Emission } from '../graph/appearance.js';
import type { RenderCommand } from '../render/render-command.js';
import type { Shading } from '../render/render-pass.js';
import type { ViewRenderer } from '../render/view-renderer.js';
import type { ChainPass } from './filter-chain.js';
import type { ExtraPasses } from './isolation-jobs.js';
import type { TargetPool } from './target-pool.js';
import type { ViewFrame } from './view-frame.js';

/** A view's render list, for the time in which its light map is drawn. */
export interface ListToLight {
  readonly pool: TargetPool;
  /** The commands before they were nested. */
  readonly flat: readonly RenderCommand[];
  /** Runs a function that draws the nested commands, with all that their composites need. */
  composite(extra: ExtraPasses, draw: () => void): void;
}

/** One view's light. `ViewLighting` is the one kind, and only a scene with a light map bundles it. */
export interface Lighting {
  /** The most textures that a command with a certain texture may have. */
  readonly maxTexturesWith: (texture: Texture) => number;
  /** Returns whether `maxTexturesWith` may have changed for some texture since the last call. */
  consumeChange(): boolean;
  /** Whether light applies to a command. */
  lights(command: RenderCommand): boolean;
  /** Draws the light map. Returns how to draw the nodes under it, or undefined if the view is unlit in this frame. */
  prepare(list: ListToLight): Shading | undefined;
  /** Returns the pass that applies the prepared light to a copy of the whole viewport. */
  passFor(emission: Emission | undefined): ChainPass;
  dispose(): void;
}

/** What `setLightMap` keeps in a scene's store. */
export interface LightingEffect extends Effect {
  /** What `setLightMap` was given. */
  readonly source: object;
  createLighting(view: ViewRenderer, frame: ViewFrame): Lighting;
}
