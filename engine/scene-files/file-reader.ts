import { FormatError, quote } from '../formats/common/format-error.js';
import { resolveUrl } from '../formats/common/paths.js';
import { escapeHintOf } from './addresses.js';
import { ParsedFile } from './parsed-file.js';
import { type NodeRecord, SCENE_LIMITS } from './scene-data.js';
import type { SceneText } from './scene-text.js';

/** The size of a file with its prefabs expanded. */
interface Extent {
  readonly items: number;
  readonly depth: number;
}

/** Reads scene files with their prefabs, each once, and checks them for cycles and against the limits. */
export class SceneFileReader {
  readonly #readText: (url: string) => Promise<SceneText>;
  readonly #files = new Map<string, Promise<ParsedFile>>();
  readonly #extents = new Map<ParsedFile, Extent>();

  constructor(readText: (url: string) => Promise<SceneText>) {
    this.#readText = readText;
  }

  /** Resolves when the file at an absolute URL can be expanded. */
  async read(url: string): Promise<ParsedFile> {
    const top = await this.#parse(url);
    const seen = new Set([top]);
    for (let level = [top], depth = 0; level.length > 0 && depth <= SCENE_LIMITS.prefabDepth; depth++) {
      await allInOrder(level.map((file) => this.#linkPrefabs(file)));
      level = [...new Set(level.flatMap((file) => [...file.prefabs.values()]))].filter((file) => !seen.has(file));
      for (const file of level) seen.add(file);
    }
    this.#measure(top, []);
    return top;
  }

  #parse(url: string): Promise<ParsedFile> {
    const known = this.#files.get(url);
    if (known) return known;
    if (this.#files.size >= SCENE_LIMITS.files)
      throw new Error(`The scene names more than the limit of ${SCENE_LIMITS.files} scene files.`);
    const file = this.#readText(url).then((text) => new ParsedFile(text));
    this.#files.set(url, file);
    return file;
  }

  async #linkPrefabs(file: ParsedFile): Promise<void> {
    const firstUses = new Map<string, NodeRecord>();
    for (const node of file.data.nodes)
      if (node.prefab && !firstUses.has(node.prefab)) firstUses.set(node.prefab, node);
    const link = async ([address, node]: [string, NodeRecord]): Promise<void> => {
      try {
        file.prefabs.set(address, await this.#parse(resolveUrl(file.address, address)));
      } catch (error) {
        if (error instanceof FormatError && error.line !== undefined && error.line > 1) throw error;
        throw file.errorInPrefabOf(
          node,
          `The prefab ${quote(address)} could not be loaded: ${reasonOf(error)}${escapeHintOf(address)}`,
          error,
        );
      }
    };
    await allInOrder([...firstUses].map(link));
  }

  #measure(file: ParsedFile, outer: readonly ParsedFile[]): Extent {
    const known = this.#extents.get(file);
    if (known) return known;
    const trail = [...outer, file];
    let [items, depth] = [0, 0];
    for (const node of file.data.nodes) {
      items += node.components.length + (node.prefab === undefined ? 1 : 0);
      if (node.prefab === undefined) continue;
      const prefab = file.prefabs.get(node.prefab);
      if (prefab && trail.includes(prefab)) {
        const names = [...trail.slice(trail.indexOf(prefab)), prefab].map(({ address }) => address.replace(/.*\//, ''));
        throw file.errorInPrefabOf(node, `The prefab ${quote(node.prefab)} contains itself: ${names.join(' > ')}.`);
      }
      const inner = prefab && outer.length < SCENE_LIMITS.prefabDepth ? this.#measure(prefab, trail) : undefined;
      if (!inner || inner.depth >= SCENE_LIMITS.prefabDepth)
        throw file.errorInPrefabOf(node, `Prefabs are nested deeper than the limit of ${SCENE_LIMITS.prefabDepth}.`);
      items += inner.items;
      depth = Math.max(depth, inner.depth + 1);
      if (items > SCENE_LIMITS.items)
        throw file.errorInPrefabOf(
          node,
          `With its prefabs, the scene has more than the limit of ${SCENE_LIMITS.items} nodes and components.`,
        );
    }
    this.#extents.set(file, { items, depth });
    return { items, depth };
  }
}

/** Like `Promise.all`, but it fails with the first error in the list, so that the error is the same on every run. */
export async function allInOrder(work: readonly Promise<unknown>[]): Promise<void> {
  for (const result of await Promise.allSettled(work)) if (result.status === 'rejected') throw result.reason;
}

/** What went wrong with a file, without its URL. */
export function reasonOf(error: unknown): string {
  if (error instanceof FormatError) return error.reason;
  return error instanceof Error ? error.message : String(error);
}
