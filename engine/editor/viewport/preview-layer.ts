import { addLayerHooks } from '../../core/layer-hooks.js';
import { Subscribers } from '../../events/subscribers.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { SceneLayer } from '../../scene/scene-layer.js';
import type { EditorContext } from '../core/editor-context.js';
import type { SceneDocument } from '../model/scene-document.js';
import type { AssetLibrary } from '../workspace/asset-library.js';
import { designFrameOf } from './design-frame.js';
import type { Mirror } from './mirror.js';
import { Picker } from './picker.js';
import { pinOf, placePinned } from './pins.js';
import { PreviewTree } from './preview-tree.js';
import { Problems } from './problems.js';
import type { ViewportSettings } from './settings.js';

/** An open document with its live nodes. */
export interface OpenScene {
  readonly document: SceneDocument;
  readonly tree: PreviewTree;
  readonly picker: Picker;
}

/** Shows the open document. Its nodes get no input. */
export class PreviewLayer extends SceneLayer {
  readonly problems = new Problems();
  readonly nodeChanges = new Subscribers<ReadonlySet<string>>();
  open: OpenScene | undefined;
  readonly #context: EditorContext;
  readonly #assets: AssetLibrary;
  readonly #settings: ViewportSettings;
  /** The ids of the nodes that have a pin. */
  readonly #pinned = new Set<string>();
  #subscriptions: (() => void)[] = [];

  constructor(context: EditorContext, assets: AssetLibrary, settings: ViewportSettings) {
    super({ name: 'Preview' });
    this.#context = context;
    this.#assets = assets;
    this.#settings = settings;
    addLayerHooks(this, { filterEvent: () => false, onLateUpdate: () => this.#placePins() });
    context.document.changes.add((document) => this.#show(document));
  }

  nodeOf(id: string): SceneNode | undefined {
    return this.open?.tree.mirrors.get(id)?.node;
  }

  override onDetach(): void {
    this.#show(undefined);
  }

  #show(document: SceneDocument | undefined): void {
    for (const stop of this.#subscriptions.splice(0)) stop();
    this.open?.tree.dispose();
    this.open = undefined;
    this.#pinned.clear();
    this.#context.app.requestFrame();
    if (!document || !this.isAttached) return this.problems.announce();

    const { showsLights } = this.#settings;
    const tree = new PreviewTree(document, this.#assets, this.problems, showsLights.value);
    this.root.addChild(tree.top);
    const open = { document, tree, picker: new Picker(tree) };
    this.open = open;
    const finish = (ids: ReadonlySet<string>): void => this.#finishUpdate(open, ids);
    const requestFrame = (): void => this.app.requestFrame();
    this.#subscriptions = [
      document.changes.add((change) => finish(tree.update(change))),
      this.#assets.changes.add((urls) => finish(tree.updateAssets(urls))),
      showsLights.changes.add((shows) => finish(tree.updateLights(shows))),
      document.hidden.changes.add(() => this.#hide(document)),
      document.locked.changes.add(requestFrame),
      document.selection.changes.add(requestFrame),
    ];
    finish(tree.build());
  }

  #finishUpdate({ document, picker }: OpenScene, ids: ReadonlySet<string>): void {
    for (const id of ids) {
      const data = document.tree.node(id);
      if (data && pinOf(data)) this.#pinned.add(id);
      else this.#pinned.delete(id);
    }
    this.#placePins();
    picker.update(ids);
    if ([...ids].some((id) => document.hidden.has(id))) this.#hide(document);
    this.app.requestFrame();
    this.problems.announce();
    if (ids.size > 0) this.nodeChanges.emit(ids);
  }

  #placePins(): void {
    if (!this.open || this.#pinned.size === 0) return;
    const { document, tree } = this.open;
    const frame = designFrameOf(document, this.#context.designSize);
    for (const id of this.#pinned) placePinned(document, tree.mirrors.get(id) as Mirror, frame);
  }

  /** Unlike `visible`, this leaves a hidden node its place in a layout. */
  #hide({ hidden }: SceneDocument): void {
    this.views[0].exclude = hidden.ids.flatMap((id) => this.nodeOf(id) ?? []);
  }
}
