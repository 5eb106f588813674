import { describe } from '../../checks/checks.js';
import type { LdtkData } from '../../formats/ldtk/ldtk-data.js';
import { findNamed } from '../../tilemap/lookup.js';
import type { LdtkReference } from './field-values.js';
import type { LdtkLevel, LevelSource } from './ldtk-level.js';
import { LdtkWorld } from './ldtk-world.js';

/** An LDtk project, as `ldtkAsset` loads it. */
export class LdtkProject {
  /** The project file's own values, such as `enums` and `backgroundColor`. Separate levels have no layers in it. */
  readonly data: LdtkData;
  /** The project's worlds. Most projects have one. */
  readonly worlds: readonly LdtkWorld[];
  /** The levels of all the worlds, in file order. */
  readonly maps: readonly LdtkLevel[];
  /** The entities whose kind has "Add to table of contents" set, even those in levels that are not loaded. */
  readonly tableOfContents: readonly (LdtkReference & { readonly type: string })[];
  readonly #byIid: ReadonlyMap<string, LdtkLevel>;

  /** @internal */
  constructor(data: LdtkData, source: LevelSource) {
    const context = { data, findLevel: (iid: string) => this.#byIid.get(iid) };
    this.data = data;
    this.worlds = data.worlds.map((world) => new LdtkWorld(world, this, context, source));
    this.maps = this.worlds.flatMap((world) => world.maps);
    this.#byIid = new Map(this.maps.map((level) => [level.iid, level]));
    this.tableOfContents = data.tableOfContents.flatMap(({ type, iid, levelIid }) => {
      const level = this.#byIid.get(levelIid);
      return level ? { type, iid, level } : [];
    });
  }

  /** The level with that iid, or the first with that name. It throws if there is none. */
  map(nameOrIid: string): LdtkLevel {
    return this.#byIid.get(nameOrIid) ?? findNamed('project.map', this.maps, nameOrIid);
  }

  /** The world with that name. It throws if there is none. */
  world(name: string): LdtkWorld {
    if (this.worlds[0].name === '' && name !== '')
      throw new RangeError(`project.world: none is named ${describe(name)}. The project has one world, worlds[0].`);
    return findNamed('project.world', this.worlds, name);
  }
}
