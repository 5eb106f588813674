import { Light } from '../../lights/light.js';
import { Component } from '../../scene/graph/component.js';
import { compareSiblings } from '../../scene/graph/node-access.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { Parallax } from '../../scene/parallax.js';
import type { ExpandedNode, Item } from '../../scene-files/scene-data.js';
import type { Decoder, PropertyOfKind } from '../../schema/decode.js';
import { isKindOf } from '../../schema/define-schema.js';
import { assignStored, lateKeysOf } from '../../schema/instances.js';
import type { AssetLink, JsonObject } from '../../schema/json.js';
import { nodeSchema } from '../../schema/node-schema.js';
import type { ClassOf } from '../../schema/property-types.js';
import type { CreateContext, Schema } from '../../schema/schema.js';
import { messageOf, ValueError } from '../../schema/value-error.js';
import { checkedNode, subtreeOf } from '../model/queries.js';
import type { SceneDocument } from '../model/scene-document.js';
import type { AssetLibrary } from '../workspace/asset-library.js';
import type { Mirror } from './mirror.js';
import { createPreview, type Preview, Unavailable } from './preview-instances.js';

export interface MirrorSource {
  readonly document: SceneDocument;
  readonly assets: AssetLibrary;
  readonly mirrors: Map<string, Mirror>;
  readonly showsLights: boolean;
}

/** What building finds out about a node. */
type Scope = Pick<Mirror, 'errors' | 'holdsReference' | 'askedTypes'>;

/** Makes the mirrors that one change needs, by the rules of `TreeBuilder`. A fault is noted, and never thrown. */
export class MirrorBuilder implements Decoder {
  readonly #source: MirrorSource;
  readonly #inProgress = new Set<string>();
  /** The components that have been tried, which may have no preview. */
  readonly #tried = new Set<string>();
  /** Assignments that wait until every instance exists. */
  readonly #late: (() => void)[] = [];
  #allComponents: readonly Item[] | undefined;
  #current: { readonly id: string; readonly scope: Scope } | undefined;

  constructor(source: MirrorSource) {
    this.#source = source;
  }

  /** The mirror of a node, which is made if there is none. */
  mirror(id: string): Mirror {
    const { document, mirrors } = this.#source;
    const known = mirrors.get(id);
    if (known) return known;
    const data = document.tree.node(id) as ExpandedNode;
    const schema = this.#schemaOf(data, 'node') ?? nodeSchema;
    const scope: Scope = { errors: new Map(), holdsReference: false, askedTypes: new Set() };
    let takesChildren = false;
    const children = (): SceneNode[] => {
      takesChildren = true;
      return document.tree.childrenOf(id).map((child) => this.mirror(child).node);
    };
    const preview = this.#createItem(data, schema, scope, { children }) as Preview;
    const node = preview.instance as SceneNode;
    const parts = { components: new Map(), parent: undefined, children: new Set<Mirror>() };
    const mirror: Mirror = Object.assign(scope, { data, preview, node, schema, takesChildren, ...parts });
    mirrors.set(id, mirror);
    return mirror;
  }

  /** Gives a node the children that it lacks, and puts those of equal `zOrder` in the file's order. */
  linkChildren(parent: Mirror): void {
    const lastByZ = new Map<number, SceneNode>();
    for (const id of this.#source.document.tree.childrenOf(parent.data.id)) {
      const child = this.mirror(id);
      const { node } = child;
      if (child.parent !== parent) {
        child.parent?.children.delete(child);
        child.parent = parent;
        parent.children.add(child);
        // A `create` that has failed may have left the child in an instance that is not used.
        if (node.parent && !isInside(node, parent.node)) node.detach();
        if (!node.parent) this.#within(id, child, () => parent.node.addChild(node));
      }
      const [{ zOrder }, last] = [node, lastByZ.get(node.zOrder)];
      // Of equals, the last to get that z is in front. Unlike `insertChild`, this takes constant time.
      if (last && last.parent === node.parent && compareSiblings(last, node) > 0)
        for (const z of [zOrder === 0 ? 1 : 0, zOrder]) node.zOrder = z;
      lastByZ.set(zOrder, node);
    }
  }

