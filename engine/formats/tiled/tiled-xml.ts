import { Fields } from '../common/fields.js';
import type { ElementFields } from '../common/xml.js';

// This file converts Tiled's XML to the shape of its JSON, so that one reader serves both.

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
]);

/** Adds an element's children to its fields, under their JSON names. Returns the element. */
export function reshapeTiledXml(tag: ElementFields): ElementFields {
  for (const child of tag.children) {
    const { tagName } = reshapeTiledXml(child);
    const layerType = LAYER_TYPES.get(tagName);
    if (tag.tagName === 'template' || (tag.tagName === 'tile' && layerType)) tag.set(tagName, child);
    else if (layerType) append(tag, 'layers', child.set('type', layerType));
    else if (tagName === 'tileset' || tagName === 'object') append(tag, `${tagName}s`, child);
    else if (tagName === 'tile' && tag.tagName === 'tileset') append(tag, 'tiles', child);
    else mergeChild(tag, child);
  }
  return tag;
}

function mergeChild(tag: ElementFields, child: ElementFields): void {
  const { tagName, line } = child;
  switch (tagName) {
    case 'properties':
      tag.set(tag.tagName === 'property' || tag.tagName === 'item' ? 'value' : 'properties', child.all('property'));
      break;
    case 'property':
    case 'item':
      // A string with line breaks is stored as the element's text.
      if (!child.has('value') && child.children.length === 0) child.set('value', child.text);
      if (tagName === 'item') append(tag, 'value', child);
      break;
    case 'data':
      if (tag.tagName === 'image')
        tag.set('source', `data:image/${tag.string('format', 'png')};base64,${child.text.replace(/\s/g, '')}`);
      else mergeCells(tag, child);
      break;
    case 'image':
      tag.set('image', child.get('source'), line).set('transparentcolor', child.get('trans'), line);
      break;
    case 'animation':
      tag.set(tagName, child.all('frame'));
      break;
    case 'polygon':
    case 'polyline':
      tag.set(tagName, readPoints(child));
      break;
    case 'text':
      tag.set(tagName, child.set('text', child.text));
      break;
    case 'ellipse':
    case 'capsule':
    case 'point':
      tag.set(tagName, true);
      break;
    case 'tileoffset':
      tag.set(tagName, child);
  }
}

function mergeCells(layer: ElementFields, data: ElementFields): void {
  const cellsOf = (tag: ElementFields): string | ElementFields[] => (data.has('encoding') ? tag.text : tag.all('tile'));
  const chunks = data.all('chunk').map((chunk) => chunk.set('data', cellsOf(chunk)));
  layer.set('encoding', data.get('encoding'), data.line).set('compression', data.get('compression'), data.line);
  if (chunks.length > 0) layer.set('chunks', chunks);
  else layer.set('data', cellsOf(data), data.line);
}

function readPoints(tag: ElementFields): Fields[] {
  const pairs = tag.string('points', '').split(/\s+/).filter(Boolean);
  return pairs.map((pair) => {
    const [x, y = null] = pair.split(',');
    return new Fields(tag.address, tag.line).set('x', x).set('y', y);
  });
}

function append(tag: ElementFields, key: string, item: ElementFields): void {
  const items = tag.get(key);
  if (Array.isArray(items)) items.push(item);
  else tag.set(key, [item]);
}
