import vertexSource from '../../../shaders/scene.vert.glsl';
import { getContextState } from '../../core/context-state.js';
import { resetStencilState } from '../../core/gl-state.js';
import { setStencilTest } from '../../core/gl-target.js';
import {
  FIRST_DATA_UNIT,
  prepareQuadState,
  QuadProgram,
  STENCIL_ONLY,
  VARIANT_FLAGS,
} from '../../renderer/quad-program.js';
import { NO_SLOT } from './parent-transform-buffer.js';
import type { ClipArea, RenderCommand } from './render-command.js';
import type { RenderList } from './render-list.js';
import type { ViewState } from './view-state.js';

/** The samplers of the scene's vertex shader, in the order of their units. */
export const DATA_SAMPLERS = ['entries', 'transforms', 'appearances', 'groups', 'records', 'headers'];

/** Shared by the scenes of a context, so that a new scene has no shaders to compile. */
const programs = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, QuadProgram>();

/** Issues the GL calls for one view's render list. */
export class RenderPass {
  /** The clip that the stencil is set up for. Null means that raw GL calls may have changed the stencil. */
  clip: ClipArea | undefined | null;
  /** While a mask is drawn, sets the stencil function for its current command again. Colour is not written then. */
  restoreMaskStencil: (() => void) | undefined;
  /** Whether this run has yet given hooks the state that raw GL calls start from. */
  hasRawState = false;
  #hasStencilMarks = false;
  /** Whether GL still has the state and the data textures that the last draw call set. */
  #isPrepared = false;
  /** Whether GL still has the state that `Surface.beginLayer` set, which suits quads as it is. */
  #hasLayerState = false;
  #wasStencilOnly = false;
  readonly #program: QuadProgram;

  /** @param onError Takes what one command throws. The commands after it are still drawn if it returns. */
  constructor(
    readonly gl: WebGL2RenderingContext,
    readonly view: ViewState,
    private readonly list: RenderList,
    private readonly onError: (error: unknown) => void,
  ) {
    this.#program = programs.get(gl) ?? new QuadProgram('scene', vertexSource, DATA_SAMPLERS);
    programs.set(gl, this.#program);
  }

  get isStencilOnly(): boolean {
    return this.restoreMaskStencil !== undefined;
  }

  /** Draws the list into the current target, and leaves the stencil at 0. */
  run(hasLayerState: boolean): void {
    const { commands } = this.list;
    this.#hasLayerState = hasLayerState;
    this.#isPrepared = this.hasRawState = false;
    try {
      for (let index = 0; index < commands.length; index++) {
        try {
          if (commands[index].clip !== this.clip) this.#useClip(commands[index].clip);
          this.draw(commands[index]);
        } catch (error) {
          this.onError(error);
        }
      }
    } finally {
      this.endBatch();
      this.clearStencil();
    }
  }

  draw(command: RenderCommand): void {
    const { gl, view, isStencilOnly } = this;
    if (command.callback !== NO_SLOT) {
      this.#isPrepared = this.#hasLayerState = false;
      // An earlier hook may have taken the node out of the tree.
      return view.sprites.store.slots.nodes[command.callback]?.callback?.draw(this);
    }
    const { textures, material, flags, count } = command;
    const blendMode = isStencilOnly ? 'normal' : command.blendMode;
    const isBlendSet = this.#hasLayerState && blendMode === 'normal';
    if (!this.#isPrepared || isStencilOnly !== this.#wasStencilOnly) this.#prepare();
    const variant = (flags & VARIANT_FLAGS) | (isStencilOnly ? STENCIL_ONLY : 0);
    if (material) material._use(this, command);
    else this.#programFor(flags).use(gl, textures, textures.length, variant, view.viewProjection);
    const calls = this.#program.indices.draw(gl, command.first, count, isBlendSet ? undefined : blendMode);
    if (flags === 0) return;
    const { stats } = getContextState(gl);
    stats.drawCalls += calls;
    stats.quads += count;
  }

  /** Draws what hooks have queued, and closes their `Renderer2D` scene. Neighbouring hooks share one until then. */
  endBatch(): void {
    const { activeBatch } = getContextState(this.gl);
    try {
      activeBatch?.flush();
    } finally {
      activeBatch?.reset();
    }
  }

  /** Stops clipping, and removes the marks that clips have left. */
  clearStencil(): void {
    const { gl } = this;
    if (this.clip === undefined && !this.#hasStencilMarks) return;
    resetStencilState(gl);
    gl.clearStencil(0);
    if (this.#hasStencilMarks) gl.clear(gl.STENCIL_BUFFER_BIT);
    this.clip = undefined;
    this.#hasStencilMarks = false;
  }

  /** The scene's program, extended by the features that a command uses. */
  #programFor(flags: number): QuadProgram {
    return this.view.drawings?.programFor(this.#program, flags) ?? this.#program;
  }

  #useClip(area: ClipArea | undefined): void {
    this.endBatch();
    this.clip = area;
    setStencilTest(this.gl, area !== undefined);
    if (!area) return;
    this.#hasStencilMarks = true;
    const clip = this.view.sprites.store.slots.nodes[area.slot]?.clip;
    if (clip) clip.apply(this, area);
    // An earlier hook has removed the clip, and so all that it holds.
    else this.gl.stencilFunc(this.gl.NEVER, 0, 0);
  }

  #prepare(): void {
    const { gl } = this;
    const { sprites, groups, drawings } = this.view;
    this.endBatch();
    this.#wasStencilOnly = this.isStencilOnly;
    if (!this.#hasLayerState || this.#wasStencilOnly) prepareQuadState(gl, this.#wasStencilOnly);
    this.#hasLayerState = false;
    this.list.writer.entries.upload(gl, FIRST_DATA_UNIT);
    sprites.quads.transforms.upload(gl, FIRST_DATA_UNIT + 1);
    sprites.quads.appearances.upload(gl, FIRST_DATA_UNIT + 2);
    groups.transforms.texture.upload(gl, FIRST_DATA_UNIT + 3);
    drawings?.records.upload(gl, FIRST_DATA_UNIT + 4);
    drawings?.headers.upload(gl, FIRST_DATA_UNIT + 5);
    this.#isPrepared = true;
  }
}
