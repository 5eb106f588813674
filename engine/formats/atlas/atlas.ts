import { readDocument, throwInvalidDocument } from '../common/document.js';
import { readPlist } from '../common/plist.js';
import type { FileContent } from '../common/text.js';
import { ElementFields } from '../common/xml.js';
import type { AtlasData } from './atlas-data.js';
import { readJsonAtlas } from './atlas-json.js';
import { readPlistAtlas } from './atlas-plist.js';

const EXPECTED = 'an atlas (TexturePacker or Aseprite JSON, or a cocos2d plist)';

/**
 * Parses TexturePacker JSON, Aseprite JSON or a cocos2d plist, detected by content. Bad data throws a `FormatError`.
 *
 * @param address The file's URL or path, used in messages and to find its images.
 */
export function parseAtlas(content: FileContent, address = ''): AtlasData {
  const root = readDocument(content, address, EXPECTED);
  if (!(root instanceof ElementFields))
    return root.has('frames') || root.has('textures') ? readJsonAtlas(root) : throwInvalidDocument(root, EXPECTED);
  if (root.tagName !== 'plist') throwInvalidDocument(root, EXPECTED);
  const plist = readPlist(root);
  return plist.has('frames') ? readPlistAtlas(plist) : throwInvalidDocument(plist, EXPECTED);
}
