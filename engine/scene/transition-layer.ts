import { checkFinite } from '../checks/checks.js';
import { Layer, type LayerHost } from '../core/layer.js';
import { isLayerPushed, pushAbove } from '../core/layer-stack-controller.js';
import { prefersReducedMotion } from '../core/reduced-motion.js';
import type { TargetAdjuster } from '../core/surface.js';
import { TIME_EPSILON } from '../math/scalar.js';
import type { Vector2 } from '../math/vector.js';
import { HALF_WAY, type Transition } from './transition.js';

/** One call's change of scene. */
export interface ChangeRequest {
  /** The name of the call, for errors. */
  readonly call: string;
  readonly from: Layer;
  readonly to: Layer;
  readonly onDone?: (finished: boolean) => void;
}

/** The transition that each layer is leaving or arriving by. An entry holds both scenes, so it ends with the transition. */
export const transitionLayers: WeakMap<Layer, TransitionLayer> = /* @__PURE__ */ new WeakMap();

/** Lies directly above the two scenes while they change over. It is modal, so that neither gets any input. */
export class TransitionLayer extends Layer {
  #elapsed = 0;
  #hasPushedNew = false;
  #isFinished = false;
  /** For a user who wants less motion, the scenes jump from their first offsets to their last, half-way. */
  #isReducedMotion = false;

  constructor(
    private readonly host: LayerHost,
    private readonly request: ChangeRequest,
    private readonly transition: Transition,
  ) {
    super({ name: 'Transition', modal: true });
  }

  get isRunning(): boolean {
    return isLayerPushed(this);
  }

  /** Whether this transition has yet to push the layer. */
  willPush(layer: Layer): boolean {
    return layer === this.request.to && !this.#hasPushedNew && this.isRunning;
  }

  get #progress(): number {
    const { duration } = this.transition;
    return this.#elapsed + TIME_EPSILON >= duration ? 1 : this.#elapsed / duration;
  }

  override onAttach(): void {
    this.#isReducedMotion = prefersReducedMotion(this.app);
    this.#tryCall(() => this.transition.onBegin?.(this.request.from, this.request.to));
    this.onUpdate(0);
  }

  override onUpdate(dt: number): void {
    const { host, transition } = this;
    const { call, from, to } = this.request;
    const { enterAt = HALF_WAY, leaveAt = HALF_WAY } = transition;
    this.#elapsed += dt;
    const progress = this.#progress;
    this.#tryCall(() => this.#offsetScenes(this.#isReducedMotion ? Math.round(progress) : progress));
    this.#tryCall(() => transition.onUpdate?.(progress, from, to));
    if (!this.#hasPushedNew && !host.pendingKindOf(from)) return host.remove(this); // Other code popped the old scene.
    try {
      if (!this.#hasPushedNew && progress >= enterAt) {
        this.#hasPushedNew = true;
        pushAbove(call, host, to, from);
      }
      if (progress >= leaveAt) host.remove(from);
      this.#isFinished = progress === 1;
    } finally {
      if (progress === 1) host.remove(this);
      this.app.requestFrame();
    }
  }

  override onDetach(): void {
    const { from, to, onDone } = this.request;
    for (const layer of [from, to]) {
      layer._adjustTarget = undefined;
      if (transitionLayers.get(layer) === this) transitionLayers.delete(layer);
    }
    this.#tryCall(() => this.transition.onEnd?.(from, to));
    onDone?.(this.#isFinished && to.isAttached);
  }

  override onRender(gl: WebGL2RenderingContext): void {
    this.transition.onRender?.(gl, this.#progress);
  }

  #offsetScenes(progress: number): void {
    const offsets = this.transition.offsets?.(progress);
    if (!offsets) return;
    this.request.from._adjustTarget = shiftBy(offsets.from);
    this.request.to._adjustTarget = shiftBy(offsets.to);
  }

  /** A hook's error waits, so that the change still ends and input comes back. */
  #tryCall(hook: () => void): void {
    try {
      hook();
    } catch (error) {
      this.host.reportError(error, this);
    }
  }
}

/** Shifts a layer's viewport by shares of its width and height, and clips drawing to where the viewport was. */
function shiftBy(offset: Readonly<Vector2>): TargetAdjuster {
  const across = checkFinite("The x of a transition's offset", offset?.x);
  const up = checkFinite("The y of a transition's offset", offset.y);
  return (target) => {
    const { x, y, width, height } = target.viewport;
    const viewport = { x: x + Math.round(across * width), y: y + Math.round(up * height), width, height };
    return { ...target, viewport, scissor: target.viewport };
  };
}
