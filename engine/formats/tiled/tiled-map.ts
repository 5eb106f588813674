import { FormatError } from '../common/format-error.js';
import type { FileContent } from '../common/text.js';
import type { TiledMapData } from './tiled-data.js';
import { TiledFiles } from './tiled-files.js';
import { TiledReader } from './tiled-reader.js';

/**
 * Reads a Tiled map in XML or JSON, whichever the content is. Throws a `FormatError`.
 *
 * @param address Where the file came from, for messages and for finding the files that it names.
 * @param readFile Gives the content of an external tileset or template. It is asked once for each.
 */
export function parseTiledMap(
  content: FileContent,
  address = '',
  readFile?: (address: string) => FileContent | undefined,
): TiledMapData {
  const files = new TiledFiles(content, address);
  for (let wanted = files.missing; wanted.length > 0; wanted = files.missing) {
    for (const other of wanted) {
      const found = readFile?.(other);
      if (found === undefined)
        throw new FormatError(address, `It needs the file "${other}". Pass a function that gives its content.`);
      files.add(other, found);
    }
  }
  return new TiledReader(files).read();
}

/** As `parseTiledMap`, for files that take time to get. It asks for as many at once as it can. */
export async function parseTiledMapAsync(
  content: FileContent,
  address: string,
  readFile: (address: string) => Promise<FileContent>,
): Promise<TiledMapData> {
  const files = new TiledFiles(content, address);
  await files.addMissing(async (other) => files.add(other, await readFile(other)));
  return new TiledReader(files).read();
}
