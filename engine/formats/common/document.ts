import { ElementFields } from './element-fields.js';
import { Fields } from './fields.js';
import { FormatError, quote } from './format-error.js';
import { readJson } from './json.js';
import { describeText } from './sniff.js';
import { decodeLines, type FileContent } from './text.js';
import { readXml } from './xml.js';

const XML_ROOTS = new Map([
  ['map', 'a Tiled map'],
  ['tileset', 'a Tiled tileset'],
  ['template', 'a Tiled template'],
  ['font', 'a BMFont'],
  ['plist', 'a plist'],
  ['TextureAtlas', 'an XML atlas. Load it with atlasAsset'],
  ['particleEmitterConfig', 'a .pex emitter, which is not supported. Export it as a cocos2d plist'],
  ['data', 'a TexturePacker project. Publish the sprite sheet, and load its data file'],
]);

/**
 * Parses a file into its root: an `ElementFields` for XML, or the fields of a JSON object. `expected` describes the
 * file for messages, such as "an atlas".
 */
export function readDocument(content: FileContent, address: string, expected: string): Fields {
  const text = decodeLines(content, address);
  const kind = describeText(text);
  const root = kind === 'XML' ? readXml(text, address) : kind === 'JSON' ? readJson(text, address) : null;
  if (root instanceof Fields) return root;
  throw new FormatError(address, `Expected ${expected}, but this is ${root ? 'a JSON array' : kind}.`, 1);
}

/** Throws an error that says the document is of the wrong kind, and names its kind if possible. */
export function throwInvalidDocument(root: Fields, expected: string): never {
  return root.fail(`Expected ${expected}, but this is ${describeDocument(root)}.`);
}

function describeDocument(root: Fields): string {
  if (root instanceof ElementFields)
    return XML_ROOTS.get(root.tagName) ?? `XML whose root is <${root.tagName.slice(0, 60)}>`;
  if (root.has('frames') || root.has('textures')) return 'an atlas';
  if (root.has('jsonVersion')) return 'an LDtk project. Load it with ldtkAsset';
  if (root.has('layerInstances')) return 'one level of an LDtk project. Load the .ldtk file with ldtkAsset';
  if (root.has('maxParticles')) return 'a particle emitter';
  if (root.has('layers') && root.has('tilewidth')) return 'a Tiled map';
  if (root.has('tilewidth')) return 'a Tiled tileset';
  if (root.get('type') === 'template') return 'a Tiled template';
  if (root.get('type') === 'world') return 'a Tiled world. Load it with tileWorldAsset';
  if (root.has('distanceField') || (root.has('atlas') && root.has('glyphs')))
    return 'a distance-field font. Load it with distanceFieldFontAsset';
  if (root.has('chars')) return 'a BMFont. Load it with bitmapFontAsset';
  return `other data, whose keys are: ${[...root.values.keys()].slice(0, 4).map(quote).join(', ') || 'none'}`;
}
