import { describe } from '../checks/checks.js';
import type { TiledProperties } from '../formats/tiled/tiled-data.js';
import { Component } from '../scene/graph/component.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import { unsavedWarnings } from '../scene/graph/unsaved.js';
import type { SceneLayer } from '../scene/scene-layer.js';
import type { MapLayer } from './map-layer.js';
import { TileMap } from './tile-map.js';

/** Picks the layers and the tiles that a `TileMapComponent` applies to. */
export interface TileMapComponentOptions {
  /** The name of a layer. By default it is empty, which means every tile layer. */
  layer?: string;
  /** The name of a custom property that a tile or an object must have, and not as false. By default all count. */
  withProperty?: string;
}

/**
 * The base class of the components that stand on a `TileMap` and add something to its layers, while they are enabled and
 * in a scene. A scene file holds them, and not what they add. A subclass that overrides a hook must call `super`.
 */
export abstract class TileMapComponent extends Component {
  override persistent = true;
  /** See `TileMapComponentOptions.layer`. */
  readonly layer: string;
  /** See `TileMapComponentOptions.withProperty`. */
  readonly withProperty: string;
  /** The components that `addToLayer` has put on the layers. */
  readonly #added: Component[] = [];
  #isInScene = false;

  constructor({ layer = '', withProperty = '' }: TileMapComponentOptions = {}) {
    super();
    for (const [key, name] of Object.entries({ layer, withProperty }))
      if (typeof name !== 'string')
        throw new TypeError(`${new.target.name}: ${key} must be a name, but got ${describe(name)}.`);
    this.layer = layer.normalize();
    this.withProperty = withProperty;
  }

  override get enabled(): boolean {
    return super.enabled;
  }

  override set enabled(enabled: boolean) {
    if (enabled === super.enabled) return;
    super.enabled = enabled;
    this.#refresh();
  }

  /** The layers of a map that the component applies to. It throws if the node is no map, or has no layer of that name. */
  layersIn(map: SceneNode): MapLayer[] {
    if (!(map instanceof TileMap))
      throw new TypeError(
        `${this.constructor.name}: its node must be a TileMap, but is ${describe(map)}. Add it to the map.`,
      );
    if (!this.layer) return map.layers.filter(({ kind }) => kind === 'tile');
    const named = map.layers.filter((layer) => layer.name === this.layer && this.accepts(layer));
    // The map's own error lists the names that it has.
    return named.length > 0 ? named : [map.tileLayer(this.layer)];
  }

  override onAddedToScene(_scene: SceneLayer): void {
    this.#isInScene = true;
    this.#refresh();
  }

  override onRemovedFromScene(_scene: SceneLayer): void {
    this.#isInScene = false;
    this.#refresh();
  }

  /** Whether `layer` may name a layer of this kind. By default only tile layers are accepted. */
  protected accepts(layer: MapLayer): boolean {
    return layer.kind === 'tile';
  }

  /** Whether a tile or an object passes `withProperty`. */
  protected includes({ properties }: { readonly properties: TiledProperties }): boolean {
    return !this.withProperty || (properties[this.withProperty] ?? false) !== false;
  }

  /** Adds components to one layer. They are removed again for you. */
  protected abstract addToLayer(layer: MapLayer): void;

  #refresh(): void {
    for (const component of this.#added.splice(0)) component.remove();
    if (!this.#isInScene || !this.enabled) return;
    for (const layer of this.layersIn(this.node)) {
      const before = layer.components;
      this.addToLayer(layer);
      this.#added.push(...layer.components.filter((component) => !before.includes(component)));
    }
    for (const component of this.#added) {
      component.transient = true;
      unsavedWarnings.delete(component);
    }
  }
}
