import vertexSource from '../../shaders/scene.vert.glsl';
import { QuadIndices } from '../renderer/quad-indices.js';
import { prepareQuadState, QuadProgram } from '../renderer/quad-program.js';
import { type DrawPlan, type DrawStep, planDrawing } from './draw-plan.js';
import type { Pass } from './node-data.js';
import { endPainting, useClip } from './pass.js';
import { placementOf } from './placement.js';
import { SceneBuffers } from './scene-buffers.js';
import type { SceneStage } from './scene-stage.js';

/** Shared by the scenes of a context, so that a new scene has no shaders to compile. */
const programs = /* @__PURE__ */ new WeakMap<WebGL2RenderingContext, QuadProgram>();

function programOf(gl: WebGL2RenderingContext): QuadProgram {
  if (!programs.has(gl)) programs.set(gl, new QuadProgram('scene', vertexSource));
  return programs.get(gl) as QuadProgram;
}

/** Draws a scene. It plans its draw calls again only when the order changes. */
export class SceneRenderer {
  #indices = new QuadIndices();
  #buffers: SceneBuffers;
  #plan: DrawPlan = { steps: [], groups: [] };
  #orderVersion = -1;
  #generation: number;

  constructor(private readonly stage: SceneStage) {
    this.#buffers = new SceneBuffers(stage);
    this.#generation = stage.slots.generation;
  }

  render(gl: WebGL2RenderingContext, viewProjection: Float32Array): void {
    this.#catchUp();
    const pass: Pass = { gl, viewProjection, placementOf, top: undefined, clip: undefined };
    const { steps } = this.#plan;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index];
      try {
        if (step.clip !== pass.clip) useClip(pass, step.clip);
        // A painter before it may have taken it out of the scene.
        if (step.painted?.stage) step.painted.painter?.(pass, step.painted);
        else if (!step.painted) this.#drawQuads(pass, step);
      } catch (error) {
        this.stage.fail(error);
      }
    }
    endPainting(pass);
  }

  /** Frees the GL objects. They come back if the scene is drawn again. */
  dispose(): void {
    this.#buffers.dispose();
    this.#indices.dispose();
  }

  #catchUp(): void {
    const { stage } = this;
    if (this.#generation !== stage.slots.generation) {
      this.#generation = stage.slots.generation;
      this.#buffers.dispose();
      this.#indices.dispose();
      this.#buffers = new SceneBuffers(stage);
      this.#indices = new QuadIndices();
    }
    if (this.#orderVersion !== stage.orderVersion) {
      this.#orderVersion = stage.orderVersion;
      this.#plan = planDrawing(stage.root, stage.drawOrder(), this.#indices, this.#buffers);
    }
    this.#buffers.refresh(this.#plan.groups);
  }

  #drawQuads(pass: Pass, { textures, blendMode, first, count }: DrawStep): void {
    const { gl } = pass;
    endPainting(pass);
    const setters = programOf(gl).use(gl, textures, textures.length, 0, pass.viewProjection);
    prepareQuadState(gl, blendMode, false);
    this.#buffers.bind(gl, setters);
    this.#indices.draw(gl, first, count);
  }
}
