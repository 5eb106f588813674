import { describe } from '../../checks/checks.js';
import { FormatError, quote } from '../common/format-error.js';
import type { AsepriteOptions } from './aseprite-data.js';
import type { AsepriteDocument, Layer } from './document.js';

/** Throws unless the lists of layers are lists of names. Returns copies of them. */
export function checkLayerOptions(call: string, options: AsepriteOptions): AsepriteOptions {
  const check = (key: keyof AsepriteOptions): string[] | undefined => {
    const names: unknown = options[key];
    if (names === undefined) return undefined;
    if (Array.isArray(names) && names.every((name) => typeof name === 'string'))
      return names.map((name) => name.normalize());
    throw new TypeError(`${call}: ${key} must be a list of names, such as ["body"], but got ${describe(names)}.`);
  };
  return { layers: check('layers'), ignoreLayers: check('ignoreLayers') };
}

/** Returns the layers whose cels are drawn. Reference layers are never drawn. */
export function chooseLayers(document: AsepriteDocument, options: AsepriteOptions): Set<Layer> {
  const named = options.layers && findLayers(document, options.layers);
  const ignored = findLayers(document, options.ignoreLayers ?? []);
  const chosen = new Set<Layer>();
  for (const layer of document.layers) {
    const { parent } = layer;
    if (parent && ignored.has(parent)) ignored.add(layer);
    if (layer.kind === 'reference' && named?.has(layer))
      throw new FormatError(document.address, `${quote(layer.name)} is a reference layer, which cannot be drawn.`);
    const isShown = named?.has(layer) || (layer.visible && (parent ? chosen.has(parent) : !named));
    if (isShown && !ignored.has(layer) && layer.kind !== 'reference') chosen.add(layer);
  }
  return chosen;
}

function findLayers({ layers, address }: AsepriteDocument, names: readonly string[]): Set<Layer> {
  return new Set(
    names.flatMap((name) => {
      const found = layers.filter((layer) => hasPath(layer, name));
      if (found.length > 0) return found;
      const known = layers.slice(0, 20).map((layer) => quote(layer.name));
      const list = known.join(', ') + (layers.length > known.length ? ' and more' : '');
      throw new FormatError(address, `There is no layer ${quote(name)}. The file has ${list || 'none'}.`);
    }),
  );
}

/** Whether `path` is the layer's name, with or without the names of the groups around it. */
function hasPath({ name, parent }: Layer, path: string): boolean {
  if (path === name) return true;
  return parent !== undefined && path.endsWith(`/${name}`) && hasPath(parent, path.slice(0, -name.length - 1));
}
