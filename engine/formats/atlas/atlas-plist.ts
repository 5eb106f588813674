import { type Fields, parseNumber } from '../common/fields.js';
import type { AtlasData, AtlasFrameData } from './atlas-data.js';
import { placeInSheet, readPage, readTriangles } from './atlas-parts.js';

const FORMATS = ['plist-0', 'plist-1', 'plist-2', 'plist-3'] as const;

/** `area` is x, y and the upright size. `offset` runs from the original's centre to the sprite's centre, with y up. */
interface Geometry {
  readonly area: number[];
  readonly rotated: boolean;
  readonly offset: number[];
  readonly source: number[];
}

export function readPlistAtlas(plist: Fields): AtlasData {
  const metadata = plist.optionalRecord('metadata');
  const format = metadata.integer('format', 0, 0, 3);
  const frames = plist.record('frames').entries();
  return {
    format: FORMATS[format],
    pages: [readPage(metadata, 'textureFileName')],
    frames: frames.map(([name, frame]) => readFrame(name, frame, format)),
    clips: [],
    slices: [],
    relatedPacks: [],
    scale: 1,
  };
}

function readFrame(name: string, frame: Fields, format: number): AtlasFrameData {
  const { area, rotated, offset, source } = readGeometry(frame, format);
  if (area.some((number) => number < 0)) frame.fail('A frame cannot have a negative position or size.');
  const [x, y, width, height] = area;
  // Old exporters wrote negative original sizes, or none.
  const sourceSize = { width: Math.abs(source[0]) || width, height: Math.abs(source[1]) || height };
  const anchor = frame.has('anchor') ? readBraces(frame, 'anchor', 2) : null;
  return {
    name: name.normalize(),
    aliases: frame.strings('aliases').map((alias) => alias.normalize()),
    page: 0,
    ...placeInSheet({ x, y }, { width, height }, rotated),
    sourceSize,
    trim: { x: (sourceSize.width - width) / 2 + offset[0], y: (sourceSize.height - height) / 2 - offset[1] },
    pivot: anchor && { x: anchor[0], y: 1 - anchor[1] },
    duration: null,
    triangles: readTriangles(frame, (key) => frame.string(key).split(/\s+/).filter(Boolean).map(parseNumber)),
  };
}

function readGeometry(frame: Fields, format: number): Geometry {
  const pair = (key: string): number[] => (frame.has(key) ? readBraces(frame, key, 2) : [0, 0]);
  if (format === 0) {
    return {
      area: ['x', 'y', 'width', 'height'].map((key) => frame.number(key)),
      rotated: false,
      offset: [frame.number('offsetX', 0), frame.number('offsetY', 0)],
      source: [frame.number('originalWidth', 0), frame.number('originalHeight', 0)],
    };
  }
  if (format < 3) {
    const rotated = format === 2 && frame.boolean('rotated');
    return { area: readBraces(frame, 'frame', 4), rotated, offset: pair('offset'), source: pair('sourceSize') };
  }
  return {
    // Exporters disagree on the size in a rotated frame's textureRect.
    area: [...readBraces(frame, 'textureRect', 4).slice(0, 2), ...readBraces(frame, 'spriteSize', 2)],
    rotated: frame.boolean('textureRotated'),
    offset: pair('spriteOffset'),
    source: pair('spriteSourceSize'),
  };
}

function readBraces(frame: Fields, key: string, count: 2 | 4): number[] {
  const numbers = frame.string(key).replace(/[{}]/g, '').split(',', 5).map(parseNumber);
  if (numbers.length === count && numbers.every(Number.isFinite)) return numbers;
  return frame.throwInvalid(key, count === 2 ? 'like {1, 2}' : 'like {{1, 2}, {3, 4}}');
}
