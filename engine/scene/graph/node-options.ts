import { describe } from '../../checks/checks.js';
import { NodeBase } from './node-base.js';

/** Starting values for a node's properties. */
export type NodeOptions = Partial<Omit<NodeBase, `_${string}`>>;

/** The methods of `SceneNode` that exist to be overridden. */
const HOOK = /^(on[A-Z]|containsLocalPoint$)/;

/** For each class, the keys that are known to be plain properties, so that making a node seldom has to check a key. */
const propertiesByClass = /* @__PURE__ */ new WeakMap<object, Set<string>>();

/** Assigns each option to the node's property of that name. A subclass calls it last in its constructor, once its fields exist. */
export function applyOptions(node: NodeBase, options: NodeOptions | undefined): void {
  if (options === undefined) return;
  if (options === null) throw new TypeError('A node takes an object of options, but got null. Leave it out instead.');
  let properties = propertiesByClass.get(node.constructor);
  if (!properties) propertiesByClass.set(node.constructor, (properties = new Set()));
  for (const key of Object.keys(options)) {
    const value = options[key as keyof NodeOptions];
    if (!properties.has(key) && checkOption(node, key, value)) properties.add(key);
    if (value !== undefined) (node as unknown as Record<string, unknown>)[key] = value;
  }
}

/** Throws for an option that would damage the node. Returns true if the key takes any value that its setter does. */
function checkOption(node: NodeBase, key: string, value: unknown): boolean {
  let owner: object | null = node;
  while (owner && !Object.hasOwn(owner, key)) owner = Object.getPrototypeOf(owner);
  const member = owner && Object.getOwnPropertyDescriptor(owner, key);
  // The build gives the engine's own `_members` the prefix U+0275.
  const isInternal = owner === Object.prototype || key === 'constructor' || (owner === node && /^[_\u0275]/.test(key));
  if (key.startsWith('\u0275'))
    throw new TypeError('The fields of another node are no options. Pass a plain object, such as { x: 10 }.');
  if (!member || isInternal)
    throw new TypeError(`A node has no option "${key}". Use the name of one of its properties.`);
  if (value === undefined) return false;
  const isSceneNodeMember = Object.getPrototypeOf(owner) === NodeBase.prototype;
  // The setter of `components` exists only for subclasses that have a property of that name.
  if (member.get && (!member.set || (key === 'components' && isSceneNodeMember)))
    throw new TypeError(`A node's "${key}" is read-only, so it is no option. Leave it out.`);
  if (owner === node || typeof member.value !== 'function') return true;

  // A function may replace a hook or a subclass's method. The engine relies on the other methods of `SceneNode`.
  const isBaseMethod = isSceneNodeMember && !HOOK.test(key);
  if (typeof value === 'function' && !isBaseMethod) return false;
  throw new TypeError(
    `A node's "${key}" is a method, and the option would replace it with ${describe(value)}. Call it on the node instead.`,
  );
}
