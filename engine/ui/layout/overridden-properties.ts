import type { SceneNode } from '../../scene/graph/scene-node.js';
import type { SceneLayer } from '../../scene/scene-layer.js';
import { watchValue } from '../base/ui-version.js';

/** The properties that layouts and focus read again by themselves. The engine's own setters tell of a change. */
const KEYS = [
  'enabled',
  'accessibleName',
  'gap',
  'padding',
  'align',
  'justify',
  'placeholder',
  'scrollX',
  'scrollY',
  'visible',
  'scaleX',
  'scaleY',
];

const overriddenByPrototype = /* @__PURE__ */ new WeakMap<object, string[]>();

/** Watches the properties that a widget or its class overrides, since those change without notice. Returns the stops. */
export function watchOverrides(widget: SceneNode, scene: SceneLayer): (() => void)[] {
  const prototype = Object.getPrototypeOf(widget);
  const byClass = overriddenByPrototype.get(prototype) ?? KEYS.filter((key) => definitionCount(prototype, key) > 1);
  overriddenByPrototype.set(prototype, byClass);
  return KEYS.filter((key) => byClass.includes(key) || (Object.hasOwn(widget, key) && key in prototype)).map((key) =>
    watchValue(scene, () => Reflect.get(widget, key)),
  );
}

function definitionCount(prototype: object, key: string): number {
  let count = 0;
  for (let each: object | null = prototype; each; each = Object.getPrototypeOf(each))
    count += +Object.hasOwn(each, key);
  return count;
}
