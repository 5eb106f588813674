// Tells the kinds of file apart that share an ending such as ".json".

import { parseAtlas } from '../../formats/atlas/atlas.js';
import { skipProlog } from '../../formats/common/prolog.js';
import { isGdxAtlas } from '../../formats/common/sniff.js';
import { FORMAT, SCENE_TYPE } from '../../scene-files/scene-data.js';
import { isJsonList, isJsonObject, type Json } from '../../schema/json.js';

/** The types of asset that `typeOfContent` can recognise. */
export const RECOGNISED_TYPES: ReadonlySet<string> = new Set([
  SCENE_TYPE,
  'atlas',
  'tileMap',
  'tileWorld',
  'ldtk',
  'particles',
  'bitmapFont',
  'distanceFieldFont',
]);

/** Whether a file's name says too little, so that its content must be read. */
export const isAmbiguous = (path: string): boolean => /(?<!\.scene)\.(json|xml|plist|fnt)$/i.test(path);

/** The type of the asset schema for a text, or undefined if it has none of the engine's formats. */
export function typeOfContent(text: string): string | undefined {
  const start = text.trimStart();
  if (start.startsWith('<')) return typeOfXml(start);
  if (start.startsWith('{')) return typeOfJson(start);
  if (/^(BMF|info\s|common\s)/.test(start)) return typeOfFont(start);
  return isGdxAtlas(start) ? 'atlas' : undefined;
}

/** The names of an atlas's frames, or undefined if only loading the atlas can tell them all. */
export function frameNamesOf(text: string): string[] | undefined {
  try {
    const { frames, relatedPacks } = parseAtlas(text);
    return relatedPacks.length > 0 ? undefined : [...new Set(frames.map(({ name }) => name))];
  } catch {
    return undefined;
  }
}

const typeOfFont = (text: string): string => (/\bdistanceField\b/.test(text) ? 'distanceFieldFont' : 'bitmapFont');

function typeOfXml(text: string): string | undefined {
  const root = /<([\w:.-]+)/.exec(skipProlog(text))?.[1];
  if (root === 'TextureAtlas') return 'atlas';
  if (root === 'map') return /\btilewidth\s*=/.test(text) ? 'tileMap' : undefined;
  if (root === 'font') return /<common\b/.test(text) ? typeOfFont(text) : undefined;
  if (root !== 'plist') return undefined;
  if (text.includes('<key>maxParticles</key>')) return 'particles';
  return /<key>frames<\/key>\s*<dict/.test(text) ? 'atlas' : undefined;
}

function typeOfJson(text: string): string | undefined {
  let root: Record<string, Json | undefined>;
  try {
    root = JSON.parse(text);
  } catch {
    return undefined;
  }
  const holds = (list: Json | undefined, key: string): boolean =>
    (isJsonList(list) || isJsonObject(list)) &&
    Object.values(list).some((each) => isJsonObject(each) && Object.hasOwn(each, key));
  if (root.format === FORMAT) return SCENE_TYPE;
  if (holds(root.frames, 'frame') || holds(root.textures, 'frames')) return 'atlas';
  if (root.tilewidth !== undefined && root.layers) return 'tileMap';
  if (root.type === 'world') return 'tileWorld';
  if (root.jsonVersion && root.defs) return 'ldtk';
  if (root.maxParticles !== undefined && root.particleLifespan !== undefined) return 'particles';
  if (root.atlas && root.glyphs) return 'distanceFieldFont';
  return root.chars && root.common ? typeOfFont(text) : undefined;
}
