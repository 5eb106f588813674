import { readDocument, throwInvalidDocument } from '../common/document.js';
import { readPlist } from '../common/plist.js';
import { isGdxAtlas } from '../common/sniff.js';
import { decodeLines, type FileContent } from '../common/text.js';
import { ElementFields } from '../common/xml.js';
import type { AtlasData } from './atlas-data.js';
import { readGdxAtlas } from './atlas-gdx.js';
import { readJsonAtlas } from './atlas-json.js';
import { readPlistAtlas } from './atlas-plist.js';
import { readXmlAtlas } from './atlas-xml.js';

const EXPECTED = 'an atlas (TexturePacker or Aseprite JSON, a cocos2d plist, Starling XML or libGDX text)';

/**
 * Parses TexturePacker or Aseprite JSON, a cocos2d plist, Starling XML or a libGDX or Spine atlas, detected by content.
 * Bad data throws a `FormatError`.
 *
 * @param address The file's URL or path, used in messages and to find its images.
 */
export function parseAtlas(content: FileContent, address = ''): AtlasData {
  const text = decodeLines(content, address);
  if (isGdxAtlas(text)) return readGdxAtlas(text, address);
  const root = readDocument(text, address, EXPECTED);
  if (!(root instanceof ElementFields))
    return root.has('frames') || root.has('textures') ? readJsonAtlas(root) : throwInvalidDocument(root, EXPECTED);
  if (root.tagName === 'TextureAtlas') return readXmlAtlas(root);
  if (root.tagName !== 'plist') throwInvalidDocument(root, EXPECTED);
  const plist = readPlist(root);
  return plist.has('frames') ? readPlistAtlas(plist) : throwInvalidDocument(plist, EXPECTED);
}
