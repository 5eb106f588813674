import { describe } from '../checks/checks.js';
import { Affine } from '../math/affine.js';
import { multiplyColors } from '../math/color.js';
import { invertInto } from '../math/invert.js';
import { clamp } from '../math/scalar.js';
import { copyLocalTransform, sceneVersionOf } from '../scene/graph/node-access.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { noteUnsaved } from '../scene/graph/unsaved.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import { NodeSystem } from './node-system.js';
import { checkObjectLayer, type ObjectLayer } from './object-layer.js';
import { type LayerState, ObjectSprites } from './object-sprites.js';

/**
 * Sorts a layer's tile objects among the children of another node, and turns on that node's `ySort`. Use it to sort the
 * objects of several layers or maps together. They stay where the layer shows them, and leave the scene with the layer.
 *
 * @returns A function that gives the objects back to the layer.
 */
export function ySortObjectsIn(layer: ObjectLayer, parent: SceneNode): () => void {
  checkObjectLayer('ySortObjectsIn', layer);
  if (!(parent instanceof SceneNode))
    throw new TypeError(`ySortObjectsIn: expected a SceneNode to sort in, but got ${describe(parent)}.`);
  if (layer._lentSprites)
    throw new Error(
      `ySortObjectsIn: the objects of "${layer.name}" are sorted in a node already. Call the function that the first call returned.`,
    );
  const sprites = new ObjectSprites(layer);
  layer._lend(sprites);
  // A subclass may have a `ySort` of its own.
  Reflect.set(SceneNode.prototype, 'ySort', true, parent);
  const follower = new LayerFollower(layer, parent, sprites);
  SceneNode.prototype.addComponent.call(layer, follower);
  noteUnsaved(follower, 'ySortObjectsIn');
  return () => {
    if (layer._lentSprites !== sprites) return;
    follower.remove();
    sprites.remove();
    layer._lend(undefined);
  };
}

/** Keeps the sprites in their parent while the layer is in a scene, and has them follow the layer. */
class LayerFollower extends NodeSystem {
  #version = -1;
  #state: LayerState | undefined;

  constructor(
    private readonly layer: ObjectLayer,
    private readonly parent: SceneNode,
    private readonly sprites: ObjectSprites,
  ) {
    super({ onLateUpdate: () => this.#follow() });
  }

  override onAddedToScene(scene: SceneLayer): void {
    super.onAddedToScene(scene);
    this.#version = -1;
    this.#follow();
    this.sprites.addTo(this.parent);
  }

  override onRemovedFromScene(scene: SceneLayer): void {
    super.onRemovedFromScene(scene);
    this.sprites.detach();
  }

  #follow(): void {
    const version = sceneVersionOf(this.layer);
    if (version === this.#version) return;
    this.#version = version;
    const state = stateIn(this.parent, this.layer);
    if (!this.#state || !isSame(state, this.#state)) this.sprites.setLayerState((this.#state = state));
  }
}

/** The layer's state as seen from `parent`. The ancestors that the two share apply to the sprites anyway. */
function stateIn(parent: SceneNode, layer: ObjectLayer): LayerState {
  const [parentPath, layerPath] = [pathToRoot(parent), pathToRoot(layer)];
  const own = layerPath.filter((node) => !parentPath.includes(node));
  const transform = transformThrough(own);
  const inverse = invertInto(new Affine(), transformThrough(parentPath.filter((node) => !layerPath.includes(node))));
  return {
    transform: transform.multiply(inverse, transform),
    visible: own.every((node) => node.visible),
    opacity: own.reduce((opacity, node) => opacity * clamp(node.opacity, 0, 1), 1),
    tint: own.reduce((tint, node) => multiplyColors(tint, node.tint), 0xffffff),
  };
}

const pathToRoot = (node: SceneNode | undefined): SceneNode[] => (node ? [node, ...pathToRoot(node.parent)] : []);

const transformThrough = (path: readonly SceneNode[]): Affine =>
  path.reduce((total, node) => total.multiply(copyLocalTransform(node, new Affine()), total), new Affine());

const isSame = (first: LayerState, second: LayerState): boolean =>
  (['visible', 'opacity', 'tint'] as const).every((key) => first[key] === second[key]) &&
  (['a', 'b', 'c', 'd', 'tx', 'ty'] as const).every((key) => first.transform[key] === second.transform[key]);
