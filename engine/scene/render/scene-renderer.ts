import vertexSource from '../../../shaders/scene.vert.glsl';
import { currentViewport } from '../../core/gl-target.js';
import { FIRST_DATA_UNIT, prepareQuadState, QuadProgram } from '../../renderer/quad-program.js';
import type { RenderPass } from '../graph/node-data.js';
import { pixelsPerUnitOf, worldTransformOf } from '../graph/world-transform.js';
import type { SceneRuntime } from '../scene-runtime.js';
import { type RenderCommand, RenderList } from './render-list.js';
import { endPainting, useClip } from './render-pass.js';
import { SpriteBuffer } from './sprite-buffer.js';

/** Shared by the scenes of a context, so that a new scene has no shaders to compile. */
const programs = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, QuadProgram>();

function programOf(gl: WebGL2RenderingContext): QuadProgram {
  if (!programs.has(gl))
    programs.set(gl, new QuadProgram('scene', vertexSource, ['quads', 'poses', 'looks', 'groups']));
  return programs.get(gl) as QuadProgram;
}

/** Draws a scene. It plans its draw calls again only when the order, or what may be in view, changes. */
export class SceneRenderer {
  #table: SpriteBuffer;
  #plan: RenderList;
  #orderVersion = -1;
  #generation: number;

  constructor(private readonly context: SceneRuntime) {
    this.#table = new SpriteBuffer(context);
    this.#plan = new RenderList(context, this.#table);
    this.#generation = context.slots.generation;
    context.onOrderStale = () => (this.#plan.steps = []);
  }

  /** `gl` must be in the state that a layer starts from. */
  render(gl: WebGL2RenderingContext, viewProjection: Float32Array): void {
    const program = programOf(gl);
    this.#catchUp(gl, viewProjection);
    const pass: RenderPass = { gl, viewProjection, worldTransformOf, top: undefined, clip: undefined };
    const { steps } = this.#plan;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index];
      try {
        if (step.clip !== pass.clip) useClip(pass, step.clip);
        // A painter before it may have taken it out of the scene.
        if (step.painted?.context) step.painted.painter?.(pass, step.painted);
        else if (!step.painted) this.#drawQuads(pass, program, step, index === 0 && !step.clip);
      } catch (error) {
        this.context.reportError(error);
      }
    }
    endPainting(pass);
  }

  /** Frees the GL objects. They come back if the scene is drawn again. */
  dispose(): void {
    this.#table.dispose();
    this.#plan.quads.dispose();
  }

  #catchUp(gl: WebGL2RenderingContext, viewProjection: Float32Array): void {
    const { slots, order, transforms } = this.context;
    if (this.#generation !== slots.generation) {
      this.#generation = slots.generation;
      this.dispose();
      this.#table = new SpriteBuffer(this.context);
      this.#plan = new RenderList(this.context, this.#table);
    }
    const table = this.#table;
    if (slots.hasLists) {
      const { width, height } = currentViewport(gl);
      const scale = pixelsPerUnitOf(viewProjection, [width, height]);
      if (scale !== table.viewScale) table.groups.markAllStale();
      table.viewScale = scale;
    }
    transforms.consumeVersion(); // Changes from here on must ask for another frame.
    order.update();
    table.refresh();
    const isCulledAnew = table.culler.follow(viewProjection, table.states, slots.nodes.length, slots.groupCount);
    if (!isCulledAnew && !table.needsPlan && this.#orderVersion === order.version) return;
    this.#orderVersion = order.version;
    table.needsPlan = false;
    this.#plan.update();
  }

  #drawQuads(pass: RenderPass, program: QuadProgram, step: RenderCommand, isStateFresh: boolean): void {
    const { gl } = pass;
    const table = this.#table;
    if (!isStateFresh) {
      endPainting(pass);
      prepareQuadState(gl, step.blendMode, false);
    }
    program.use(gl, step.textures, step.textures.length, 0, pass.viewProjection);
    this.#plan.quads.upload(gl, FIRST_DATA_UNIT);
    table.transforms.upload(gl, FIRST_DATA_UNIT + 1);
    table.looks.upload(gl, FIRST_DATA_UNIT + 2);
    table.groups.mirror.upload(gl, FIRST_DATA_UNIT + 3);
    program.indices.draw(gl, step.first, step.count, step.blendMode);
  }
}
