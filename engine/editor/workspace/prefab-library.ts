import { FormatError, quote } from '../../formats/common/format-error.js';
import { resolveUrl } from '../../formats/common/paths.js';
import { reasonOf, SceneFileReader } from '../../scene-files/file-reader.js';
import { ParsedFile } from '../../scene-files/parsed-file.js';
import type { ExpandedNode, NodeRecord } from '../../scene-files/scene-data.js';
import { SceneText } from '../../scene-files/scene-text.js';
import type { EditorContext } from '../core/editor-context.js';
import type { ProjectFiles } from '../core/project-files.js';
import { describeError, pathOfUrl } from './project-paths.js';

/** A prefab's nodes, or why it has none. */
export interface PrefabResult {
  readonly nodes?: readonly ExpandedNode[];
  readonly error?: unknown;
  /** Whether the prefab is the scene that uses it, or contains that scene. */
  readonly isCyclic?: boolean;
}

/** Rejects if there is no such file. */
export async function readSavedText(files: ProjectFiles, path: string): Promise<string> {
  const file = await files.read(path);
  if (!file) throw new Error('there is no such file.');
  return file.text;
}

class CycleError extends Error {}

export const prefabsIn = (nodes: readonly NodeRecord[]): string[] => [
  ...new Set(nodes.flatMap(({ prefab }) => prefab ?? [])),
];

/** The prefabs of one scene as they are saved, by their addresses in that scene. */
export class PrefabLibrary {
  readonly #context: EditorContext;
  readonly #url: string;
  readonly #results = new Map<string, PrefabResult>();
  /** Every file that was asked for, prefabs within prefabs and missing ones included. */
  readonly #paths = new Set<string>();
  /** The last message about each prefab, so that a reload does not repeat it. */
  readonly #reported = new Map<string, string>();

  constructor(context: EditorContext, url: string) {
    this.#context = context;
    this.#url = url;
  }

  get addresses(): string[] {
    return [...this.#results.keys()];
  }

  get(address: string): PrefabResult | undefined {
    return this.#results.get(address);
  }

  dependsOn(path: string): boolean {
    return this.#paths.has(path);
  }

  /** Reads prefabs anew. It never rejects. */
  async load(addresses: readonly string[]): Promise<void> {
    const reader = new SceneFileReader((url) => this.#read(url));
    const loadOne = async (address: string): Promise<void> => {
      try {
        const file = await reader.read(resolveUrl(this.#url, address));
        this.#results.set(address, { nodes: file.expandedFor(this.#url) });
        this.#reported.delete(address);
      } catch (error) {
        const isCyclic = error instanceof CycleError || (error as Error | undefined)?.cause instanceof CycleError;
        this.#results.set(address, { error, isCyclic });
      }
    };
    await Promise.all(addresses.map(loadOne));
  }

  /** Why a prefab has not loaded. A fault inside a file comes with its path and line. */
  explain(address: string): string {
    const { error } = this.#results.get(address) ?? {};
    const reason = error instanceof FormatError ? describeError(this.#context.files.url, error) : reasonOf(error);
    return `The prefab ${quote(address)} could not be loaded: ${reason}`;
  }

  /** Puts the prefabs that the scene uses and that have failed in the console. `textOf` gives the scene's text. */
  report(textOf: () => string): void {
    const failed = this.addresses.filter(
      (address) => !this.get(address)?.nodes && this.#reported.get(address) !== this.explain(address),
    );
    if (failed.length === 0) return;
    const file = new ParsedFile(new SceneText(textOf(), this.#url));
    for (const address of failed) {
      const node = file.data.nodes.find(({ prefab }) => prefab === address);
      if (!node) continue;
      this.#reported.set(address, this.explain(address));
      const error = file.errorInPrefabOf(node, this.explain(address));
      this.#context.log.add('error', describeError(this.#context.files.url, error));
    }
  }

  async #read(url: string): Promise<SceneText> {
    const { files } = this.#context;
    const path = pathOfUrl(files.url, url);
    if (path === undefined) throw new Error("it is outside the project's folder.");
    if (path === pathOfUrl(files.url, this.#url)) throw new CycleError('the open scene would contain itself.');
    this.#paths.add(path);
    return new SceneText(await readSavedText(files, path), url);
  }
}
