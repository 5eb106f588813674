import { boundsOf } from '../../math/geometry.js';
import type { Rect } from '../../math/rect.js';
import { clamp } from '../../math/scalar.js';
import { distance, type Vector2 } from '../../math/vector.js';
import type { OrthographicCamera } from '../../renderer/orthographic-camera.js';
import type { EditorContext } from '../core/editor-context.js';
import type { Observable } from '../core/observable.js';
import { checkedNode, poseOfNode } from '../model/queries.js';
import type { SceneDocument } from '../model/scene-document.js';
import { designFrameOf } from './design-frame.js';
import { ORIGIN } from './outlines.js';

const MIN_ZOOM = 1 / 100;
const MAX_ZOOM = 64;
/** The room around what is framed, in view units. */
const MARGIN = 24;
/** In world units. */
const NEAR_ORIGIN = 100;

/** Moves the viewport's camera, and remembers where it was in each scene. */
export class Navigation {
  /** By the scene's URL. A scene with no entry shows its design frame, at whatever size the window has. */
  readonly places = new Map<string | undefined, Vector2 & { readonly zoom: number }>();
  readonly #context: EditorContext;
  readonly #camera: OrthographicCamera;
  readonly #zoom: Observable<number>;

  constructor(context: EditorContext, camera: OrthographicCamera, zoom: Observable<number>) {
    this.#context = context;
    this.#camera = camera;
    this.#zoom = zoom;
    context.document.changes.add((document) => {
      const isNew = document !== undefined && !this.places.has(document.url);
      this.refresh();
      if (isNew && isAroundOrigin(document)) this.#moveTo({ ...ORIGIN, zoom: camera.zoom });
    });
    this.refresh();
  }

  /** Call it when the window has a new size. */
  refresh(): void {
    const { document, designSize } = this.#context;
    const place =
      this.places.get(document.value?.url) ?? this.#fit(boundsOf(designFrameOf(document.value, designSize).corners));
    Object.assign(this.#camera, place);
    this.#zoom.value = place.zoom;
  }

  frameDesign(): void {
    this.places.delete(this.#context.document.value?.url);
    this.refresh();
  }

  /** Shows a rectangle of the world. A small one is not enlarged beyond `maxZoom`. */
  frame(area: Rect, maxZoom: number): void {
    this.#moveTo(this.#fit(area, maxZoom));
  }

  /** Moves the picture by view units. */
  pan(offset: Vector2): void {
    const { x, y, zoom } = this.#camera;
    this.#moveTo({ x: x - offset.x / zoom, y: y - offset.y / zoom, zoom });
  }

  /** The point of the view, which is its middle by default, keeps showing the same point of the world. */
  zoomTo(wanted: number, about?: Vector2): void {
    const camera = this.#camera;
    const [zoom, fixed] = [clamp(wanted, MIN_ZOOM, MAX_ZOOM), about ? camera.viewToWorld(about) : camera];
    const share = camera.zoom / zoom;
    this.#moveTo({ x: fixed.x + (camera.x - fixed.x) * share, y: fixed.y + (camera.y - fixed.y) * share, zoom });
  }

  zoomBy(factor: number, about?: Vector2): void {
    this.zoomTo(this.#camera.zoom * factor, about);
  }

  #moveTo(place: Vector2 & { zoom: number }): void {
    if (Number.isFinite(place.x + place.y + place.zoom)) this.places.set(this.#context.document.value?.url, place);
    this.refresh();
  }

  #fit({ center, width, height }: Rect, maxZoom = MAX_ZOOM): Vector2 & { zoom: number } {
    const { view } = this.#camera;
    const zoomFor = (room: number, length: number): number => Math.max(room - 2 * MARGIN, room / 2, 1) / length;
    return {
      ...center,
      zoom: clamp(Math.min(zoomFor(view.width, width), zoomFor(view.height, height)), MIN_ZOOM, maxZoom),
    };
  }
}

/** Whether a scene is built as prefabs are. The design frame would show it in a corner, and cut it off. */
function isAroundOrigin(document: SceneDocument): boolean {
  const { rootId, tree, records } = document;
  const root = checkedNode(document, rootId);
  const ids = root.type === 'Node' ? tree.childrenOf(rootId) : [rootId];
  if (ids.length === 0 || records.settings.views !== undefined) return false;
  const { x, y, center } = boundsOf(ids.map((id) => poseOfNode(document, checkedNode(document, id))));
  // A level may have just a map at the origin.
  return (root.type !== 'Node' || x < 0 || y < 0) && distance(center, ORIGIN) < NEAR_ORIGIN;
}