  addComponents(mirror: Mirror): void {
    for (const item of mirror.data.components) {
      const component = this.#component(mirror, item);
      // Parallax would show a node away from its position, where the gizmos are.
      const isLeftOut = component instanceof Parallax || (component instanceof Light && !this.#source.showsLights);
      if (isLeftOut) component.remove();
      else if (component && !component.isAdded)
        this.#within(item.id, mirror, () => mirror.node.addComponent(component));
    }
  }

  /** An assignment may create an object that has references of its own. */
  assignReferences(): void {
    while (this.#late.length > 0) for (const assign of this.#late.splice(0)) assign();
  }

  asset(link: AssetLink): unknown {
    const asset = this.#source.assets.get(link, this.#source.document.url);
    if (asset.state === 'loaded') return asset.value;
    throw new Unavailable();
  }

  reference(id: string, property: PropertyOfKind<'reference'>): unknown {
    const { tree } = this.#source.document;
    const [item, owner] = [tree.item(id), tree.ownerOf(id)];
    if (this.#current) this.#current.scope.holdsReference = true;
    if (!item) return undefined;
    if (this.#inProgress.has(id) || this.#inProgress.has(owner?.id ?? id))
      throw new ValueError('is needed to create an instance that it needs itself.');
    const instance = owner ? this.#component(this.mirror(owner.id), item) : this.mirror(id).node;
    return instance instanceof property.class ? instance : undefined;
  }

  object(type: string, properties: JsonObject): unknown {
    const schema = this.#source.document.schemas.byType.get(type);
    return schema && this.#create(schema, properties, {})?.instance;
  }

  #component(mirror: Mirror, item: Item): Component | undefined {
    const schema = this.#schemaOf(item, 'component');
    if (!schema?.preview || mirror.components.has(item.id) || this.#tried.has(item.id))
      return mirror.components.get(item.id);
    this.#tried.add(item.id);
    const instance = this.#createItem(item, schema, mirror, { node: mirror.node })?.instance;
    if (instance instanceof Component) mirror.components.set(item.id, instance);
    return mirror.components.get(item.id);
  }

  /** Only the components that have a preview exist here. */
  #componentsOf<Kind extends Component>(kind: ClassOf<Kind>, scope: Scope): Kind[] {
    const { document } = this.#source;
    const types = [...document.schemas.byType.values()]
      .filter((schema) => schema.preview && isKindOf(schema.class, kind))
      .map(({ type }) => type);
    for (const type of types) scope.askedTypes.add(type);
    this.#allComponents ??= subtreeOf(document, document.rootId).flatMap((id) => checkedNode(document, id).components);
    return this.#allComponents
      .filter(({ type }) => types.includes(type))
      .flatMap(({ id }) => (this.reference(id, { kind: 'reference', class: kind }) as Kind | undefined) ?? []);
  }

  #schemaOf({ type }: Item, role: Schema['role']): Schema | undefined {
    const schema = this.#source.document.schemas.byType.get(type);
    return schema?.role === role ? schema : undefined;
  }

  #createItem(item: Item, schema: Schema, scope: Scope, context: Partial<CreateContext<object>>): Preview | undefined {
    this.#inProgress.add(item.id);
    const preview = this.#within(item.id, scope, () => this.#create(schema, item.properties, context));
    this.#inProgress.delete(item.id);
    return preview;
  }

  #create(schema: Schema, properties: JsonObject, context: Partial<CreateContext<object>>): Preview | undefined {
    const { id, scope } = this.#current as { id: string; scope: Scope };
    const onError = (error: unknown): void => note(scope, id, error);
    const componentsOf = <Kind extends Component>(kind: ClassOf<Kind>): Kind[] => this.#componentsOf(kind, scope);
    const preview = createPreview({
      schema,
      properties,
      decoder: this,
      context: { ...context, componentsOf },
      onError,
    });
    if (!preview) return undefined;
    for (const key of lateKeysOf(preview.schema, preview.stored)) {
      const assign = (): void => assignStored(preview.schema, preview.instance, key, preview.stored[key], this);
      this.#late.push(() => this.#within(id, scope, assign));
    }
    return preview;
  }

  #within<Result>(id: string, scope: Scope, step: () => Result): Result | undefined {
    const outer = this.#current;
    this.#current = { id, scope };
    try {
      return step();
    } catch (error) {
      note(scope, id, error);
      return undefined;
    } finally {
      this.#current = outer;
    }
  }
}

/** Keeps an item's first fault. */
function note({ errors }: Scope, id: string, error: unknown): void {
  if (!errors.has(id) && !(error instanceof Unavailable)) errors.set(id, messageOf(error));
}

function isInside(node: SceneNode, top: SceneNode): boolean {
  for (let each = node.parent; each; each = each.parent) if (each === top) return true;
  return false;
}
