import type { Application } from '../core/application.js';
import { observe } from '../diagnostics/common/observers.js';
import { layersOf } from '../diagnostics/common/state-walk.js';
import { GamepadPressedEvent } from '../events/gamepad-events.js';
import { KeyPressedEvent } from '../events/key-events.js';
import type { Random } from '../math/random.js';
import type { Vector2 } from '../math/vector.js';
import type { Listener } from '../scene/graph/listener.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import { SceneLayer } from '../scene/scene-layer.js';
import type { KeyOrPadControl } from './controls.js';
import { visiblePointOf } from './target-point.js';

/** Finds out what an app responds to: the controls that it polls or handles, and the nodes that listen for presses. */
export class InputDiscovery {
  /** In the order that they were found. */
  readonly controls: KeyOrPadControl[] = [];
  readonly #seen = new Set<string>();

  constructor(
    private readonly random: Random,
    known: readonly KeyOrPadControl[],
  ) {
    for (const control of known) this.#learn(control);
  }

  follow(app: Application): void {
    observe(app, {
      controlPolled: (control) => this.#learn(control),
      afterLayer: (event) => {
        // A text field handles every key, which says nothing about the app, but only dilutes the monkey's choice.
        if (event.handled && event instanceof KeyPressedEvent) this.#learn(event.code);
        if (event.handled && event instanceof GamepadPressedEvent) this.#learn(event.control);
      },
    });
  }

  /** A point of the view on a node that listens there, usually in a layer that input can reach. */
  findButton(app: Application): Vector2 | undefined {
    const mayBeCovered = this.random.chance(0.1);
    const listeners = pointerListenersOf(app, mayBeCovered);
    for (let tries = Math.min(listeners.length, 4); tries > 0; tries--) {
      const { node } = this.random.pick(listeners);
      const point = node && visiblePointOf(node);
      if (point) return point;
    }
    return undefined;
  }

  #learn(control: string): void {
    if (this.#seen.has(control)) return;
    this.#seen.add(control);
    // Mouse buttons and on-screen controls are pressed with a pointer.
    if (/^[A-Z]\w+$/.test(control)) this.controls.push(control as KeyOrPadControl);
  }
}

/** The nodes that listen for presses, in the layers that input can reach. */
export function pressableNodesOf(app: Application): SceneNode[] {
  const nodes = pointerListenersOf(app, false).flatMap(({ node, _isActive }) => (_isActive && node) || []);
  return [...new Set(nodes)];
}

function pointerListenersOf(app: Application, includeCovered: boolean): Listener[] {
  return layersOf(app)
    .filter(
      (layer): layer is SceneLayer => layer instanceof SceneLayer && (includeCovered || !app.layers.isCovered(layer)),
    )
    .flatMap((scene) => scene._context.listeners.inOrder('pointer'));
}
