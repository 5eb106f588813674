import vertexSource from '../../../shaders/scene.vert.glsl';
import { applyBlendMode } from '../../renderer/blend-mode.js';
import { FIRST_DATA_UNIT, prepareQuadState, QuadProgram } from '../../renderer/quad-program.js';
import type { Pass } from '../graph/node-data.js';
import { pixelsPerUnitOf, placementOf } from '../graph/world-transform.js';
import type { SceneStage } from '../scene-runtime.js';
import { DrawPlan, type DrawStep } from './render-list.js';
import { endPainting, useClip } from './render-pass.js';
import { QuadTable } from './sprite-buffer.js';

/** Shared by the scenes of a context, so that a new scene has no shaders to compile. */
const programs = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, QuadProgram>();

function programOf(gl: WebGL2RenderingContext): QuadProgram {
  if (!programs.has(gl))
    programs.set(gl, new QuadProgram('scene', vertexSource, ['quads', 'poses', 'looks', 'groups']));
  return programs.get(gl) as QuadProgram;
}

/** Draws a scene. It plans its draw calls again only when the order, or what may be in view, changes. */
export class SceneRenderer {
  #table: QuadTable;
  #plan: DrawPlan;
  #orderVersion = -1;
  #generation: number;

  constructor(private readonly stage: SceneStage) {
    this.#table = new QuadTable(stage);
    this.#plan = new DrawPlan(stage, this.#table);
    this.#generation = stage.slots.generation;
    stage.onOrderStale = () => (this.#plan.steps = []);
  }

  /** `gl` must be in the state that a layer starts from. */
  render(gl: WebGL2RenderingContext, viewProjection: Float32Array): void {
    const program = programOf(gl);
    this.#catchUp(gl, program, viewProjection);
    const pass: Pass = { gl, viewProjection, placementOf, top: undefined, clip: undefined };
    const { steps } = this.#plan;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index];
      try {
        if (step.clip !== pass.clip) useClip(pass, step.clip);
        // A painter before it may have taken it out of the scene.
        if (step.painted?.stage) step.painted.painter?.(pass, step.painted);
        else if (!step.painted) this.#drawQuads(pass, program, step, index === 0 && !step.clip);
      } catch (error) {
        this.stage.fail(error);
      }
    }
    endPainting(pass);
  }

  /** Frees the GL objects. They come back if the scene is drawn again. */
  dispose(): void {
    this.#table.dispose();
    this.#plan.quads.dispose();
  }

  #catchUp(gl: WebGL2RenderingContext, program: QuadProgram, viewProjection: Float32Array): void {
    const { slots, order, poses } = this.stage;
    if (this.#generation !== slots.generation) {
      this.#generation = slots.generation;
      this.dispose();
      this.#table = new QuadTable(this.stage);
      this.#plan = new DrawPlan(this.stage, this.#table);
    }
    const table = this.#table;
    if (slots.hasLists) {
      const scale = pixelsPerUnitOf(viewProjection, program.measureViewport(gl));
      if (scale !== table.viewScale) table.groups.markAllStale();
      table.viewScale = scale;
    }
    poses.readVersion(); // Changes from here on must ask for another frame.
    order.update();
    table.refresh();
    const isCulledAnew = table.culler.follow(viewProjection, table.states, slots.nodes.length, slots.groupCount);
    if (!isCulledAnew && !table.needsPlan && this.#orderVersion === order.version) return;
    this.#orderVersion = order.version;
    table.needsPlan = false;
    this.#plan.update();
  }

  #drawQuads(pass: Pass, program: QuadProgram, step: DrawStep, isStateFresh: boolean): void {
    const { gl } = pass;
    const table = this.#table;
    if (!isStateFresh) {
      endPainting(pass);
      prepareQuadState(gl, step.blendMode, false);
    } else if (step.blendMode !== 'normal') applyBlendMode(gl, step.blendMode);
    program.use(gl, step.textures, step.textures.length, 0, pass.viewProjection);
    this.#plan.quads.send(gl, FIRST_DATA_UNIT);
    table.poses.send(gl, FIRST_DATA_UNIT + 1);
    table.looks.send(gl, FIRST_DATA_UNIT + 2);
    table.groups.mirror.send(gl, FIRST_DATA_UNIT + 3);
    program.indices.draw(gl, step.first, step.count);
  }
}
