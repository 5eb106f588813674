import type { Vector2 } from '../../math/vector.js';
import type { ElementFields } from '../common/xml.js';
import type { AtlasData, AtlasFrameData } from './atlas-data.js';
import { readPage } from './atlas-parts.js';
import { numberedClips, splitNumberedName } from './numbered-clips.js';

/** Reads the XML that Starling and Sparrow define, and that Kenney's packs come with. */
export function readXmlAtlas(root: ElementFields): AtlasData {
  const elements = root.all('SubTexture');
  if (elements.length === 0 && root.children.length > 0)
    root.fail('This XML atlas has no <SubTexture> elements. Export it in the Sparrow/Starling format, or as JSON.');
  const pivots = new Map<string, Vector2>();
  const frames = elements.map((element) => readFrame(element, pivots));
  return {
    format: 'json-array',
    syntax: 'xml',
    pages: [readPage(root, 'imagePath')],
    frames,
    clips: numberedClips(frames.map(({ name }) => name)),
    slices: [],
    relatedPacks: [],
    scale: 1,
  };
}

/** `pivots` holds each clip's latest pivot in pixels, because Adobe Animate writes it only on a clip's first frame. */
function readFrame(element: ElementFields, pivots: Map<string, Vector2>): AtlasFrameData {
  const name = element.name('name');
  // Unlike in TexturePacker's JSON, the width and height are those of the area in the sheet.
  const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((key) => element.number(key, undefined, 0));
  const rotated = element.boolean('rotated');
  const size = rotated ? { width: height, height: width } : { width, height };
  const sourceSize = {
    width: element.number('frameWidth', 0, 0) || size.width,
    height: element.number('frameHeight', 0, 0) || size.height,
  };

  const clip = splitNumberedName(name)?.[0];
  const hasPivot = element.has('pivotX') || element.has('pivotY');
  const inherited = clip === undefined ? undefined : pivots.get(clip);
  const pivot = hasPivot ? { x: element.number('pivotX', 0), y: element.number('pivotY', 0) } : inherited;
  if (pivot && clip !== undefined) pivots.set(clip, pivot);
  return {
    name,
    aliases: [],
    page: 0,
    rect: { x, y, width, height },
    rotated,
    size,
    sourceSize,
    // Subtracting from 0 avoids -0.
    trim: { x: 0 - element.number('frameX', 0), y: 0 - element.number('frameY', 0) },
    pivot: pivot ? { x: pivot.x / (sourceSize.width || 1), y: pivot.y / (sourceSize.height || 1) } : null,
    duration: null,
    triangles: null,
  };
}
