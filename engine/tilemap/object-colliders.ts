import type { Collider } from '../collision/collider.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { noteUnsaved } from '../scene/graph/unsaved.js';
import type { MapObject } from './map-object.js';
import { ObjectColliderSource, ownerObjects } from './object-collider-source.js';
import { checkObjectLayer, type ObjectLayer } from './object-layer.js';
import { checkMapObject, localShapesOf } from './object-shapes.js';
import { checkSettings, type TileColliderSettings } from './tile-colliders.js';

/** The colliders of one object layer. */
export interface ObjectColliders {
  /** An object's colliders, one for each of its convex shapes, to change or remove. */
  collidersOf(object: MapObject): Collider[];
  /** Removes all of the colliders. A second call does nothing. */
  remove(): void;
}

/**
 * Makes a layer's objects collide, in the world of its scene, with the shapes that `objectShapes` gives. The colliders
 * follow the layer's transform and each object's `x` and `y`. Hidden objects collide too.
 *
 * @param settings The settings of every object, or a function that is called once for each object that is no point or
 * text. A result of false gives that object no collider.
 */
export function addObjectColliders(
  layer: ObjectLayer,
  settings: TileColliderSettings | ((object: MapObject) => TileColliderSettings | boolean | undefined) = {},
): ObjectColliders {
  const call = 'addObjectColliders';
  checkObjectLayer(call, layer);
  if (typeof settings !== 'function') checkSettings(call, settings);
  const source = new ObjectColliderSource(layer);
  for (const object of layer.objects) {
    if (object.shape === 'point' || object.shape === 'text') continue;
    const given = typeof settings === 'function' ? settings(object) : settings;
    if (given) source.add(object, localShapesOf(call, object), checkSettings(call, given === true ? {} : given));
  }
  SceneNode.prototype.addComponent.call(layer, source);
  noteUnsaved(source, call, 'TileMapCollider');
  return {
    collidersOf: (object) => source.collidersOf(checkMapObject('collidersOf', object)),
    remove: () => source.remove(),
  };
}

/** The object that a collider stands for, or undefined if it is no object's. An object collider's `node` is the layer. */
export function objectOf(collider: Collider): MapObject | undefined {
  return ownerObjects.get(collider);
}
