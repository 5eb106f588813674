import { checkFinite, checkKeys, checkNonNegative, describe } from '../checks/checks.js';
import { type Color, checkColor } from '../math/color.js';
import { Rect, type RectLike } from '../math/rect.js';
import type { Size, Vector2 } from '../math/vector.js';
import { OrthographicCamera } from '../renderer/orthographic-camera.js';
import type { Filter } from './effects/filter.js';
import { checkFilters } from './graph/filter-list.js';
import type { NodeData, SceneContext } from './graph/node-data.js';
import { type NodeReference, referenceTo } from './graph/node-reference.js';
import { SceneNode } from './graph/scene-node.js';
import { isWithin } from './graph/traversal.js';
import { SceneCamera } from './scene-camera.js';

/** Options for `scene.addView`. Each sets the `SceneView` property of the same name. */
export interface SceneViewOptions<ViewCamera extends OrthographicCamera = OrthographicCamera> {
  /** By default the view gets a new `SceneCamera`, whose size is the viewport's. */
  camera?: ViewCamera;
  /** The view's rectangle, in view coordinates. It fills the window by default. */
  viewport?: Readonly<RectLike>;
  /** The only subtree to show. The whole scene shows by default. */
  root?: SceneNode;
  /** Subtrees to leave out. */
  exclude?: readonly SceneNode[];
  /** The colour that the viewport is cleared to, as 0xrrggbb. By default what is behind shows through. */
  background?: Color;
  /** Whether the view draws and takes presses. True by default. */
  visible?: boolean;
  /** The filters that change the pixels of all that the view shows. */
  filters?: Filter[];
}

const SETTINGS = ['viewport', 'root', 'exclude', 'background', 'visible', 'filters'] as const;

/** Shows a scene through one camera, in one rectangle of the window, and takes the presses that begin there. */
export class SceneView<ViewCamera extends OrthographicCamera = OrthographicCamera> {
  /** What the camera sees is stretched to fill the viewport. */
  readonly camera: ViewCamera;
  /** @internal Undefined while the view fills the window. */
  _viewport: Rect | undefined;
  /** @internal Changes when `root` or `exclude` is set. */
  _selectionVersion = 0;
  /** @internal */
  readonly _context: SceneContext;
  /** The viewport's size, read live. */
  readonly #size: Readonly<Size> = sizeOf(this);
  #root: NodeReference | undefined;
  #exclude: readonly NodeReference[] = [];
  /** The same nodes, for look-ups. Undefined when there are none. */
  #excludedData: WeakSet<NodeData> | undefined;
  #background: Color | undefined;
  #visible = true;
  #filters: Filter[] = [];

