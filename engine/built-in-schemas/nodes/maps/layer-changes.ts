import { quote } from '../../../formats/common/format-error.js';
import { Component } from '../../../scene/graph/component.js';
import { property } from '../../../schema/property.js';
import type { ValueOf } from '../../../schema/property-types.js';
import { ValueError } from '../../../schema/value-error.js';
import type { MapLayer } from '../../../tilemap/map-layer.js';
import type { TileMap } from '../../../tilemap/tile-map.js';
import { nonNegative } from '../../values/numbers.js';
import {
  addedChildrenOf,
  checkLayerPlaces,
  moveToLayer,
  presentLayersOf,
  restoreLayerOrder,
} from './layer-children.js';
import { changedObjectsOf, changedTilesOf, objectChange, setObjects, setTiles, tileChange } from './layer-content.js';
import { assignLayerValues, changedValuesOf, layerValueProperties } from './layer-values.js';

const { optional, list } = property;

const layerChange = property.record({
  layer: property.text('', { description: "The layer's name in the map's file." }),
  occurrence: optional(nonNegative(1, { integer: true }), { description: 'How many earlier layers have that name.' }),
  removed: optional(property.boolean(true)),
  ...(layerValueProperties as Record<never, never>),
  tiles: optional(list(tileChange)),
  objects: optional(list(objectChange)),
  components: optional(list({ ...property.object(Component), needsNode: true })),
  children: optional(
    { ...list(property.reference()), skipsUnsaved: true },
    { description: 'The children of the map that go under this layer.' },
  ),
});

type LayerChange = ValueOf<typeof layerChange>;

export const layerChangesProperty = list(layerChange, { description: "What differs from the map's file." });

/** A record for each layer that differs from the map's file. */
export function layerChangesOf(map: TileMap): object[] {
  checkLayerPlaces(map);
  const present = new Set(presentLayersOf(map));
  return map._allLayers.flatMap((layer) => {
    const changes = present.has(layer) ? changesOf(map, layer) : layer.parent ? {} : { removed: true };
    if (Object.keys(changes).length === 0) return [];
    const { name } = layer._fileData;
    return { layer: name, occurrence: layersNamed(map, name).indexOf(layer) || undefined, ...changes };
  });
}

/** Applies changes on top of what the map's constructor has made. */
export function applyLayerChanges(map: TileMap, changes: readonly LayerChange[]): void {
  for (const change of changes) {
    const layer = layersNamed(map, change.layer)[change.occurrence ?? 0];
    if (!layer) throw new ValueError(`names the layer ${quote(change.layer)}, which the map does not have.`);
    assignLayerValues(layer, change);
    if (change.tiles) setTiles(layer, change.tiles);
    if (change.objects) setObjects(layer, change.objects);
    addComponents(layer, change.components ?? []);
    moveToLayer(map, layer, change.children ?? []);
    if (change.removed) layer.detach();
  }
  restoreLayerOrder(map);
}

const layersNamed = (map: TileMap, name: string): MapLayer[] =>
  map._allLayers.filter((layer) => layer._fileData.name === name);

const savedComponentsOf = (layer: MapLayer): Component[] => layer.components.filter(({ transient }) => !transient);

function changesOf(map: TileMap, layer: MapLayer): object {
  const lists = Object.entries({
    tiles: changedTilesOf(layer),
    objects: changedObjectsOf(layer),
    components: savedComponentsOf(layer),
    children: addedChildrenOf(map, layer),
  });
  return { ...changedValuesOf(layer), ...Object.fromEntries(lists.filter(([, items]) => items.length > 0)) };
}

/** A component that a subclass's constructor has added stands for the first saved one of its class. */
function addComponents(layer: MapLayer, saved: readonly (Component | ((node: MapLayer) => Component))[]): void {
  const made = savedComponentsOf(layer);
  for (const each of saved) {
    const component = typeof each === 'function' ? each(layer) : each;
    if (component.isAdded) continue;
    const index = made.findIndex((own) => own.constructor === component.constructor);
    if (index < 0) layer.addComponent(component);
    else made.splice(index, 1);
  }
}
