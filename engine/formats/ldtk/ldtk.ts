import { FormatError } from '../common/format-error.js';
import type { FileContent } from '../common/text.js';
import type { LdtkData, LdtkLevelData } from './ldtk-data.js';
import { LdtkReader } from './ldtk-reader.js';

/**
 * Parses an LDtk project, from version 0.6 on. Bad data throws a `FormatError`.
 *
 * @param address The file's URL or path, used in messages and to find the files that it refers to.
 * @param readFile Returns the content of a separate level file. It is called once for each level.
 */
export function parseLdtk(
  content: FileContent,
  address = '',
  readFile?: (address: string) => FileContent | undefined,
): LdtkData {
  const reader = new LdtkReader(content, address);
  const read = new Map<LdtkLevelData, LdtkLevelData>();
  for (const [level, other] of reader.separateLevels) {
    const found = readFile?.(other);
    if (found === undefined)
      throw new FormatError(address, `It needs the file "${other}". Pass a function that gives its content.`);
    read.set(level, reader.readLevel(level, found, other));
  }
  return reader.withLevels(read);
}

/** Like `parseLdtk`, but reads the separate level files asynchronously, all at once. */
export async function parseLdtkAsync(
  content: FileContent,
  address: string,
  readFile: (address: string) => Promise<FileContent>,
): Promise<LdtkData> {
  const reader = new LdtkReader(content, address);
  const read = reader.separateLevels.map(
    async ([level, other]) => [level, reader.readLevel(level, await readFile(other), other)] as const,
  );
  return reader.withLevels(new Map(await Promise.all(read)));
}
