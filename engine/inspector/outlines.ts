import type { Collider } from '../collision/collider.js';
import type { Application } from '../core/application.js';
import { currentTarget, setTarget } from '../core/gl-target.js';
import { layersOf, nodesOf } from '../diagnostics/common/state-walk.js';
import type { Color } from '../math/color.js';
import type { Vector2 } from '../math/vector.js';
import { drawPhysics } from '../physics/debug-draw.js';
import { worlds } from '../physics/worlds.js';
import { Renderer2D } from '../renderer/renderer-2d.js';
import { collisionsOf } from '../scene/collisions.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { rectangleOf } from '../scene/graph/world-transform.js';
import { targetOf } from '../scene/render/view-target.js';
import { SceneLayer } from '../scene/scene-layer.js';
import type { SceneView } from '../scene/scene-view.js';
import { withParallax } from '../ui/base/views.js';
import type { Selection } from './selection.js';

const COLORS = { bounds: 0x59c2ff, collider: 0x7fd962, touching: 0xff5c57, selected: 0xffb454, candidate: 0xffffff };

/** Draws bounds, colliders, rigid bodies and the selection over the app. */
export class Outlines {
  bounds = false;
  colliders = false;

  constructor(
    private readonly app: Application,
    private readonly selection: Selection,
  ) {}

  draw(gl: WebGL2RenderingContext): void {
    const { selected, isPicking } = this.selection;
    if (!(this.bounds || this.colliders || isPicking || selected instanceof SceneNode)) return;
    const layerTarget = currentTarget(gl);
    for (const scene of layersOf(this.app)) {
      if (!(scene instanceof SceneLayer)) continue;
      for (const view of scene._context.views.filter(({ visible }) => visible)) {
        setTarget(gl, targetOf(gl, view, layerTarget));
        this.#drawView(Renderer2D.for(gl), scene, view);
      }
    }
    setTarget(gl, layerTarget);
  }

  #drawView(renderer: Renderer2D, scene: SceneLayer, view: SceneView): void {
    const { selected, candidate, isPicking } = this.selection;
    const { camera, viewport } = view;
    const draw = new DebugDraw(renderer, view, camera.view.width / viewport.width / camera.zoom);
    renderer.beginScene(camera);
    if (this.bounds) for (const node of shownNodesOf(scene)) if (view.shows(node)) draw.node(node, COLORS.bounds, 1);
    if (this.colliders) for (const collider of collisionsOf(scene).colliders) draw.collider(collider);
    const physics = this.colliders && worlds.get(scene);
    if (physics) drawPhysics(physics, renderer, 2 * draw.unit);
    if (isPicking && candidate?.scene === scene) {
      draw.node(candidate, COLORS.candidate, 2);
      draw.anchor(candidate, COLORS.candidate);
    }
    if (selected instanceof SceneNode && selected.scene === scene) {
      draw.node(selected, COLORS.selected, 2);
      draw.anchor(selected, COLORS.selected);
    }
    renderer.endScene();
  }
}

function shownNodesOf(scene: SceneLayer): Set<SceneNode> {
  const shown = new Set<SceneNode>();
  for (const node of nodesOf(scene)) if (node.visible && (!node.parent || shown.has(node.parent))) shown.add(node);
  return shown;
}

class DebugDraw {
  /** @param unit World units for each view unit. */
  constructor(
    private readonly renderer: Renderer2D,
    private readonly view: SceneView,
    readonly unit: number,
  ) {}

  node(node: SceneNode, color: Color, thickness: number): void {
    const { x, y, right, top, width, height } = rectangleOf(node._data);
    if (width === 0 && height === 0) return;
    const corners = [
      { x, y },
      { x: right, y },
      { x: right, y: top },
      { x, y: top },
    ];
    this.#loop(
      corners.map((corner) => withParallax(node, node.localToWorld(corner), this.view)),
      color,
      thickness,
    );
  }

  anchor(node: SceneNode, color: Color): void {
    const { x, y } = withParallax(node, node.localToWorld({ x: 0, y: 0 }), this.view);
    this.renderer.drawRing(x, y, 5 * this.unit, 2 * this.unit, color);
  }

  collider(collider: Collider): void {
    const { x, y, shape, bounds, touching, _matrix: matrix } = collider;
    const color = touching.length > 0 ? COLORS.touching : COLORS.collider;
    const radius = bounds.width / 2;
    if (shape.radius > 0)
      return this.renderer.drawRing(bounds.x + radius, bounds.y + radius, radius, 2 * this.unit, color);
    const corners = shape.points.map((point) => matrix.apply(point));
    this.#loop(
      corners.map((corner) => ({ x: x + corner.x, y: y + corner.y })),
      color,
      2,
    );
  }

  #loop(points: readonly Vector2[], color: Color, thickness: number): void {
    for (const [index, to] of points.entries()) {
      const from = points.at(index - 1) as Vector2;
      this.renderer.drawLine(from.x, from.y, to.x, to.y, thickness * this.unit, color);
    }
  }
}
