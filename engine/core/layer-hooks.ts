import { checkFunction, checkKeys } from '../checks/checks.js';
import type { EngineEvent } from '../events/event.js';
import { resetDrawState } from './gl-state.js';
import type { Layer, LayerBehavior } from './layer.js';
import { CoverWatcher } from './layer-cover.js';
import { LayerGlObjects } from './layer-gl-objects.js';
import { checkLayer } from './layer-stack-controller.js';
import { pressStepOf } from './press-phase.js';

/** Callbacks for `addLayerHooks`. All but `onLateUpdate` run before the layer's own method for the same moment. */
export interface LayerHooks {
  /** The layer has joined the stack. A scene's nodes enter afterwards. */
  onAttach?(): void;
  /** The layer is leaving the stack. A scene's nodes have exited. */
  onDetach?(): void;
  /** An event reached the layer. A scene's listeners get it afterwards. */
  onEvent?(event: EngineEvent): void;
  /**
   * Return false to keep an event from a scene's listeners. The layer's `onEvent` still gets it. A press is asked about
   * only as it begins, and the rest of the press follows that answer.
   */
  filterEvent?(event: EngineEvent): boolean;
  /** Runs after the layer's `onUpdate`, with the same `dt` in seconds. */
  onLateUpdate?(dt: number): void;
  /** Draws over a scene's nodes, and under the layer's `onRender`. */
  onRender?(gl: WebGL2RenderingContext): void;
  /** A modal layer now lies above this one, whose presses have been cancelled. Each call is followed by one `onUncover`. */
  onCover?(): void;
  /** No modal layer lies above this one any more, or this one is leaving the stack while covered. */
  onUncover?(): void;
  /** Create GL objects here. It runs before the layer is first drawn after a push, and after a restored context. */
  onCreateGl?(gl: WebGL2RenderingContext): void;
  /**
   * Delete and forget GL objects here. It runs as the layer leaves the stack, and when the context is lost, where deleting
   * is harmless. Beside an `onCreateGl`, it runs once for each call of that. Neither runs on a window with no canvas.
   */
  onFreeGl?(gl: WebGL2RenderingContext): void;
}

const HOOKS = [
  'onAttach',
  'onDetach',
  'onEvent',
  'filterEvent',
  'onLateUpdate',
  'onRender',
  'onCover',
  'onUncover',
  'onCreateGl',
  'onFreeGl',
] as const;

/**
 * Adds callbacks to a layer for the rest of its life, and leaves its methods free. A base class does its own work this
 * way, so that a subclass's `onAttach` or `onEvent` needs no `super` call.
 */
export function addLayerHooks(layer: Layer, hooks: LayerHooks): void {
  checkLayer('addLayerHooks', layer);
  checkKeys('addLayerHooks', hooks, HOOKS);
  for (const name of HOOKS) if (hooks[name] !== undefined) checkFunction(`addLayerHooks: ${name}`, hooks[name]);
  const inner = layer._behavior ?? createIdleBehavior();
  /** An error waits, so that it cannot skip the scene's own work or another set of hooks. */
  const tryHook = <Value>(hook: ((value: Value) => unknown) | undefined, value: Value): unknown => {
    try {
      return hook?.call(hooks, value);
    } catch (error) {
      return layer._host?.reportError(error, layer);
    }
  };
  const { onAttach, onDetach, onEvent, filterEvent, onLateUpdate, onRender } = hooks as Callbacks;
  const { onCover, onUncover, onCreateGl, onFreeGl } = hooks as Callbacks;
  const cover =
    (onCover ?? onUncover) &&
    new CoverWatcher(layer, (isCovered) => tryHook(isCovered ? onCover : onUncover, undefined));
  const glObjects =
    (onCreateGl ?? onFreeGl) &&
    new LayerGlObjects(layer, onCreateGl && ((gl) => tryHook(onCreateGl, gl)), (gl) => tryHook(onFreeGl, gl));
  const startWatching = (): void => {
    cover?.start();
    glObjects?.assumeCreated();
  };
  layer._behavior = {
    ...inner,
    attach() {
      startWatching();
      tryHook(onAttach, undefined);
      inner.attach();
    },
    detach() {
      cover?.stop();
      inner.detach();
      tryHook(onDetach, undefined);
      glObjects?.free();
    },
    event(event) {
      glObjects?.onEvent(event);
      tryHook(onEvent, event);
      // A scene ignores the rest of a press whose beginning it did not get.
      const isAsked = filterEvent && (pressStepOf(event)?.phase ?? 'begin') === 'begin';
      if (!isAsked || tryHook(filterEvent, event) !== false) inner.event(event);
    },
    afterUpdate(dt) {
      inner.afterUpdate(dt);
      tryHook(onLateUpdate, dt);
    },
    render(gl) {
      glObjects?.create(gl);
      inner.render(gl);
      if (onRender) resetDrawState(gl);
      tryHook(onRender, gl);
    },
  };
  if (!layer._host?.app.layers.includes(layer)) return;
  startWatching();
  if (cover) layer._host.modalChanged();
}

type Callbacks = Record<keyof LayerHooks, ((value: unknown) => unknown) | undefined>;

function createIdleBehavior(): LayerBehavior {
  const idle = (): void => undefined;
  return {
    attach: idle,
    detach: idle,
    event: idle,
    endBatch: idle,
    beforeUpdates: idle,
    update: (dt) => dt,
    afterUpdate: idle,
    render: idle,
  };
}
