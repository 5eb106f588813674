import vertexSource from '../../../shaders/scene.vert.glsl';
import { getContextState } from '../../core/context-state.js';
import { resetStencilState } from '../../core/gl-state.js';
import { setStencilTest } from '../../core/gl-target.js';
import type { DirtyDataTexture } from '../../gl/dirty-data-texture.js';
import type { BlendMode } from '../../renderer/blend-mode.js';
import type { ProgramExtension } from '../../renderer/program-extension.js';
import {
  FIRST_DATA_UNIT,
  prepareQuadState,
  QuadProgram,
  READS_VIEWPORT,
  STENCIL_ONLY,
  VARIANT_FLAGS,
} from '../../renderer/quad-program.js';
import { NO_SLOT } from './parent-transform-buffer.js';
import type { ClipArea, RenderCommand } from './render-command.js';
import type { ViewState } from './view-state.js';

/** The samplers of the scene's vertex shader, in the order of their units. */
export const DATA_SAMPLERS = ['entries', 'transforms', 'appearances', 'groups', 'records', 'headers', 'fills'];

/** Shared by the scenes of a context, so that a new scene has no shaders to compile. */
const programs = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, QuadProgram>();

/** Another way to colour a command's quads, such as under light. */
export interface Shading {
  /** Whether to leave a command out altogether, even a hook or a composite. */
  skips?(command: RenderCommand): boolean;
  /** Binds a program, and draws through `pass.drawQuads`. Returns false to have the command drawn as usual. */
  draw(pass: RenderPass, command: RenderCommand): boolean;
}

/** Issues the GL calls for one view's render list. */
export class RenderPass {
  /** The clip that the stencil is set up for. Null means that raw GL calls may have changed the stencil. */
  clip: ClipArea | undefined | null;
  /** While a mask is drawn, sets the stencil function for its current command again. Colour is not written then. */
  restoreMaskStencil: (() => void) | undefined;
  /** Whether this run has yet given hooks the state that raw GL calls start from. */
  hasRawState = false;
  /** If set, it draws the commands that show colour, in place of the usual program. */
  shading: Shading | undefined;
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
    private readonly entries: DirtyDataTexture,
    private readonly onError: (error: unknown) => void,
  ) {
    this.#program = programs.get(gl) ?? new QuadProgram('scene', vertexSource, DATA_SAMPLERS);
    programs.set(gl, this.#program);
  }

  get isStencilOnly(): boolean {
    return this.restoreMaskStencil !== undefined;
  }

  /** Forgets GL's state. Call it before `run`, unless only the target has changed since the last `run`. */
  begin(hasLayerState = false): void {
    this.#hasLayerState = hasLayerState;
    this.#isPrepared = this.hasRawState = false;
  }

  /** Draws commands into the current target, and leaves the stencil at 0. */
  run(commands: readonly RenderCommand[]): void {
    try {
      for (let index = 0; index < commands.length; index++) {
        try {
          if (this.shading?.skips?.(commands[index])) continue;
          if (commands[index].clip !== this.clip) this.useClip(commands[index].clip);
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
    const { view, isStencilOnly } = this;
    if (command.composite) return command.composite.draw(this);
    if (command.callback !== NO_SLOT) {
      this.#isPrepared = this.#hasLayerState = false;
      // An earlier hook may have taken the node out of the tree.
      return view.sprites.store.slots.nodes[command.callback]?.callback?.draw(this, command.blendMode);
    }
    const blendMode = isStencilOnly ? 'normal' : command.blendMode;
    const isBlendSet = this.#hasLayerState && blendMode === 'normal';
    if (!this.#isPrepared || isStencilOnly !== this.#wasStencilOnly) this.#prepare();
    if (!isStencilOnly && this.shading?.draw(this, command)) return;
    this.useProgram(command);
    this.drawQuads(command, isBlendSet ? undefined : blendMode);
  }

  /** Binds a command's textures, and uses and returns the program that it needs, with one more extension if given. */
  useProgram(command: RenderCommand, last?: ProgramExtension): WebGLProgram {
    const { viewProjection, drawings, sprites } = this.view;
    const { textures, material, flags } = command;
    const extensions = last ? [last] : [];
    const fill = !this.isStencilOnly && sprites.fills?.extensionFor(command, this.entries, drawings?.records);
    if (fill) extensions.unshift(fill);
    if (material) return material._use(this, command, extensions);
    let program = drawings?.programFor(this.#program, flags) ?? this.#program;
    for (const extension of extensions) program = extension.extend(program);
    // Text snaps to pixels, and filtered nodes move to their cells, whatever the other flags.
    const variant = READS_VIEWPORT | (flags & VARIANT_FLAGS) | (this.isStencilOnly ? STENCIL_ONLY : 0);
    return program.use(this.gl, textures, textures.length, variant, viewProjection);
  }

  /** Draws a command's entries with the program that is bound. Without a blend mode, blending stays as it is. */
  drawQuads({ first, count, flags }: RenderCommand, blendMode: BlendMode | undefined): void {
    const calls = this.#program.indices.draw(this.gl, first, count, blendMode);
    if (flags === 0) return;
    const { stats } = getContextState(this.gl);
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

  useClip(area: ClipArea | undefined): void {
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
    this.entries.upload(gl, FIRST_DATA_UNIT);
    sprites.quads.transforms.upload(gl, FIRST_DATA_UNIT + 1);
    sprites.quads.appearances.upload(gl, FIRST_DATA_UNIT + 2);
    groups.transforms.texture.upload(gl, FIRST_DATA_UNIT + 3);
    drawings?.records.upload(gl, FIRST_DATA_UNIT + 4);
    drawings?.headers.upload(gl, FIRST_DATA_UNIT + 5);
    sprites.fills?.upload(gl, FIRST_DATA_UNIT + 6);
    this.#isPrepared = true;
  }
}