  /** @internal */
  constructor(context: SceneContext, options: SceneViewOptions<ViewCamera> = {}) {
    checkKeys('addView', options, ['camera', ...SETTINGS]);
    const { camera = new SceneCamera(this.#size, this) } = options;
    if (!(camera instanceof OrthographicCamera))
      throw new TypeError(`addView: the camera must be an OrthographicCamera, but got ${describe(camera)}.`);
    this._context = context;
    this.camera = camera as ViewCamera;
    for (const name of SETTINGS) if (options[name] !== undefined) Reflect.set(this, name, options[name]);
    this._observeCamera(context.isRunning);
  }

  /**
   * The view's rectangle in the window, in view coordinates. It is copied when set and when read. By default, and
   * when set to undefined, the view fills the window and follows its size.
   */
  get viewport(): Readonly<Rect> {
    return new Rect(this._viewport?.x, this._viewport?.y, this.#size.width, this.#size.height);
  }

  set viewport(viewport: Readonly<RectLike> | undefined) {
    this._viewport =
      viewport === undefined
        ? viewport
        : new Rect(
            checkFinite('view.viewport.x', viewport?.x),
            checkFinite('view.viewport.y', viewport.y),
            checkNonNegative('view.viewport.width', viewport.width),
            checkNonNegative('view.viewport.height', viewport.height),
          );
    this._markChanged();
    if (this.#ownsCamera) this.camera._markChanged();
  }

  /**
   * The only subtree that the view shows, still at its place in the world. Undefined shows the whole scene. While the
   * node is out of the scene, the view shows nothing. A node that is in no scene is not kept, and reads as undefined.
   */
  get root(): SceneNode | undefined {
    return this.#root?.node;
  }

  set root(root: SceneNode | undefined) {
    this.#root = root === undefined ? root : checkedReference('view.root', root);
    this.#selectionChanged();
  }

  /** Subtrees that the view leaves out. Reading it gives a copy, without the nodes that are in no scene now. */
  get exclude(): readonly SceneNode[] {
    return this.#exclude.flatMap(({ node }) => node ?? []);
  }

  set exclude(nodes: readonly SceneNode[]) {
    if (!Array.isArray(nodes))
      throw new TypeError(`view.exclude must be an array of nodes, but got ${describe(nodes)}.`);
    this.#exclude = Array.from(nodes, (node) => checkedReference('view.exclude: each entry', node));
    this.#excludedData = nodes.length > 0 ? new WeakSet(nodes.map((node) => node._data)) : undefined;
    this.#selectionChanged();
  }

  /** The colour that the viewport is cleared to first, as 0xrrggbb. Undefined lets what is behind show through. */
  get background(): Color | undefined {
    return this.#background;
  }

  set background(color: Color | undefined) {
    this.#background = color === undefined ? color : checkColor('view.background', color);
    this._markChanged();
  }

  /** A hidden view draws nothing and takes no new presses. Its camera still follows its node. */
  get visible(): boolean {
    return this.#visible;
  }

  set visible(visible: boolean) {
    this.#visible = visible;
    this._markChanged();
  }

  /** Change the pixels of all that the view shows, background included, one after another. */
  get filters(): Filter[] {
    return this.#filters;
  }

  set filters(filters: Filter[]) {
    this.#filters = checkFilters('view.filters', filters);
    this._markChanged();
  }

  /** The point of the world that this view shows at a point of the window, given in view coordinates. */
  viewToWorld(point: Readonly<Vector2>): Vector2 {
    const { camera } = this;
    return camera.viewToWorld(this.#ownsCamera ? point : remap(point, this.viewport, frameOf(camera)));
  }

  /** Where in the window this view shows a point of the world, in view coordinates. */
  worldToView(point: Readonly<Vector2>): Vector2 {
    const { camera } = this;
    const seen = camera.worldToView(point);
    return this.#ownsCamera ? seen : remap(seen, frameOf(camera), this.viewport);
  }

  /** Whether the view is visible, and its `root` and `exclude` let a node of its scene show, wherever the camera looks. */
  shows(node: SceneNode): boolean {
    if (!(node instanceof SceneNode))
      throw new TypeError(`view.shows: expected a SceneNode, but got ${describe(node)}.`);
    return this.#visible && node._data.context === this._context && this._shows(node._data);
  }

  /** Takes the view out of its scene for good. Its live presses go on. A second call is harmless. */
  remove(): void {
    const context = this._context;
    if (context.views[0] === this)
      throw new Error("view.remove: a scene's first view cannot be removed. Set its visible to false instead.");
    context.views = context.views.filter((view) => view !== this);
    this.camera._observers = this.camera._observers.filter((view) => view !== this);
    this._markChanged();
  }

  /** @internal Whether `root` is set. If `_root` is undefined all the same, the view shows nothing. */
  get _hasRoot(): boolean {
    return this.#root !== undefined;
  }

  /** @internal The root, while it is in this scene. */
  get _root(): NodeData | undefined {
    return this.#dataOf(this.#root);
  }

  /** @internal The excluded nodes that are in this scene, in a new array. */
  get _excluded(): readonly NodeData[] {
    return this.#exclude.flatMap((reference) => this.#dataOf(reference) ?? []);
  }

  /** @internal Whether `root` and `exclude` let a node of this scene show. */
  _shows(data: NodeData): boolean {
    const excluded = this.#excludedData;
    for (let node: NodeData | undefined = data; excluded && node; node = node.parent)
      if (excluded.has(node)) return false;
    const root = this._root;
    return root ? isWithin(data, root) : !this.#root;
  }

  /** @internal Asks for a frame, and has hover tested again. */
  _markChanged(): void {
    this._context.transforms.markChanged();
  }

  /** @internal A borrowed camera is observed only while the scene is attached, so that it cannot keep the scene alive. */
  _observeCamera(isAttached: boolean): void {
    const others = this.camera._observers.filter((view) => view !== this);
    this.camera._observers = this.#ownsCamera ? [this, ...others] : isAttached ? [...others, this] : others;
    this._markChanged();
  }

  /** @internal Of the views that share a camera, only the first in an attached scene moves it. */
  _updateCamera(dt: number): void {
    const { camera } = this;
    if (!(camera instanceof SceneCamera) || (camera._observers as SceneView[]).find(isAttached) !== this) return;
    // The first frame after a rest has a `dt` of 0, so a trailing camera cannot count on its own move to ask for the next.
    if (camera._lateUpdate(dt) && this._context.scene.timeScale > 0) this._context.requestFrame();
  }

  get #ownsCamera(): boolean {
    return this.camera.view === this.#size;
  }

  #dataOf(reference: NodeReference | undefined): NodeData | undefined {
    const data = reference?.node?._data;
    return data?.context === this._context ? data : undefined;
  }

  #selectionChanged(): void {
    this._selectionVersion++;
    this._markChanged();
  }
}

const isAttached = (view: SceneView): boolean => view._context.isRunning;

/** The viewport's size, or else the window's, which is 0 until the scene is pushed. */
function sizeOf(view: SceneView): Size {
  // A camera's constructor reads the width before the first view has its context, or that context its scene.
  const sized = (): Size | undefined => view._viewport ?? view._context?.scene?._host?.app.window;
  return {
    get width() {
      return sized()?.width ?? 0;
    },
    get height() {
      return sized()?.height ?? 0;
    },
  };
}

/** The rectangle that a camera's own `viewToWorld` and `worldToView` take it to fill. */
function frameOf(camera: OrthographicCamera): Readonly<RectLike> {
  return camera instanceof SceneCamera ? camera._home.viewport : new Rect(0, 0, camera.view.width, camera.view.height);
}

function remap({ x, y }: Readonly<Vector2>, from: Readonly<RectLike>, to: Readonly<RectLike>): Vector2 {
  return {
    x: to.x + (x - from.x) * (to.width / (from.width || 1)),
    y: to.y + (y - from.y) * (to.height / (from.height || 1)),
  };
}

function checkedReference(what: string, node: SceneNode): NodeReference {
  if (node instanceof SceneNode) return referenceTo(node);
  throw new TypeError(`${what} must be a SceneNode, but got ${describe(node)}.`);
}
