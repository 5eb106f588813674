import { Fields } from '../common/fields.js';
import { describeUnparsed } from '../common/file-kinds.js';
import { FormatError, quote } from '../common/format-error.js';
import { readJson } from '../common/json.js';
import { describeText } from '../common/sniff.js';
import { decodeLines, type FileContent } from '../common/text.js';
import type { LdtkData, LdtkLevelData, LdtkWorldData } from './ldtk-data.js';
import { LdtkDefinitions } from './ldtk-definitions.js';
import { readReference } from './ldtk-fields.js';
import { checkCellCount, readLevel } from './ldtk-levels.js';
import { readColor, requireRecords } from './ldtk-values.js';

/** Reads a project's file, and then any of its separate levels. The class does no I/O. */
export class LdtkReader {
  /** The project, in which separate levels have no layers. */
  readonly data: LdtkData;
  readonly #definitions: LdtkDefinitions;

  constructor(content: FileContent, address: string) {
    const project = open(content, address, 'an LDtk project', 'jsonVersion');
    const version = project.string('jsonVersion');
    if (/^0\.[0-5](\.|$)/.test(version))
      project.fail(
        `It is from LDtk ${version}, and the oldest that is read is 0.6. Save it with a later LDtk.`,
        'jsonVersion',
      );
    const definitions = (this.#definitions = new LdtkDefinitions(project));
    const listed = project.records('worlds');
    const worlds = listed.length > 0 ? listed : [project];
    checkCellCount(worlds.flatMap((world) => requireRecords(world, 'levels')));
    this.data = {
      version,
      gridSize: definitions.gridSize,
      backgroundColor: readColor(project, 'bgColor', 0x40465b),
      tilesets: [...definitions.tilesets.values()],
      enums: definitions.enums,
      worlds: worlds.map((world) => ({
        name: world === project ? '' : world.name('identifier'),
        iid: world.string(world === project ? 'dummyWorldIid' : 'iid', ''),
        layout: world.choice('worldLayout', ['Free', 'GridVania', 'LinearHorizontal', 'LinearVertical']),
        levels: world.records('levels').map((level) => readLevel(level, definitions)),
      })),
      tableOfContents: project.records('toc').flatMap(readContentsEntry),
    };
  }

  /** Reads the separate file of one of the project's levels. */
  readLevel(summary: LdtkLevelData, content: FileContent, address: string): LdtkLevelData {
    const root = open(content, address, 'an LDtk level', 'layerInstances');
    checkCellCount([root]);
    const level = readLevel(root, this.#definitions);
    if (level.iid !== summary.iid || level.width !== summary.width || level.height !== summary.height)
      root.fail(
        `It is not the level ${quote(summary.name)} that the project describes. Save the project again in LDtk.`,
      );
    // The project decides where a level lies, since it describes all of the levels at one time.
    return { ...summary, fields: level.fields, layers: level.layers };
  }

  /** The levels that have a file of their own, each with that file's URL. */
  get separateLevels(): [level: LdtkLevelData, address: string][] {
    return this.data.worlds.flatMap(({ levels }) =>
      levels.flatMap((level): [LdtkLevelData, string][] => (level.address === null ? [] : [[level, level.address]])),
    );
  }

  /** The project with the separate levels that have been read. */
  withLevels(read: ReadonlyMap<LdtkLevelData, LdtkLevelData>): LdtkData {
    const fill = (world: LdtkWorldData): LdtkWorldData => ({
      ...world,
      levels: world.levels.map((level) => read.get(level) ?? level),
    });
    return { ...this.data, worlds: this.data.worlds.map(fill) };
  }
}

/** LDtk writes only JSON, so this leaves the XML parser out of a bundle. Every file of the kind has `key`. */
function open(content: FileContent, address: string, expected: string, key: string): Fields {
  const text = decodeLines(content, address);
  const root = describeText(text) === 'JSON' ? readJson(text, address) : null;
  if (root instanceof Fields && root.has(key)) return root;
  throw new FormatError(address, `Expected ${expected}, but this is ${describeUnparsed(text)}.`, 1);
}

function readContentsEntry(entry: Fields): LdtkData['tableOfContents'] {
  const type = entry.name('identifier');
  // Before LDtk 1.5, an entry listed only references.
  const detailed = entry.records('instancesData').map((instance) => instance.record('iids'));
  return (detailed.length > 0 ? detailed : entry.records('instances')).map((each) => ({
    type,
    ...readReference(each),
  }));
}
