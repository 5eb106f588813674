import { ParticleEmitter } from '../../particles/particle-emitter.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import type { ExpandedNode } from '../../scene-files/scene-data.js';
import { isSameJson, type Json } from '../../schema/json.js';
import { Widget } from '../../ui/layout/widget.js';
import type { DocumentChange } from '../model/change.js';
import { subtreeOf } from '../model/queries.js';
import type { SceneDocument } from '../model/scene-document.js';
import type { AssetLibrary } from '../workspace/asset-library.js';
import { checkNode } from './check-node.js';
import { Dependents } from './dependents.js';
import { assignChanges, type Mirror } from './mirror.js';
import { MirrorBuilder } from './mirror-builder.js';
import { pinOf } from './pins.js';
import type { Problems } from './problems.js';
import { showStillParticles } from './still-particles.js';

/** The work for one change, as ids of nodes. */
class Plan {
  /** Nodes to remove, to make, or both. */
  readonly built = new Set<string>();
  /** Nodes that keep their live node, and get new components. */
  readonly components = new Set<string>();
  readonly parents = new Set<string>();
  readonly checked = new Set<string>();
}

/** Live nodes that show one document. Each update does work only for what has changed, and returns those nodes' ids. */
export class PreviewTree {
  /** Holds the document's root. Being paused keeps widgets from taking focus, and lets the app rest. */
  readonly top = new SceneNode({ paused: true });
  readonly mirrors = new Map<string, Mirror>();
  readonly #ids = new WeakMap<SceneNode, string>();
  readonly #dependents = new Dependents();

  constructor(
    readonly document: SceneDocument,
    readonly assets: AssetLibrary,
    readonly problems: Problems,
    public showsLights: boolean,
  ) {}

  /** The id of the document's node that a live node shows. The parts that a node has made itself have none. */
  idOf(node: SceneNode): string | undefined {
    return this.#ids.get(node);
  }

  build(): ReadonlySet<string> {
    const plan = new Plan();
    for (const id of subtreeOf(this.document, this.document.rootId)) plan.built.add(id);
    return this.#run(plan);
  }

  update({ nodes, parents }: DocumentChange): ReadonlySet<string> {
    const plan = new Plan();
    for (const id of nodes) this.#planNode(plan, id);
    for (const id of parents) this.#planParent(plan, id);
    return this.#run(plan);
  }

  updateAssets(urls: Iterable<string>): ReadonlySet<string> {
    const plan = new Plan();
    for (const url of urls) for (const id of this.#dependents.of(url)) plan.built.add(id);
    return this.#run(plan);
  }

  updateLights(showsLights: boolean): ReadonlySet<string> {
    const plan = new Plan();
    this.showsLights = showsLights;
    for (const [id, { components }] of this.mirrors) if (components.size > 0) plan.components.add(id);
    return this.#run(plan);
  }

  dispose(): void {
    this.top.removeFromParent();
    for (const id of this.mirrors.keys()) this.problems.set(id, new Map());
  }

  #planNode(plan: Plan, id: string): void {
    const [mirror, data] = [this.mirrors.get(id), this.document.tree.node(id)];
    const isSameKind = mirror && data?.type === mirror.data.type && data.parent === mirror.data.parent;
    if (!isSameKind || !assignChanges(mirror, data)) return void plan.built.add(id);
    const before = mirror.data;
    mirror.data = data;
    plan.checked.add(id);
    if (before.properties.zOrder !== data.properties.zOrder && mirror.parent) plan.parents.add(mirror.parent.data.id);
    // Tabs show the names of their pages.
    if (before.properties.name !== data.properties.name && mirror.parent?.takesChildren)
      plan.built.add(mirror.parent.data.id);
    // A layout must place its child again, as it does after loading.
    if (mirror.node.parent instanceof Widget) mirror.node.parent.layOut();
    if (isSameJson(before.components as unknown as Json, data.components as unknown as Json)) return;
    // A pin leaves its mark on the node's position and size.
    (pinOf(before) ? plan.built : plan.components).add(id);
    for (const need of componentNeedsOf(before)) this.#planDependents(plan, need);
  }

