import { readDocument, throwInvalidDocument } from '../common/document.js';
import type { Fields } from '../common/fields.js';
import { resolvePath } from '../common/paths.js';
import type { FileContent } from '../common/text.js';
import { Tag } from '../common/xml.js';
import { reshapeTiledXml } from './tiled-xml.js';

type Kind = 'map' | 'tileset' | 'template';

/** A key that every JSON file of the kind has. Old ones do not say their type. */
const TELLTALES = { map: 'layers', tileset: 'tilewidth', template: 'object' } as const;

/** A map's file and those that it names. It asks for them and is given them, so it never reads anything itself. */
export class TiledFiles {
  readonly map: Fields;
  /** The map's layers, groups included, depth first. */
  readonly layers: Fields[];
  readonly #documents = new Map<string, Fields>();
  /** The documents again, by kind and final address. */
  readonly #opened = new Map<string, Fields>();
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

  /** Calls `load`, which must `add` the file, for each that is missing, and for as many at once as it can. */
  async addMissing(load: (address: string) => Promise<void>): Promise<void> {
    for (let wanted = this.missing; wanted.length > 0; wanted = this.missing) await Promise.all(wanted.map(load));
  }

  /** The file's own paths are taken from `finalAddress`. Addresses that end at one file share its document. */
  add(address: string, content: FileContent, finalAddress = address): void {
    const kind = this.#kinds.get(address) as Kind;
    const key = `${kind} ${finalAddress}`;
    const document = this.#opened.get(key) ?? open(content, finalAddress, kind);
    this.#opened.set(key, document);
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
  if (root instanceof Tag) return root.tagName === kind ? reshapeTiledXml(root) : throwInvalidDocument(root, wanted);
  return root.has(TELLTALES[kind]) && root.has('layers') === (kind === 'map')
    ? root
    : throwInvalidDocument(root, wanted);
}

function layersIn(parent: Fields): Fields[] {
  return parent.records('layers').flatMap((layer) => [layer, ...layersIn(layer)]);
}
