import { readDocument, throwInvalidDocument } from '../common/document.js';
import type { Fields } from '../common/fields.js';
import { resolvePath } from '../common/paths.js';
import type { FileContent } from '../common/text.js';
import { ElementFields } from '../common/xml.js';
import { reshapeTiledXml } from './tiled-xml.js';

type Kind = 'map' | 'tileset' | 'template';

/** A key that every JSON file of each kind has. It identifies old files, which do not state their type. */
const IDENTIFYING_KEYS = { map: 'layers', tileset: 'tilewidth', template: 'object' } as const;

/** A map's file and the files that it refers to. The class does no I/O: callers read `missing` and call `add`. */
export class TiledFiles {
  readonly map: Fields;
  /** The map's layers, groups included, depth first. */
  readonly layers: Fields[];
  readonly #documents = new Map<string, Fields>();
  /** The same documents, keyed by kind and final URL. */
  readonly #opened = new Map<string, Fields>();
  readonly #kinds = new Map<string, Kind>();

  constructor(content: FileContent, address: string) {
    this.map = open(content, address, 'map');
    this.layers = layersIn(this.map);
    for (const tileset of this.map.records('tilesets')) this.#require(tileset, 'source', 'tileset');
    for (const layer of this.layers)
      for (const object of layer.records('objects')) this.#require(object, 'template', 'template');
  }

  /** The URLs of the files that are still needed. Adding those files may reveal more. */
  get missing(): string[] {
    return [...this.#kinds.keys()].filter((address) => !this.#documents.has(address));
  }

  /** Calls `load` for each missing file, for as many at once as possible. `load` must `add` the file. */
  async addMissing(load: (address: string) => Promise<void>): Promise<void> {
    for (let wanted = this.missing; wanted.length > 0; wanted = this.missing) await Promise.all(wanted.map(load));
  }

  /**
   * Adds a file, whose paths are relative to `finalAddress`. URLs that redirect to the same file share its document.
   */
  add(address: string, content: FileContent, finalAddress = address): void {
    const kind = this.#kinds.get(address) as Kind;
    const key = `${kind} ${finalAddress}`;
    const document = this.#opened.get(key) ?? open(content, finalAddress, kind);
    this.#opened.set(key, document);
    this.#documents.set(address, document);
    if (kind === 'template') this.#require(document.optionalRecord('tileset'), 'source', 'tileset');
  }

  /** Returns the document that a field refers to, or undefined if the field is empty. */
  referencedBy(fields: Fields, key: string): Fields | undefined {
    const path = fields.string(key, '');
    return path ? this.#documents.get(resolvePath(fields.address, path)) : undefined;
  }

  #require(fields: Fields, key: string, kind: Kind): void {
    const path = fields.string(key, '');
    if (path === '') return;
    const address = resolvePath(fields.address, path);
    if ((this.#kinds.get(address) ?? kind) !== kind) fields.throwInvalid(key, `the name of a ${kind}`);
    this.#kinds.set(address, kind);
  }
}

function open(content: FileContent, address: string, kind: Kind): Fields {
  const expected = `a Tiled ${kind}`;
  const root = readDocument(content, address, expected);
  if (root instanceof ElementFields)
    return root.tagName === kind ? reshapeTiledXml(root) : throwInvalidDocument(root, expected);
  return root.has(IDENTIFYING_KEYS[kind]) && root.has('layers') === (kind === 'map')
    ? root
    : throwInvalidDocument(root, expected);
}

function layersIn(parent: Fields): Fields[] {
  return parent.records('layers').flatMap((layer) => [layer, ...layersIn(layer)]);
}
