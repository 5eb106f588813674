import type { Layer } from '../core/layer.js';
import { textOf } from '../diagnostics/common/describe.js';
import { machinesOf } from '../diagnostics/common/find-state-machines.js';
import type { SceneNode } from '../scene/graph/scene-node.js';
import { subtreeOf } from '../scene/graph/traversal.js';
import { ColorNode } from '../scene/nodes/sprite.js';
import { SceneLayer } from '../scene/scene-layer.js';
import { semanticsOf } from '../ui/focus/semantics.js';
import { hashOf, StateVariable } from './state-variable.js';

/** Positions that are closer than this, in view units, may count as the same. */
const MIN_CELL_SIZE = 24;
/** Limits on the cost of one reading. A larger scene is read at its back and its front. */
const MAX_NODES = 2000;
const MAX_VARIABLES = 10_000;
const MAX_DEPTH = 4;
/** An object with more entries than this, such as a board, is one variable. */
const MAX_ENTRIES = 32;
const NUMBER = /\d+(?:\.\d+)?/g;

/** The variables of a layer, which carry over to later layers of the same name, also in later runs. */
export class LayerVariables {
  readonly all = new Map<string, StateVariable>();
  /** The nodes of each kind. A new node takes the place, and so the variables, of one that has gone. */
  readonly #places = new Map<string, SceneNode[]>();
  readonly #names = new WeakMap<SceneNode, { kind: string; index: number; name: string }>();
  readonly #readLayers = new WeakSet<Layer>();
  #isFirstReading = true;

  constructor(private readonly layerName: string) {}

  /** Gives each variable its present value. */
  read(layer: Layer): void {
    for (const variable of this.all.values()) variable.value = undefined;
    this.#readOwnState('layer', layer);
    if (layer instanceof SceneLayer) this.#readScene(layer);
    this.#readLayers.add(layer);
    this.#isFirstReading = false;
  }

  #readScene(scene: SceneLayer): void {
    const cellSize = MIN_CELL_SIZE / scene.camera.zoom;
    const nodes = subtreeOf(scene.root._data, ({ node }) => node.visible);
    if (nodes.length > MAX_NODES) nodes.splice(MAX_NODES / 2, nodes.length - MAX_NODES);
    const counts = new Map<string, number>();
    const searched = new Map<string, number>();
    for (const { node } of nodes) {
      if (!node.visible) continue;
      const { kind, name } = this.#identify(node, searched);
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      this.#set(`${name}.x`, node.x, cellSize);
      this.#set(`${name}.y`, node.y, cellSize);
      const { tint } = node;
      const color = node instanceof ColorNode ? node.color : undefined;
      if (tint !== 0xffffff || color !== undefined) this.#set(`${name}.color`, `${tint} ${color}`);
      const semantics = semanticsOf(node);
      const { checked, selected, disabled, expanded, value } = semantics ?? {};
      const text = textOf(node) ?? semantics?.name;
      if (semantics || text) this.#setData(name, { text, checked, selected, disabled, expanded, value });
      this.#readOwnState(name, node);
    }
    for (const [kind, count] of counts) this.#set(kind, count);
  }

  /** @param searched For each kind, how many places this reading has found to be taken. */
  #identify(node: SceneNode, searched: Map<string, number>): { kind: string; name: string } {
    const known = this.#names.get(node);
    if (known && this.#places.get(known.kind)?.[known.index] === node) return known;
    // Many nodes have no name. A rough size, and having come with the layer, still tell a key from a spark.
    const size = Math.clz32(Math.max(node.width, node.height));
    const origin = this.#readLayers.has(node.scene as Layer) ? 'added' : 'first';
    const kind = `${node.constructor.name} ${node.name.replace(NUMBER, '')} ${size} ${origin}`;
    const places = this.#places.get(kind) ?? [];
    let index = searched.get(kind) ?? 0;
    while (index < places.length && places[index].scene === node.scene) index++;
    places[index] = node;
    searched.set(kind, index + 1);
    const identity = { kind, index, name: `${kind} ${index}` };
    this.#places.set(kind, places);
    this.#names.set(node, identity);
    return identity;
  }

  #readOwnState(name: string, owner: Layer | SceneNode): void {
    for (const [field, { state }] of machinesOf(owner)) this.#set(`${name}.${field}`, state);
    try {
      this.#setData(`${name}.snapshot`, owner.onSnapshot?.());
    } catch {
      // A hook that cannot answer yet, as before a load, only leaves the monkey with less to steer by.
    }
  }

  /** The numbers in a text are variables of their own, so that a clock does not hide the words beside it. */
  #setData(name: string, data: unknown, depth = 0): void {
    if (typeof data === 'number' || typeof data === 'boolean') this.#set(name, Number(data));
    else if (typeof data === 'string') {
      this.#set(name, data.replace(NUMBER, '#'));
      const numbers = data.match(NUMBER)?.slice(0, MAX_ENTRIES) ?? [];
      for (const [index, digits] of numbers.entries()) this.#set(`${name}#${index}`, Number(digits));
    } else if (typeof data === 'object' && data !== null && depth < MAX_DEPTH) {
      const entries = Object.entries(data);
      if (entries.length > MAX_ENTRIES) this.#set(name, String(hashOf(JSON.stringify(data))));
      else for (const [key, each] of entries) this.#setData(`${name}.${key}`, each, depth + 1);
    }
  }

  #set(name: string, given: number | string, minCellSize = 0): void {
    const value = typeof given === 'number' && !Number.isFinite(given) ? String(given) : given;
    let variable = this.all.get(name);
    if (!variable) {
      if (this.all.size >= MAX_VARIABLES) return;
      const first = this.#isFirstReading || minCellSize > 0 ? value : undefined;
      variable = new StateVariable(`${this.layerName} ${name}`, first, minCellSize);
      this.all.set(name, variable);
    }
    variable.value = value;
  }
}