  #planParent(plan: Plan, id: string | undefined): void {
    if (id !== undefined) (this.mirrors.get(id)?.takesChildren ? plan.built : plan.parents).add(id);
  }

  #planDependents(plan: Plan, need: string): void {
    for (const id of this.#dependents.of(need)) {
      const mirror = this.mirrors.get(id);
      (mirror?.holdsReference || mirror?.askedTypes.size ? plan.built : plan.checked).add(id);
    }
  }

  #run(plan: Plan): ReadonlySet<string> {
    const { tree } = this.document;
    for (const id of plan.components)
      for (const need of componentNeedsOf(tree.node(id))) this.#planDependents(plan, need);
    // The loop also visits the ids that it adds.
    for (const id of plan.built) {
      const [mirror, data] = [this.mirrors.get(id), tree.node(id)];
      for (const parent of [mirror?.parent?.data.id, tree.parentOf(id)]) this.#planParent(plan, parent);
      // The old node may have changed the children that it took.
      if (mirror?.takesChildren) for (const child of mirror.children) plan.built.add(child.data.id);
      for (const need of [id, ...componentNeedsOf(mirror?.data), ...componentNeedsOf(data)])
        this.#planDependents(plan, need);
    }
    this.#remove(plan);
    this.#make(plan);

    const changed = new Set([...plan.built, ...plan.components, ...plan.checked]);
    for (const id of changed) {
      const data = tree.node(id);
      const check = data && checkNode(this.document, this.assets, data);
      for (const type of this.mirrors.get(id)?.askedTypes ?? []) check?.needs.add(needOfType(type));
      this.#dependents.set(id, check?.needs ?? new Set());
      this.problems.set(id, new Map([...(this.mirrors.get(id)?.errors ?? []), ...(check?.messages ?? [])]));
    }
    return changed;
  }

  #remove({ built, components }: Plan): void {
    const old = [...built].flatMap((id) => this.mirrors.get(id) ?? []);
    // Children that stay are taken out first, because removing a node destroys the components under it.
    for (const { children } of old) for (const child of children) if (!built.has(child.data.id)) child.node.detach();
    for (const mirror of old) {
      mirror.node.removeFromParent();
      mirror.parent?.children.delete(mirror);
      this.mirrors.delete(mirror.data.id);
    }
    for (const mirror of [...components].flatMap((id) => this.mirrors.get(id) ?? [])) {
      for (const component of mirror.components.values()) component.remove();
      for (const id of mirror.errors.keys()) if (id !== mirror.data.id) mirror.errors.delete(id);
      mirror.components.clear();
    }
  }

  #make({ built, parents, components }: Plan): void {
    const { tree, rootId } = this.document;
    const builder = new MirrorBuilder(this);
    const mirrorsOf = (...ids: Set<string>[]): Mirror[] =>
      [...new Set(ids.flatMap((each) => [...each]))].filter((id) => tree.node(id)).map((id) => builder.mirror(id));
    const made = mirrorsOf(built);
    for (const { node, data } of made) this.#ids.set(node, data.id);
    for (const mirror of mirrorsOf(built, parents)) builder.linkChildren(mirror);
    for (const mirror of mirrorsOf(built, components)) builder.addComponents(mirror);
    builder.assignReferences();
    if (built.has(rootId)) this.top.addChild(builder.mirror(rootId).node);
    for (const { node, preview } of made)
      if (node instanceof ParticleEmitter) showStillParticles(node, Number(preview.stored.burst ?? 0));
  }
}

/** Stands for all the components of a type. No id or URL starts with a slash. */
const needOfType = (type: string): string => `/${type}`;

/** The needs that a node's components meet: their ids and their types. */
const componentNeedsOf = (data: ExpandedNode | undefined): string[] =>
  data?.components.flatMap(({ id, type }) => [id, needOfType(type)]) ?? [];
