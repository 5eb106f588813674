import type { Timer, TimerCallback, TimerOptions } from '../actions/timer.js';
import { checkNonNegative, describe } from '../checks/checks.js';
import { shadow } from '../checks/shadow.js';
import { getContextState } from '../core/context-state.js';
import { resetDrawState } from '../core/gl-state.js';
import { forgetTarget } from '../core/gl-target.js';
import { Layer, type LayerOptions } from '../core/layer.js';
import { rememberTarget } from '../gl/render-target.js';
import type { Vector2 } from '../math/vector.js';
import type { OrthographicCamera } from '../renderer/orthographic-camera.js';
import type { Component } from './graph/component.js';
import { type ClassOf, checkClass } from './graph/component-index.js';
import { isHit, throughView } from './graph/hit-test.js';
import { addListener, type Listener } from './graph/listener.js';
import { SceneNode } from './graph/scene-node.js';
import { subtreeOf } from './graph/traversal.js';
import { enter, exit, notify } from './graph/tree.js';
import { viewAt } from './input/view-at.js';
import { SceneRenderer } from './render/scene-renderer.js';
import type { SceneCamera } from './scene-camera.js';
import { SceneRuntime } from './scene-runtime.js';
import type { SceneSystem } from './scene-system.js';
import { SceneView, type SceneViewOptions } from './scene-view.js';

declare module './graph/node-data.js' {
  interface OwningScene extends SceneLayer {}
}

/**
 * A layer with a tree of nodes, a camera, listeners, actions and timers. Listeners run before your `onEvent`;
 * actions, timers, nodes, components and systems before your `onUpdate`; and the nodes are drawn before your `onRender`.
 */
export class SceneLayer extends Layer {
  /** The top of the scene's tree. Add your nodes to it. */
  readonly root: SceneNode = new SceneNode({ name: 'root' });
  /** The camera of the first view. */
  readonly camera: SceneCamera;
  /** @internal */
  readonly _context: SceneRuntime;
  #timeScale = 1;

  constructor(options?: LayerOptions) {
    super(options);
    const context = new SceneRuntime(this, this.root._data);
    const camera = context.views[0].camera as SceneCamera;
    const renderer = new SceneRenderer(context, context.store);
    this._context = context;
    this.camera = camera;
    this._behavior = {
      attach: () => {
        context.isRunning = true;
        for (const view of context.views) view._observeCamera(true);
        for (const data of subtreeOf(context.root)) notify(context, data);
        enter(context, context.root);
        context.systems.setAttached(true);
      },
      detach() {
        context.systems.setAttached(false);
        exit(context, context.root);
        context.isRunning = false;
        for (const view of context.views) view._observeCamera(false);
        for (const data of subtreeOf(context.root)) notify(context, data);
        renderer.dispose();
      },
      event: (event) => context.input.take(event),
      endBatch: () => context.input.endRun(),
      beforeUpdates: (isFixed) => context.prepare(isFixed),
      fixedUpdate: (dt) => context.advanceFixed(dt),
      update: (dt) => {
        const scaled = dt * this.#timeScale;
        context.advance(scaled, dt);
        return scaled;
      },
      afterUpdate: (dt) => {
        for (let index = 0; index < context.views.length; index++) context.views[index]._updateCamera(dt);
        context.advanceLate();
        context.input.refreshHover();
        if ((this.#timeScale > 0 && context.isBusy) || context.fixedUpdates.isBusy) context.requestFrame();
      },
      beforeRender: (gl) => renderer.update(gl),
      render: (gl) => {
        // The next change must ask for a frame, even if the scene is paused and has no view to draw.
        context.transforms.consumeVersion();
        renderer.render(gl);
        context.systems.forEach(renderSystem, gl);
      },
    };
  }

  /** Multiplies the `dt` of actions, timers, nodes and `onUpdate`. Fixed updates and whatever is `unscaled` ignore it. */
  get timeScale(): number {
    return this.#timeScale;
  }

  set timeScale(scale: number) {
    this.#timeScale = checkNonNegative('scene.timeScale', scale);
    this._context.requestFrame();
  }

  /** A copy of the list of views, back to front. The first has `scene.camera`, and cannot be removed. */
  get views(): [SceneView<SceneCamera>, ...SceneView[]] {
    return [...this._context.views] as [SceneView<SceneCamera>];
  }

  /** @internal */
  set views(value: SceneView[]) {
    shadow(this, 'views', value);
  }

  /** Adds a view in front of the others, such as one half of a split screen or a minimap, and returns it. */
  addView<ViewCamera extends OrthographicCamera = SceneCamera>(
    options?: SceneViewOptions<ViewCamera>,
  ): SceneView<NoInfer<ViewCamera>> {
    const view = new SceneView(this._context, options);
    this._context.views = [...this._context.views, view];
    return view;
  }

  /** The nodes that are hit at a point in view coordinates, through the front view under that point, front first. */
  nodesAt(viewPoint: Readonly<Vector2>): SceneNode[] {
    if (!Number.isFinite(viewPoint?.x + viewPoint?.y))
      throw new TypeError(`nodesAt: expected a point with finite { x, y }, but got ${describe(viewPoint)}.`);
    const view = viewAt(this._context, viewPoint);
    if (!view) return [];
    const world = view.viewToWorld(viewPoint);
    const hits = throughView(view, () =>
      this._context.store.inDrawOrder().filter((data) => isHit(data, world) && view._shows(data)),
    );
    return hits.map(({ node }) => node as SceneNode).reverse();
  }

  /** Adds a listener and returns it. A priority below 0 goes before the nodes' listeners, and one above 0 after them. */
  addListener<Kind extends Listener>(listener: Kind, priority: number): Kind {
    return addListener(listener, priority, this._context.root, false);
  }

  /** Adds a system and returns it. Systems run in the order that they were added. */
  addSystem<Kind extends SceneSystem>(system: Kind): Kind {
    this._context.systems.add(system);
    return system;
  }

  /** Removes a system. This is harmless if the system is not in the scene. */
  removeSystem(system: SceneSystem): void {
    this._context.systems.remove(system);
  }

  /** A new array of the scene's components of that class or a subclass, enabled or not, in the order that they joined. */
  componentsOf<Kind extends Component>(kind: ClassOf<Kind>): Kind[] {
    checkClass('componentsOf', kind);
    return this._context.components.find(kind);
  }

  /** Calls back on every frame, at an interval in seconds, or as the options say. The timer lives on the root. */
  schedule(callback: TimerCallback, options?: number | TimerOptions): Timer {
    return this.root.schedule(callback, options);
  }

  /** Calls back once, after `delay` seconds. */
  scheduleOnce(callback: TimerCallback, delay: number, options?: Pick<TimerOptions, 'unscaled'>): Timer {
    return this.root.scheduleOnce(callback, delay, options);
  }
}

function renderSystem(system: SceneSystem, gl: WebGL2RenderingContext): void {
  if (!system.onRender) return;
  const restoreTarget = rememberTarget(gl);
  resetDrawState(gl);
  if (system.usesRawGl !== false) forgetTarget(gl);
  try {
    system.onRender(gl);
  } finally {
    restoreTarget();
  }
  const complaint = getContextState(gl).activeBatch?.reset();
  if (complaint) throw new Error(complaint);
}
