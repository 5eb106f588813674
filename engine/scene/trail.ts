import { checkNonNegative, checkPositive, describe } from '../checks/checks.js';
import { frameOf, type TextureLike } from '../gl/texture-region.js';
import { directionBetween, distance, type Vector2 } from '../math/vector.js';
import type { Triangles } from './drawing/triangles.js';
import { Component } from './graph/component.js';
import { applyOptions } from './graph/node-options.js';
import { SceneNode } from './graph/scene-node.js';
import { Mesh, type MeshOptions } from './nodes/mesh.js';
import { SceneLayer } from './scene-layer.js';

/** Starting values for a `Trail`. */
export interface TrailOptions extends MeshOptions {
  /** Seconds until a point of the trail has faded away. 0.5 by default. */
  lifetime?: number;
  /** The width at the head, in the trail's own units. It tapers to nothing. 16 by default. */
  thickness?: number;
  /** It is stretched along the trail, with its right edge at the head. */
  texture?: TextureLike;
}

interface TrailPoint extends Vector2 {
  /** Seconds. */
  age: number;
}

const ORIGIN: Vector2 = { x: 0, y: 0 };
/** A target that has moved less than this share of the thickness only drags the head along. */
const MIN_STEP = 1 / 8;

/**
 * A ribbon that fades and tapers along the path of another node. Add it beside that node rather than under it, since
 * the path is kept in the trail's own space. Colour it with `tint`.
 */
export class Trail extends Mesh {
  readonly #recorder: PathRecorder;

  constructor(target: SceneNode, { lifetime = 0.5, thickness = 16, texture, ...options }: TrailOptions = {}) {
    if (!(target instanceof SceneNode))
      throw new TypeError(`Trail: expected a SceneNode to follow, but got ${describe(target)}.`);
    if (texture !== undefined) frameOf('Trail', texture);
    super({ positions: [], uvs: [], texture });
    this.#recorder = this.addComponent(new PathRecorder(target));
    applyOptions(this, { ...options, lifetime, thickness } as MeshOptions);
  }

  /** Seconds until a point of the trail has faded away. */
  get lifetime(): number {
    return this.#recorder.lifetime;
  }

  set lifetime(seconds: number) {
    this.#recorder.lifetime = checkPositive('trail.lifetime', seconds);
  }

  /** The width at the head, in the trail's own units. */
  get thickness(): number {
    return this.#recorder.thickness;
  }

  set thickness(thickness: number) {
    this.#recorder.thickness = checkNonNegative('trail.thickness', thickness);
  }

  /** @internal */
  get _target(): SceneNode {
    return this.#recorder.target;
  }

  /** Forgets the path so far. Call it when the target jumps to another place. */
  clear(): void {
    this.#recorder.clear();
  }
}

const scenesWithSystem = /* @__PURE__ */ new WeakSet<SceneLayer>();

/** Ages a trail's points on each update. It is disabled while there is no trail, so that an on-demand app can rest. */
class PathRecorder extends Component {
  override persistent = true;
  override transient = true;
  lifetime = 0.5;
  thickness = 16;
  /** Oldest first. The last one is the head, where the target was last seen. */
  #points: TrailPoint[] = [];

  constructor(readonly target: SceneNode) {
    super();
    this.enabled = false;
  }

  /** The target is read in a late update, so that the head never lags behind a node that the scene's `onUpdate` moves. */
  override onAddedToScene(scene: SceneLayer): void {
    if (scenesWithSystem.has(scene)) return;
    scenesWithSystem.add(scene);
    // The scene may be of a subclass that has members of these names.
    const { prototype } = SceneLayer;
    prototype.addSystem.call(scene, {
      onLateUpdate() {
        for (const recorder of prototype.componentsOf.call(scene, PathRecorder) as PathRecorder[]) recorder.#record();
      },
    });
  }

  override onRemovedFromScene(): void {
    this.clear();
  }

  override onUpdate(dt: number): void {
    const points = this.#points;
    for (const point of points) point.age += dt;
    while (points.length > 1 && points[1].age >= this.lifetime) points.shift();
  }

  clear(): void {
    this.#points = [];
    this.#rebuild();
  }

  #record(): void {
    const { node, target } = this;
    for (let each: SceneNode | undefined = node; each; each = each.parent) if (each.paused) return;
    const points = this.#points;
    const at = target.scene === node.scene ? node.worldToLocal(target.localToWorld(ORIGIN)) : undefined;
    const head = points.at(-1);
    if (at && Number.isFinite(at.x + at.y) && (at.x !== head?.x || at.y !== head.y)) {
      // A resting target's point starts to age only as the target sets off.
      if (head && points.length === 1) head.age = 0;
      if (head && points.length > 2 && distance(points[points.length - 2], head) < MIN_STEP * this.thickness)
        points.pop();
      points.push({ x: at.x, y: at.y, age: 0 });
    }
    if (this.enabled || points.length > 1) this.#rebuild();
  }

  #rebuild(): void {
    const mesh = this.node as Mesh;
    this.enabled = this.#points.length > 1;
    mesh.triangles = {
      ...ribbonAlong(this.enabled ? this.#points : [], this.lifetime, this.thickness),
      texture: mesh.texture,
    };
  }
}

/** Two vertices for each point, and two triangles between neighbouring points. */
function ribbonAlong(points: readonly TrailPoint[], lifetime: number, thickness: number): Triangles {
  const [positions, uvs, opacities, indices]: number[][] = [[], [], [], []];
  for (const [index, point] of points.entries()) {
    const life = Math.max(0, 1 - point.age / lifetime);
    const along = directionBetween(points[index - 1] ?? point, points[index + 1] ?? point);
    const [x, y] = [(-along.y * thickness * life) / 2, (along.x * thickness * life) / 2];
    positions.push(point.x + x, point.y + y, point.x - x, point.y - y);
    uvs.push(life, 1, life, 0);
    opacities.push(life, life);
    const first = 2 * index - 2;
    if (index > 0) indices.push(first, first + 1, first + 2, first + 1, first + 3, first + 2);
  }
  return { positions, uvs, opacities, indices };
}
