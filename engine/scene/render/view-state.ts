import type { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import type { Texture } from '../../gl/texture.js';
import type { Size } from '../../math/vector.js';
import type { QuadProgram } from '../../renderer/quad-program.js';
import type { Culler } from './culler.js';
import type { ParentTransformBuffer } from './parent-transform-buffer.js';
import type { RenderCommand } from './render-command.js';
import type { SpriteBuffer } from './sprite-buffer.js';
import type { SubtreeSelection } from './subtree-selection.js';

/** The parts of a `ViewRenderer` that its render list, its drawings and its pass share. */
export interface ViewState {
  readonly sprites: SpriteBuffer;
  readonly groups: ParentTransformBuffer;
  readonly culler: Culler;
  readonly selection: SubtreeSelection;
  readonly viewProjection: Float32Array;
  /** The target's pixels for each unit of the view's world. */
  readonly pixelsPerUnit: number;
  /** The texture that the view draws into, which it therefore cannot show. */
  readonly target?: Texture;
  /** False for a view that is not drawn on every frame, and so must be exact at once. */
  readonly isContinuous: boolean;
  /** Undefined until the view meets a retained drawing. */
  readonly drawings: DrawingBuffers | undefined;
  /** Undefined until the view meets a filter or a light map. */
  readonly effects: Effects | undefined;
}

/** Draws one view's filters and light. `ViewEffects` is the one kind. */
export interface Effects {
  /**
   * Reads the lists of filters, and returns whether the render list is out of date. It widens the view's
   * `viewProjection` for culling, so that nodes are kept whose filters reach into the view.
   */
  update(gl: WebGL2RenderingContext, pixels: Readonly<Size>): boolean;
  /** Neighbours in the draw order can share a command only if this gives them the same value. */
  scopeOf(slot: number): object | undefined;
  /** Returns the commands with each filtered subtree's moved into a composite. */
  nest(commands: RenderCommand[]): RenderCommand[];
  /** Draws the whole view into the current target. */
  draw(gl: WebGL2RenderingContext, hasLayerState: boolean): void;
  /**
   * While a filtered node is drawn, the viewport and the view's matrix take in the filters' padding. This sets both for
   * the view alone, as a hook's own camera expects, and returns a function that sets the matrix back.
   */
  showWholeView(gl: WebGL2RenderingContext): (() => void) | undefined;
  dispose(): void;
}

/** The records of one drawing in one view. */
export interface RecordRange {
  readonly start: number;
  /** How many records the render list holds. Those past the drawing's own are empty. */
  readonly listed: number;
  readonly isCulled: boolean;
  /** The `QuadProgram` flags that the records need. */
  readonly flags: number;
}

/** One view's copies of the retained drawings. `ViewDrawings` is the one kind. */
export interface DrawingBuffers {
  readonly records: DirtyDataTexture & { readonly textures: readonly (Texture | undefined)[] };
  /** By group, the transform and colour of each drawing that differs from its group in those. */
  readonly headers: DirtyDataTexture & { has(group: number): boolean };
  /** Builds and culls the drawings. Returns whether the render list is out of date. */
  update(isSelectionChanged: boolean, frame: number): boolean;
  /** Extends the scene's program by what a command with these flags needs to draw its records. */
  programFor(base: QuadProgram, flags: number): QuadProgram;
  rangeOf(group: number): RecordRange | undefined;
  dispose(): void;
}
