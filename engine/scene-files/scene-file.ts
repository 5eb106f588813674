import { describe } from '../checks/checks.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import { SceneLayer } from '../scene/scene-layer.js';
import { nodeSchema } from '../schema/node-schema.js';
import { type Identity, identities } from './identity.js';
import type { LoadedFile } from './loaded-file.js';
import type { NodeClasses } from './named-nodes.js';
import { SETTINGS_ID } from './parsed-file.js';
import { type ExpandedNode, type Item, SEPARATOR } from './scene-data.js';
import { settingsSchema } from './settings-schema.js';
import { TreeBuilder, type TreeSource } from './tree-builder.js';

/** The nodes that one use of a scene file has created. */
export interface SceneInstance<Named extends NodeClasses = NodeClasses> {
  /** The top node of the tree. */
  readonly root: SceneNode;
  /** The nodes that the asset's `nodes` option names. */
  readonly nodes: { readonly [Name in keyof Named]: InstanceType<Named[Name]> };
}

/** A loaded scene file or prefab, from `sceneAsset`. Each use creates new nodes, which share the file's assets. */
export class SceneFile<Named extends NodeClasses = NodeClasses> {
  readonly #loaded: LoadedFile;
  /** The ids of the named nodes. */
  readonly #named: ReadonlyMap<string, string>;

  /** @internal */
  constructor(loaded: LoadedFile, named: ReadonlyMap<string, string> = new Map()) {
    this.#loaded = loaded;
    this.#named = named;
  }

  /** The file's absolute URL. */
  get address(): string {
    return this.#loaded.file.address;
  }

  /** Creates the file's tree, in no scene yet. The file's scene settings are not used. */
  instantiate(): SceneInstance<Named> {
    const builder = new TreeBuilder(this.#treeSource());
    return this.#instanceOf(builder, builder.build());
  }

  /**
   * Adds the file's tree to a scene, and applies the file's scene settings. A plain root gives its properties, components
   * and children to `scene.root`. Any other root becomes a child of that.
   */
  loadInto(scene: SceneLayer): SceneInstance<Named> {
    if (!(scene instanceof SceneLayer))
      throw new TypeError(`loadInto: expected a SceneLayer, but got ${describe(scene)}.`);
    const { file } = this.#loaded;
    const [top] = file.expanded;
    const isMerged = top.type === nodeSchema.type && top.prefab === undefined;
    const source = this.#treeSource();
    const builder = new TreeBuilder(source, isMerged ? [[top.id, scene.root]] : []);
    const root = builder.build(() => isMerged && builder.assign(top, nodeSchema, scene.root));
    if (isMerged) identities.set(root, { ...source.identityOf(top), ...identities.get(root) });
    else scene.root.addChild(root);
    builder.assign({ id: SETTINGS_ID, type: settingsSchema.type, properties: file.data.scene }, settingsSchema, scene);
    return this.#instanceOf(builder, root);
  }

  #treeSource(): TreeSource {
    const { file } = this.#loaded;
    const [batch, top] = [{}, file.expanded[0]];
    const identityOf = (item: Item): Identity => {
      const { id, prefab } = item as ExpandedNode;
      const prefabFile = prefab === undefined ? undefined : file.prefabOf(id);
      const whole = item === top ? { file, prefix: '' } : undefined;
      return { id, batch, path: id, prefab: prefabFile && { file: prefabFile, prefix: id + SEPARATOR }, whole };
    };
    const errorIn = (item: Item, cause: unknown): Error => file.errorIn(item, cause);
    return { ...this.#loaded, nodes: file.expanded, identityOf, errorIn };
  }

  #instanceOf(builder: TreeBuilder, root: SceneNode): SceneInstance<Named> {
    const nodes = Object.fromEntries([...this.#named].map(([name, id]) => [name, builder.node(id)]));
    return { root, nodes } as SceneInstance<Named>;
  }
}
