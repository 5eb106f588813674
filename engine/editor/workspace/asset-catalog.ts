import { Semaphore } from '../../assets/semaphore.js';
import { Subscribers } from '../../events/subscribers.js';
import type { AssetSchema } from '../../schema/asset-schema.js';
import type { EditorContext } from '../core/editor-context.js';
import { Observable } from '../core/observable.js';
import { frameNamesOf, isAmbiguous, RECOGNISED_TYPES, typeOfContent } from './file-content.js';
import type { Workspace } from './workspace.js';

/** The catalog reads this many files at once, which leaves connections free for the viewport and for saving. */
const MAX_READS = 4;

/** A file that some asset schema takes. The object is replaced when the file changes. */
export interface AssetFile {
  readonly path: string;
  /** The schemas that take the file, the most specific first. */
  readonly schemas: readonly AssetSchema[];
  /** The names of an atlas's frames, where its text alone tells them. */
  readonly frames?: readonly string[];
  /** How many times the file has changed since the editor started. */
  readonly revision: number;
}

/** The project's files that a scene can use. It reads nothing until it is first asked. */
export class AssetCatalog {
  /** Tells that `files` has changed. */
  readonly changes = new Subscribers<void>();
  /** Counts the changes to the project's files. */
  readonly revision = new Observable(0);
  readonly #context: EditorContext;
  readonly #workspace: Workspace;
  readonly #reads = new Semaphore(MAX_READS);
  readonly #lookups = new Map<string, Promise<AssetFile | undefined>>();
  readonly #known = new Map<string, AssetFile>();
  readonly #revisions = new Map<string, number>();
  #files: readonly AssetFile[] | undefined;
  #isListed = false;

  constructor(context: EditorContext, workspace: Workspace) {
    this.#context = context;
    this.#workspace = workspace;
    workspace.paths.changes.add(() => this.#refresh());
    workspace.fileChanges.add((paths) => this.#invalidate(paths));
  }

  /** The files that are known so far, sorted by path. The array is replaced, never changed. */
  get files(): readonly AssetFile[] {
    if (!this.#isListed) {
      this.#isListed = true;
      this.#refresh();
    }
    return (this.#files ??= this.#workspace.paths.value.flatMap((path) => this.#known.get(path) ?? []));
  }

  /** A file, if it is known by now. */
  get(path: string): AssetFile | undefined {
    return this.#known.get(path);
  }

  /** Resolves to undefined if no asset schema takes the file. */
  find(path: string): Promise<AssetFile | undefined> {
    const started = this.#lookups.get(path);
    if (started) return started;
    const lookup = this.#identify(path).then((file) => {
      if (this.#lookups.get(path) !== lookup || !(file || this.#known.has(path))) return file;
      if (file) this.#known.set(path, file);
      else this.#known.delete(path);
      this.#announce();
      return file;
    });
    this.#lookups.set(path, lookup);
    return lookup;
  }

  /** All the files, once each has been looked at. */
  async findAll(): Promise<AssetFile[]> {
    const files = await Promise.all(this.#workspace.paths.value.map((path) => this.find(path)));
    return files.filter((file) => file !== undefined);
  }

  /** The names of a file's frames. It loads the file if it must, and a file that fails has none. */
  async framesOf({ path, frames, schemas: [schema] }: AssetFile): Promise<readonly string[]> {
    if (frames || !schema.frames) return frames ?? [];
    const url = this.#workspace.urlOf(path);
    const result = await this.#workspace.assets.settled({ $asset: schema.type, address: url }, url);
    return result.state === 'loaded' ? schema.frames.names(result.value) : [];
  }

  #invalidate(paths: readonly string[]): void {
    if (paths.length === 0) return;
    for (const path of paths) {
      this.#lookups.delete(path);
      this.#revisions.set(path, (this.#revisions.get(path) ?? 0) + 1);
    }
    this.revision.value++;
    this.#refresh();
  }

  #refresh(): void {
    if (!this.#isListed) return;
    const fresh = this.#workspace.paths.value.filter((path) => !this.#lookups.has(path));
    this.#context.commands.track(Promise.all(fresh.map((path) => this.find(path))));
    this.#announce();
  }

  /** Listeners that have not read `files` since the last change need not hear of another. */
  #announce(): void {
    if (!this.#files) return;
    this.#files = undefined;
    this.changes.emit();
  }

  async #identify(path: string): Promise<AssetFile | undefined> {
    const { schemas: all, files } = this.#context;
    const revision = this.#revisions.get(path) ?? 0;
    const fitOf = ({ extensions }: AssetSchema): number =>
      Math.max(
        0,
        ...extensions.filter((end) => path.toLowerCase().endsWith(end.toLowerCase())).map((end) => end.length),
      );
    const named = [...all.assets.values()].filter(fitOf).sort((first, second) => fitOf(second) - fitOf(first));
    if (named.length === 0) return undefined;
    if (!isAmbiguous(path)) return { path, schemas: named, revision };

    // A file that cannot be read is left out until it changes.
    const text = (await this.#reads.run(() => files.read(path)).catch(() => undefined))?.text;
    if (text === undefined) return undefined;
    const type = typeOfContent(text);
    const recognised = type === undefined ? undefined : all.assets.get(type);
    const schemas = [...(recognised ? [recognised] : []), ...named.filter((each) => !RECOGNISED_TYPES.has(each.type))];
    const frames = type === 'atlas' ? frameNamesOf(text) : undefined;
    return schemas.length > 0 ? { path, schemas, frames, revision } : undefined;
  }
}
