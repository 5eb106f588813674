import type { Fields } from '../common/fields.js';
import { ElementFields } from '../common/xml.js';
import { blocksOf, checkCellCount, GID_MASK, readChunk } from './tiled-cells.js';
import type { TiledLayerData, TiledMapData, TiledObjectData, TilesetData } from './tiled-data.js';
import type { TiledFiles } from './tiled-files.js';
import { readObject } from './tiled-objects.js';
import { readTileset } from './tiled-tileset.js';
import { readColor, readImage, readProperties } from './tiled-values.js';

/** The number of gids reserved for each tileset that only templates use. They come from the top of the gid range. */
const RESERVED_GIDS = 1 << 20;

/** Builds a map's data from its files, once all of them have been added. */
export class TiledReader {
  readonly #tilesets: TilesetData[] = [];
  readonly #firstGids = new Map<Fields, number>();
  readonly #templates = new Map<Fields, TiledObjectData>();
  readonly #images = new Set<string | undefined>();
  readonly #infinite: boolean;
  #reservedGid = GID_MASK + 1;

  constructor(private readonly files: TiledFiles) {
    this.#infinite = files.map.boolean('infinite');
  }

  read(): TiledMapData {
    const { map, layers } = this.files;
    if (map.get('orientation') === 'oblique')
      map.fail('Oblique maps are not supported. Make the map orthogonal, and skew its node.', 'orientation');
    checkCellCount(
      layers.flatMap((layer) => (layer.get('type') === 'tilelayer' ? blocksOf(layer, this.#infinite) : [])),
    );
    for (const entry of map.records('tilesets'))
      this.#addTileset(entry, entry.integer('firstgid', undefined, 1, GID_MASK), false);
    return {
      format: map instanceof ElementFields ? 'tmx' : 'json',
      type: map.name('class', ''),
      orientation: map.choice('orientation', ['orthogonal', 'isometric', 'staggered', 'hexagonal']),
      renderOrder: map.choice('renderorder', ['right-down', 'right-up', 'left-down', 'left-up']),
      columns: map.integer('width'),
      rows: map.integer('height'),
      tileWidth: map.integer('tilewidth', undefined, 1),
      tileHeight: map.integer('tileheight', undefined, 1),
      infinite: this.#infinite,
      staggerAxis: map.choice('staggeraxis', ['y', 'x']),
      staggerIndex: map.choice('staggerindex', ['odd', 'even']),
      hexSideLength: map.integer('hexsidelength', 0),
      parallaxOrigin: { x: map.number('parallaxoriginx', 0), y: map.number('parallaxoriginy', 0) },
      backgroundColor: readColor(map, 'backgroundcolor')?.color ?? null,
      properties: readProperties(map),
      // Reading the layers adds tilesets and images, so the layers come first.
      layers: this.#readLayers(map),
      tilesets: this.#tilesets.sort((first, second) => first.firstGid - second.firstGid),
      images: [...this.#images].filter((address) => address !== undefined),
    };
  }

  #addTileset(entry: Fields, firstGid: number, fromTemplate: boolean): void {
    const document = this.files.referencedBy(entry, 'source') ?? entry;
    const content = readTileset(document);
    for (const { image } of [content, ...content.tiles.values()]) this.#images.add(image?.address);
    this.#firstGids.set(document, firstGid);
    this.#tilesets.push({ ...content, firstGid, source: entry.string('source', '') || null, fromTemplate });
  }

  #readLayers(parent: Fields): TiledLayerData[] {
    return parent.records('layers').map((layer): TiledLayerData => {
      const tint = readColor(layer, 'tintcolor');
      const common = {
        id: layer.integer('id', 0),
        name: layer.name('name', ''),
        type: layer.name('class', ''),
        visible: layer.boolean('visible', true),
        opacity: Math.min(1, layer.number('opacity', 1, 0)),
        tint: tint?.color ?? 0xffffff,
        tintOpacity: tint?.opacity ?? 1,
        blendMode: layer.choice('mode', ['normal', 'add', 'multiply', 'screen']),
        offset: { x: layer.number('offsetx', 0), y: layer.number('offsety', 0) },
        parallax: { x: layer.number('parallaxx', 1), y: layer.number('parallaxy', 1) },
        properties: readProperties(layer),
      };
      switch (layer.choice('type', ['tilelayer', 'objectgroup', 'imagelayer', 'group'])) {
        case 'tilelayer':
          if (!layer.has('type')) layer.throwInvalid('type', 'the kind of the layer');
          return {
            ...common,
            kind: 'tile',
            chunks: blocksOf(layer, this.#infinite).map((block) => readChunk(layer, block)),
          };
        case 'objectgroup': {
          const objects = layer.records('objects').map((object) => readObject(object, this.#templateOf(object)));
          return { ...common, kind: 'object', drawOrder: layer.choice('draworder', ['topdown', 'index']), objects };
        }
        case 'imagelayer': {
          const image = readImage(layer);
          this.#images.add(image?.address);
          // Before Tiled 0.15, an image layer had a position in place of an offset.
          const offset = { x: common.offset.x || layer.number('x', 0), y: common.offset.y || layer.number('y', 0) };
          return {
            ...common,
            offset,
            kind: 'image',
            image,
            repeatX: layer.boolean('repeatx'),
            repeatY: layer.boolean('repeaty'),
          };
        }
        default:
          return { ...common, kind: 'group', layers: this.#readLayers(layer) };
      }
    });
  }

  #templateOf(object: Fields): TiledObjectData | undefined {
    const file = this.files.referencedBy(object, 'template');
    if (file && !this.#templates.has(file)) {
      const template = readObject(file.record('object'));
      this.#templates.set(file, template.gid ? { ...template, gid: this.#remapGid(template.gid, file) } : template);
    }
    return file && this.#templates.get(file);
  }

  /** Converts a template's gid to the map's numbering. The template has its own tileset, which the map may not list. */
  #remapGid(gid: number, template: Fields): number {
    const entry = template.record('tileset');
    const document = this.files.referencedBy(entry, 'source') ?? entry;
    if (!this.#firstGids.has(document)) {
      this.#reservedGid -= RESERVED_GIDS;
      if (this.#reservedGid < RESERVED_GIDS) entry.fail('Templates bring in too many tilesets. Add them to the map.');
      this.#addTileset(entry, this.#reservedGid, true);
    }
    return gid - entry.integer('firstgid', 1, 1, gid & GID_MASK) + (this.#firstGids.get(document) as number);
  }
}
