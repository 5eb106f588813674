// Names a file that was given to the wrong reader, and the asset that reads it.

import { quote } from './format-error.js';
import { skipProlog } from './prolog.js';
import { describeText } from './sniff.js';

const TILED_MAP = 'a Tiled map. Load it with tileMapAsset';
const TILED_TILESET = 'a Tiled tileset. Load a map that uses it with tileMapAsset';
const BITMAP_FONT = 'a BMFont. Load it with bitmapFontAsset';

const XML_ROOTS = /* @__PURE__ */ new Map([
  ['map', TILED_MAP],
  ['tileset', TILED_TILESET],
  ['template', 'a Tiled template'],
  ['font', BITMAP_FONT],
  ['plist', 'a plist'],
  ['TextureAtlas', 'an XML atlas. Load it with atlasAsset'],
  ['particleEmitterConfig', 'a .pex emitter, which is not supported. Export it as a cocos2d plist'],
  ['data', 'a TexturePacker project. Publish the sprite sheet, and load its data file'],
]);

/** Describes an XML file by the name of its root element. */
export function describeXml(root: string): string {
  return XML_ROOTS.get(root) ?? `XML whose root is <${root.slice(0, 60)}>`;
}

/** Describes a JSON file or a plist by the members of its root. */
export function describeRecord(root: ReadonlyMap<string, unknown>): string {
  if (root.has('frames') || root.has('textures')) return 'an atlas. Load it with atlasAsset';
  if (root.has('jsonVersion')) return 'an LDtk project. Load it with ldtkAsset';
  if (root.get('layerInstances')) return 'one level of an LDtk project. Load the .ldtk file with ldtkAsset';
  if (root.has('neighbourLevels')) return 'a "super simple export" from LDtk. Load the .ldtk file with ldtkAsset';
  if (root.has('skeleton') && root.has('bones'))
    return 'a Spine skeleton, which is not supported. Load its .atlas file with atlasAsset';
  if (root.has('maxParticles')) return 'a particle emitter. Load it with particlesAsset';
  if (root.has('tilewidth')) return root.has('layers') ? TILED_MAP : TILED_TILESET;
  if (root.get('type') === 'template') return 'a Tiled template';
  if (root.get('type') === 'world') return 'a Tiled world. Load it with tileWorldAsset';
  if (root.has('distanceField') || (root.has('atlas') && root.has('glyphs')))
    return 'a distance-field font. Load it with distanceFieldFontAsset';
  if (root.has('chars')) return BITMAP_FONT;
  return `other data, whose keys are: ${[...root.keys()].slice(0, 4).map(quote).join(', ') || 'none'}`;
}

/** Describes a text that has not been parsed, for a reader whose bundle holds no XML or JSON parser. */
export function describeUnparsed(text: string): string {
  const kind = describeText(text);
  if (kind === 'a BMFont') return BITMAP_FONT;
  if (kind === 'XML') {
    const root = /<([a-z_][\w:.-]*)/i.exec(skipProlog(text));
    return root ? describeXml(root[1]) : kind;
  }
  if (kind !== 'JSON') return kind;
  try {
    const root: object = JSON.parse(text);
    return Array.isArray(root) ? 'a JSON array' : describeRecord(new Map(Object.entries(root)));
  } catch {
    return kind;
  }
}
