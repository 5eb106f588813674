import { checkFunction, checkKeys } from '../../checks/checks.js';
import type { SceneNode } from '../../scene/graph/scene-node.js';
import { addComponent } from '../base/lifecycle.js';
import { checkNode, checkString, requestFrameFor } from '../base/node-utils.js';
import { noteUiChange } from '../base/ui-version.js';
import { checkRole } from './semantic-tree.js';
import { type Role, type Semantics, semanticsIndex } from './semantics.js';
import { SemanticsComponent } from './semantics-component.js';

const KEYS = [
  'role',
  'name',
  'disabled',
  'checked',
  'selected',
  'expanded',
  'description',
  'value',
  'min',
  'max',
  'positionInSet',
  'setSize',
  'focusable',
  'autoFocus',
  'onActivate',
  'onDirection',
];

/** The keys that decide which nodes are in the tree and can take focus. Their getters are read on every update. */
const WATCHED_KEYS = ['role', 'disabled', 'focusable'] as const;

/**
 * Gives any node a role, a name and a state, which puts it in the semantic tree. A later call changes only the
 * properties that it names. A getter is read at each use, so it can report live state.
 */
export function setSemantics(node: SceneNode, semantics: Partial<Semantics>): void {
  checkNode('setSemantics', node);
  checkSemantics('setSemantics', semantics, (key) => semantics[key]);
  mergeAndWatch(node, semantics);
  componentOf(node).noteGiven(semantics);
  if (!KEYS.some((key) => isGetter(semantics, key))) return;
  componentOf(node).hasGetters = true;
  componentOf(node).update();
}

const componentOf = (node: SceneNode): SemanticsComponent => semanticsIndex.get(node) as SemanticsComponent;

const isGetter = (object: object, key: string): boolean =>
  Object.getOwnPropertyDescriptor(object, key)?.get !== undefined;

/** `mergeSemantics` for getters whose results may change without notice. */
export function mergeAndWatch(node: SceneNode, changes: Partial<Semantics>): void {
  mergeSemantics(node, changes);
  const component = componentOf(node);
  for (const key of WATCHED_KEYS)
    if (isGetter(changes, key) && !component.watchedKeys.includes(key)) component.watchedKeys.push(key);
  component.update();
}

/** Has each update read the node's `autoFocus`, which is not read until it may be true. */
export function pollAutoFocus(node: SceneNode): void {
  componentOf(node).mayAutoFocus = true;
  componentOf(node).update();
}

/** Checks the values that are not getters, since a getter may read fields that do not exist yet. */
export function checkFixedSemantics(call: string, semantics: Partial<Semantics>): Partial<Semantics> {
  checkSemantics(call, semantics, (key) => Object.getOwnPropertyDescriptor(semantics, key)?.value);
  return semantics;
}

function checkSemantics(call: string, semantics: object, read: (key: keyof Semantics) => unknown): void {
  checkKeys(call, semantics, KEYS);
  checkRole(call, (read('role') ?? 'none') as Role);
  for (const key of ['onActivate', 'onDirection'] as const) checkFunction(`${call}: ${key}`, read(key) ?? Function);
  checkString(`${call}: name`, (read('name') ?? '') as string);
}

/** `setSemantics` without the checks. A getter's result must change only along with the scene's UI version. */
export function mergeSemantics(node: SceneNode, changes: Partial<Semantics>): void {
  const component = semanticsIndex.get(node);
  const semantics: Semantics = component?.isAdded ? component.semantics : { role: 'none', name: '' };
  Object.defineProperties(semantics, Object.getOwnPropertyDescriptors(changes));
  if (!component?.isAdded) addSemantics(node, semantics, false);
  if ('autoFocus' in changes) pollAutoFocus(node);
  noteUiChange(node);
  requestFrameFor(node);
}

/**
 * Gives a node its first semantics. Later changes are merged into this very object.
 * @param persistent Whether the semantics outlast `removeFromParent`, as a widget's do.
 */
export function addSemantics(node: SceneNode, semantics: Semantics, persistent: boolean): void {
  const component = new SemanticsComponent(semantics);
  component.persistent = persistent;
  semanticsIndex.set(node, component);
  addComponent(node, component);
}
