import { readDocument, refuseDocument } from './document.js';
import type { Fields } from './fields.js';
import { resolvePath } from './paths.js';
import type { FileContent } from './text.js';
import { reshapeTiledXml } from './tiled-xml.js';
import { Tag } from './xml.js';

type Kind = 'map' | 'tileset' | 'template';

/** A key that every JSON file of the kind has. Old ones do not say their type. */
const TELLTALES = { map: 'layers', tileset: 'tilewidth', template: 'object' } as const;

/** A map's file and those that it names. It asks for them and is given them, so it never reads anything itself. */
export class TiledFiles {
  readonly map: Fields;
  /** The map's layers, groups included, depth first. */
  readonly layers: Fields[];
  readonly #documents = new Map<string, Fields>();
  readonly #kinds = new Map<string, Kind>();

  constructor(content: FileContent, address: string) {
    this.map = open(content, address, 'map');
    this.layers = layersIn(this.map);
    for (const tileset of this.map.records('tilesets')) this.#want(tileset, 'source', 'tileset');
    for (const layer of this.layers)
      for (const object of layer.records('objects')) this.#want(object, 'template', 'template');
  }

  /** The addresses that it still needs. Adding those may show that it needs more. */
  get missing(): string[] {
    return [...this.#kinds.keys()].filter((address) => !this.#documents.has(address));
  }

  add(address: string, content: FileContent): void {
    const kind = this.#kinds.get(address) as Kind;
    const document = open(content, address, kind);
    this.#documents.set(address, document);
    if (kind === 'template') this.#want(document.optionalRecord('tileset'), 'source', 'tileset');
  }

  /** The document that a field names, if it names one. */
  named(fields: Fields, key: string): Fields | undefined {
    const path = fields.string(key, '');
    return path ? this.#documents.get(resolvePath(fields.address, path)) : undefined;
  }

  #want(fields: Fields, key: string, kind: Kind): void {
    const path = fields.string(key, '');
    if (path === '') return;
    const address = resolvePath(fields.address, path);
    if ((this.#kinds.get(address) ?? kind) !== kind) fields.refuse(key, `the name of a ${kind}`);
    this.#kinds.set(address, kind);
  }
}

function open(content: FileContent, address: string, kind: Kind): Fields {
  const wanted = `a Tiled ${kind}`;
  const root = readDocument(content, address, wanted);
  if (root instanceof Tag) return root.tagName === kind ? reshapeTiledXml(root) : refuseDocument(root, wanted);
  return root.has(TELLTALES[kind]) && root.has('layers') === (kind === 'map') ? root : refuseDocument(root, wanted);
}

function layersIn(parent: Fields): Fields[] {
  return parent.records('layers').flatMap((layer) => [layer, ...layersIn(layer)]);
}
