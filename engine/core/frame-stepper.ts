import { checkInteger, checkPositive } from '../checks/checks.js';
import type { Color } from '../math/color.js';
import { clamp, TIME_EPSILON } from '../math/scalar.js';
import type { DeferredQueue } from './deferred-queue.js';
import { MAX_FRAME_SECONDS } from './frame-loop.js';
import { Layer } from './layer.js';
import type { LayerStack } from './layer-stack.js';
import type { Surface } from './surface.js';
import type { SystemList } from './system-list.js';

/** The three phases of a frame, each from the bottom of the stack up. The loops make no garbage. */
export class FrameStepper {
  /** The length of a fixed step, in seconds. */
  declare readonly fixedStep: number;
  readonly #maxFixedSteps: number;
  readonly #layers: readonly Layer[];
  readonly #queue: DeferredQueue;
  readonly #systems: SystemList;
  /** Seconds that fixed steps have yet to cover. */
  #accumulator = 0;

  constructor(stack: LayerStack, queue: DeferredQueue, systems: SystemList, fixedRate = 60, maxFixedSteps?: number) {
    this.fixedStep = 1 / checkPositive('Application: fixedRate', fixedRate);
    const enough = Math.ceil(MAX_FRAME_SECONDS * fixedRate) + 2;
    this.#maxFixedSteps = checkInteger('Application: maxFixedSteps', maxFixedSteps ?? enough, 1);
    this.#layers = stack._layers;
    this.#queue = queue;
    this.#systems = systems;
  }

  get interpolation(): number {
    return clamp(this.#accumulator / this.fixedStep, 0, 1);
  }

  fixedUpdates(dt: number): void {
    this.#accumulator += dt;
    const due = Math.floor((this.#accumulator + TIME_EPSILON) / this.fixedStep);
    this.#accumulator -= due * this.fixedStep;
    for (let steps = Math.min(due, this.#maxFixedSteps); steps > 0; steps--) {
      const lowest = this.#prepare(true);
      for (let index = 0; index < this.#layers.length; index++) {
        const layer = this.#layers[index];
        this.#systems.notifyObservers('beginPhase', 'fixedUpdate', layer);
        layer._input.beginFixedUpdate();
        try {
          if (index >= lowest) layer._behavior?.fixedUpdate?.(this.fixedStep);
          if (index >= lowest) layer.onFixedUpdate(this.fixedStep);
        } catch (error) {
          this.#queue.reportError(error, layer);
        }
        layer._input.endUpdate();
      }
      this.#systems.notifyObservers('beginPhase', 'fixedUpdate');
      this.#queue.drain();
    }
  }

  update(dt: number): void {
    const lowest = this.#prepare(false);
    for (let index = 0; index < this.#layers.length; index++) {
      const layer = this.#layers[index];
      this.#systems.notifyObservers('beginPhase', 'update', layer);
      try {
        if (index >= lowest) updateLayer(layer, dt);
      } catch (error) {
        this.#queue.reportError(error, layer);
      }
      layer._input.endUpdate();
    }
    this.#systems.notifyObservers('beginPhase', 'update');
    this.#queue.drain();
  }

  render(surface: Surface, clearColor: Color): void {
    this.#systems.notifyObservers('beginPhase', 'render');
    surface.beginFrame(clearColor);
    for (let index = 1; index < this.#layers.length; index++) this.#layers[index]._behavior?.beforeRender?.(surface.gl);
    for (let index = 0; index < this.#layers.length; index++) {
      const layer = this.#layers[index];
      this.#systems.notifyObservers('beginPhase', 'render', layer);
      try {
        if (index > 0 || layer._adjustTarget) surface.beginLayer(layer._adjustTarget);
        if (layer._behavior) {
          layer._behavior.render(surface.gl);
          if (layer.onRender === Layer.prototype.onRender) continue;
          surface.beginLayer(layer._adjustTarget);
        }
        surface.beginRawDrawing();
        layer.onRender(surface.gl);
        surface.endLayer();
      } catch (error) {
        this.#queue.reportError(error, layer);
      }
    }
    surface.endFrame();
  }

  /** Returns the index of the lowest layer that is not paused. */
  #prepare(isFixed: boolean): number {
    for (let index = this.#layers.length - 1; index >= 0; index--) {
      this.#layers[index]._behavior?.beforeUpdates(isFixed);
      if (this.#layers[index].pausesBelow) return index;
    }
    return 0;
  }
}

function updateLayer(layer: Layer, dt: number): void {
  const behavior = layer._behavior;
  const ownDt = behavior ? behavior.update(dt) : dt;
  try {
    layer.onUpdate(ownDt);
  } finally {
    behavior?.afterUpdate(ownDt);
  }
}
