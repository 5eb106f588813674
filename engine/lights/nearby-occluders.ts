import { empty } from '../math/arrays.js';
import { grow } from '../math/geometry.js';
import { Rect } from '../math/rect.js';
import type { LightMapView } from '../scene/lighting/light-map.js';
import type { EdgeList } from './edge-list.js';
import type { OccluderBase } from './occluder-base.js';

/** Finds a view's occluders for each light. Those far from the lights are visited once a frame, not once for each light. */
export class NearbyOccluders {
  readonly #nearby: OccluderBase[] = [];
  /** The part of the world that `#nearby` is complete for. */
  #searched: Rect | undefined;

  constructor(
    private readonly all: ReadonlySet<OccluderBase>,
    private readonly view: LightMapView,
  ) {}

  get isEmpty(): boolean {
    return this.all.size === 0;
  }

  /** Forgets the frame's occluders. */
  clear(): void {
    empty(this.#nearby);
    this.#searched = undefined;
  }

  /** Adds the edges that lie in the list's area. */
  collect(edges: EdgeList): void {
    const { area } = edges;
    const searched = this.#searched;
    if (!searched?.containsPoint(area.x, area.y) || !searched.containsPoint(area.right, area.top)) this.#search(area);
    const nearby = this.#nearby;
    for (let index = 0; index < nearby.length; index++) nearby[index]._collectEdges(edges);
  }

  /** Each search covers the last one and a margin, so a frame needs only a few. */
  #search(area: Rect): void {
    const known = this.#searched ?? this.view.visibleRect;
    const x = Math.min(area.x, known.x);
    const y = Math.min(area.y, known.y);
    const width = Math.max(area.right, known.x + known.width) - x;
    const height = Math.max(area.top, known.y + known.height) - y;
    const searched = (this.#searched = grow(new Rect(x, y, width, height), (width + height) / 8));
    empty(this.#nearby);
    for (const occluder of this.all)
      if (occluder.enabled && occluder._placeNear(this.view, searched) && this.view.shows(occluder.node))
        this.#nearby.push(occluder);
  }
}
