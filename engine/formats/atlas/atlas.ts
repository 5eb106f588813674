import { readDocument, throwInvalidDocument } from '../common/document.js';
import { readPlist } from '../common/plist.js';
import type { FileContent } from '../common/text.js';
import { Tag } from '../common/xml.js';
import type { AtlasData } from './atlas-data.js';
import { readJsonAtlas } from './atlas-json.js';
import { readPlistAtlas } from './atlas-plist.js';

const WANTED = 'an atlas (TexturePacker or Aseprite JSON, or a cocos2d plist)';

/**
 * Reads TexturePacker JSON, Aseprite JSON or a cocos2d plist, whichever the content is. Throws a `FormatError`.
 *
 * @param address Where the file came from, for messages and for finding its images.
 */
export function parseAtlas(content: FileContent, address = ''): AtlasData {
  const root = readDocument(content, address, WANTED);
  if (!(root instanceof Tag))
    return root.has('frames') || root.has('textures') ? readJsonAtlas(root) : throwInvalidDocument(root, WANTED);
  if (root.tagName !== 'plist') throwInvalidDocument(root, WANTED);
  const plist = readPlist(root);
  return plist.has('frames') ? readPlistAtlas(plist) : throwInvalidDocument(plist, WANTED);
}
