import { resolvePath } from '../../formats/common/paths.js';
import { parseScene } from '../../scene-files/parse-scene.js';
import { SceneText } from '../../scene-files/scene-text.js';
import type { EditorContext } from '../core/editor-context.js';
import { Observable } from '../core/observable.js';
import { SceneDocument } from '../model/scene-document.js';
import { AssetLibrary } from './asset-library.js';

/** The project's files, and which of them is open. */
export class Workspace {
  /** Every file of the project, sorted. */
  readonly paths = new Observable<readonly string[]>([]);
  /** The path of the open scene. */
  readonly path = new Observable<string | undefined>(undefined);
  /** Whether the open scene differs from its file. */
  readonly isDirty = new Observable(false);
  readonly isConnected = new Observable(true);
  readonly assets: AssetLibrary;
  readonly #context: EditorContext;

  constructor(context: EditorContext) {
    this.#context = context;
    this.assets = new AssetLibrary(context);
    context.commands.add({ open: { run: (path: string) => this.#open(path) } });
    context.commands.track(context.files.list().then((paths) => (this.paths.value = paths)));
  }

  /** The absolute URL of a file of the project. */
  urlOf(path: string): string {
    return resolvePath(this.#context.files.url, path);
  }

  /** The text that Play uses for the scene file or prefab at an absolute URL, or undefined if the project has none there. */
  async readText(url: string): Promise<string | undefined> {
    const document = this.#context.document.value;
    return url === document?.url ? document.text : undefined;
  }

  async #open(path: string): Promise<void> {
    const { files, schemas, document } = this.#context;
    const url = this.urlOf(path);
    const data = parseScene(new SceneText((await files.read(path))?.text ?? '', url));
    this.path.value = path;
    document.value = new SceneDocument({ url, projectUrl: files.url, data, schemas, prefabOf: () => undefined });
  }
}
