import type { Application } from '../core/application.js';
import { layersOf } from '../diagnostics/common/state-walk.js';
import { distance, type Vector2 } from '../math/vector.js';
import { ParticleEmitter } from '../particles/particle-emitter.js';
import { isHit, isShownAt, throughView, withoutParallax } from '../scene/graph/hit-test.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import { viewAt } from '../scene/input/view-at.js';
import { SceneLayer } from '../scene/scene-layer.js';

/** A particle counts as at least this large, in view units from its centre, since it may be tiny and fast. */
const MIN_REACH = 8;

/** The frontmost node that shows at a point of the view. Unlike in a hit test, an emitter shows where its particles are. */
export function nodeAt(app: Application, point: Vector2): SceneNode | undefined {
  for (const layer of layersOf(app).reverse()) {
    const node = layer instanceof SceneLayer && nodeInSceneAt(layer, point);
    if (node) return node;
  }
  return undefined;
}

function nodeInSceneAt({ _context: context }: SceneLayer, point: Vector2): SceneNode | undefined {
  const view = viewAt(context, point);
  if (!view) return undefined;
  const world = view.viewToWorld(point);
  const reach = distance(world, view.viewToWorld({ x: point.x + MIN_REACH, y: point.y }));
  const front = throughView(view, () =>
    context.store.inDrawOrder().findLast((data) => {
      if (!view._shows(data)) return false;
      if (isHit(data, world)) return true;
      const { node } = data;
      return (
        node instanceof ParticleEmitter &&
        isShownAt(data, world) &&
        hasParticleAt(node, withoutParallax(data, world), reach)
      );
    }),
  );
  return front?.node as SceneNode | undefined;
}

function hasParticleAt(emitter: ParticleEmitter, world: Vector2, minReach: number): boolean {
  const { space } = emitter.settings;
  const owner = space === 'local' ? emitter : space === 'parent' ? emitter.parent : undefined;
  const point = owner?.worldToLocal(world) ?? world;
  const reach = owner ? distance(point, owner.worldToLocal({ x: world.x + minReach, y: world.y })) : minReach;
  return emitter.particles.some((particle) => distance(point, particle) <= Math.max(particle.size / 2, reach));
}
