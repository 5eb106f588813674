import { FormatError } from '../common/format-error.js';
import type { FileContent } from '../common/text.js';
import type { TiledMapData } from './tiled-data.js';
import { TiledFiles } from './tiled-files.js';
import { TiledReader } from './tiled-reader.js';

/**
 * Parses a Tiled map in XML or JSON, detected by content. Bad data throws a `FormatError`.
 *
 * @param address The file's URL or path, used in messages and to find the files that it refers to.
 * @param readFile Returns the content of an external tileset or template. It is called once for each file.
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

/** Like `parseTiledMap`, but reads the external files asynchronously, as many at once as possible. */
export async function parseTiledMapAsync(
  content: FileContent,
  address: string,
  readFile: (address: string) => Promise<FileContent>,
): Promise<TiledMapData> {
  const files = new TiledFiles(content, address);
  await files.addMissing(async (other) => files.add(other, await readFile(other)));
  return new TiledReader(files).read();
}
