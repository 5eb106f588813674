import { checkChoice, checkNonNegative, describe } from '../checks/checks.js';
import { trackLayerTarget } from '../core/gl-target.js';
import { Layer, type LayerHost } from '../core/layer.js';
import { checkLayer, isLayerPushed, pushAbove } from '../core/layer-stack-controller.js';
import { prefersReducedMotion } from '../core/reduced-motion.js';
import type { TargetAdjuster } from '../core/surface.js';
import { type Color, checkColor } from '../math/color.js';
import { TIME_EPSILON } from '../math/scalar.js';
import { Renderer2D } from '../renderer/renderer-2d.js';

/** How one scene gives way to another. Make one with `fadeTransition` or `slideTransition`. */
export interface Transition {
  /** The length of the transition, in seconds. */
  readonly duration: number;
  /** @internal The progress at which the new scene is attached, and the progress at which the old scene is popped. */
  readonly _swapAt: readonly [number, number];
  /** @internal */
  _offsetScenes?(progress: number, from: Layer, to: Layer): void;
  /** @internal */
  _draw?(progress: number, gl: WebGL2RenderingContext): void;
}

/** The old scene fades into a colour, and the new one out of it. */
export function fadeTransition(seconds: number, color: Color = 0x000000): Transition {
  checkColor('fadeTransition: color', color);
  return {
    duration: checkNonNegative('fadeTransition: seconds', seconds),
    _swapAt: [0.5, 0.5],
    _draw(progress, gl) {
      const renderer = Renderer2D.for(gl);
      renderer.beginScene({ viewProjection: new Float32Array([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1]) });
      renderer.drawQuad(0, 0, 2, 2, color, 1 - Math.abs(2 * progress - 1));
      renderer.endScene();
    },
  };
}

const DIRECTIONS = { left: [-1, 0], right: [1, 0], up: [0, 1], down: [0, -1] } as const;

/** The new scene pushes the old one out, both moving in that direction. */
export function slideTransition(seconds: number, direction: 'left' | 'right' | 'up' | 'down' = 'left'): Transition {
  const [x, y] = DIRECTIONS[checkChoice('slideTransition: direction', direction, Object.keys(DIRECTIONS))];
  return {
    duration: checkNonNegative('slideTransition: seconds', seconds),
    _swapAt: [0, 1],
    _offsetScenes(progress, from, to) {
      const gone = progress * progress * (3 - 2 * progress);
      from._adjustTarget = slideBy(x * gone, y * gone);
      to._adjustTarget = slideBy(x * (gone - 1), y * (gone - 1));
    },
  };
}

/** Shifts a layer's viewport by shares of its width and height, and clips drawing to where the viewport was. */
function slideBy(across: number, up: number): TargetAdjuster {
  return (target) => {
    const { x, y, width, height } = target.viewport;
    const viewport = { x: x + Math.round(across * width), y: y + Math.round(up * height), width, height };
    return { ...target, viewport, scissor: target.viewport };
  };
}

/** The transition that each layer is leaving or arriving by. An entry holds both scenes, so it ends with the transition. */
const transitionLayers = /* @__PURE__ */ new WeakMap<Layer, TransitionLayer>();

/** Lies directly above the two scenes while they change over. It is modal, so that neither gets any input. */
class TransitionLayer extends Layer {
  #elapsed = 0;
  #hasPushedNew = false;
  /** For a user who wants less motion, a slide is a cut half-way. */
  #isReducedMotion = false;

  constructor(
    private readonly host: LayerHost,
    readonly from: Layer,
    readonly to: Layer,
    private readonly transition: Transition,
  ) {
    super({ name: 'Transition', modal: true });
  }

  get isRunning(): boolean {
    return isLayerPushed(this);
  }

  /** Whether this transition has yet to push the layer. */
  willPush(layer: Layer): boolean {
    return layer === this.to && !this.#hasPushedNew && this.isRunning;
  }

  get #progress(): number {
    const { duration } = this.transition;
    return this.#elapsed + TIME_EPSILON >= duration ? 1 : this.#elapsed / duration;
  }

  override onAttach(): void {
    this.#isReducedMotion = prefersReducedMotion(this.app);
    this.onUpdate(0);
  }

  override onUpdate(dt: number): void {
    const { host, from, to, transition } = this;
    this.#elapsed += dt;
    const progress = this.#progress;
    const [enterAt, leaveAt] = transition._swapAt;
    transition._offsetScenes?.(this.#isReducedMotion ? Math.round(progress) : progress, from, to);
    if (!this.#hasPushedNew && !host.pendingKindOf(from)) return host.remove(this); // Other code popped the old scene.
    try {
      if (!this.#hasPushedNew && progress >= enterAt) {
        this.#hasPushedNew = true;
        pushAbove('replaceScene', host, to, from);
      }
      if (progress >= leaveAt) host.remove(from);
    } finally {
      if (progress === 1) host.remove(this);
      this.app.requestFrame();
    }
  }

  override onDetach(): void {
    for (const layer of [this.from, this.to]) {
      layer._adjustTarget = undefined;
      if (transitionLayers.get(layer) === this) transitionLayers.delete(layer);
    }
  }

  override onRender(gl: WebGL2RenderingContext): void {
    trackLayerTarget(gl);
    this.transition._draw?.(this.#progress, gl);
  }
}

/**
 * Puts one layer in the place of another, at the same height in the stack. During a transition neither gets input, nor
 * does any layer below them. Returns false, and does nothing, if `from` is already leaving or arriving.
 */
export function replaceScene(from: Layer, to: Layer, transition?: Transition): boolean {
  checkLayer('replaceScene', from);
  checkLayer('replaceScene', to);
  if (transition) checkTransition(transition);
  const host = from._host;
  if (transitionLayers.get(from)?.isRunning || (from.isAttached && !host?.pendingKindOf(from))) return false;
  if (!host?.pendingKindOf(from)) throw new Error(`replaceScene: "${from.name}" is not in a stack. Push it first.`);
  if (to._host?.pendingKindOf(to))
    throw new Error(`replaceScene: "${to.name}" is already attached. Pop it first, or create another instance.`);
  if (transitionLayers.get(to)?.willPush(to))
    throw new Error(`replaceScene: "${to.name}" is already arriving by another transition. Create another instance.`);

  if (transition) {
    const transitionLayer = new TransitionLayer(host, from, to, transition);
    transitionLayers.set(from, transitionLayer).set(to, transitionLayer);
    pushAbove('replaceScene', host, transitionLayer, from);
  } else {
    host.runDeferred(() => {
      pushAbove('replaceScene', host, to, from);
      host.remove(from);
    });
  }
  return true;
}

/** The published type shows only `duration`, so the compiler accepts objects that are no transition. */
function checkTransition(transition: Transition): void {
  if (!transition._swapAt) {
    throw new TypeError(
      `replaceScene: expected a transition, but got ${describe(transition)}. Make one with fadeTransition(seconds) or slideTransition(seconds).`,
    );
  }
  checkNonNegative("replaceScene: the transition's duration", transition.duration);
}
