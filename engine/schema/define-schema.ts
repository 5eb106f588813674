import type { Manifest } from '../assets/asset.js';
import { describe } from '../checks/checks.js';
import { Component } from '../scene/graph/component.js';
import { SceneNode } from '../scene/graph/scene-node.js';
import { deriveSchema, type SchemaSettings } from './derive-schema.js';
import { nodeSchema } from './node-schema.js';
import { checkClass, property } from './property.js';
import type { ClassOf, Properties } from './property-types.js';
import type { AllValues, Schema, SchemaOptions } from './schema.js';
import { checkTypeName } from './type-name.js';

type None = Record<never, never>;

/**
 * Describes a class of node, component or filter, or of an object that one of them holds. It registers nothing: pass
 * the result in the `schemas` of the calls that need it.
 *
 * @param type The name that files hold. It must never change, whatever the class is called later.
 */
export function defineSchema<
  Instance extends object,
  const Own extends Properties = None,
  Inherited = None,
  Computed extends keyof Own = never,
  Assets extends Manifest = None,
>(
  type: string,
  kind: ClassOf<Instance>,
  options: SchemaOptions<Instance, Own, Inherited, Computed, Assets> = {},
): Schema<Instance, AllValues<Inherited, Own>> {
  const call = `defineSchema("${checkTypeName('defineSchema', type)}")`;
  const role = roleOf(checkClass(call, kind));
  const settings = options as SchemaSettings;
  const { extends: base = role === 'node' ? nodeSchema : undefined } = settings;
  if (base && !(typeof base.class === 'function' && isKindOf(kind, base.class)))
    throw new TypeError(
      `${call}: extends must be the schema of a base class of ${kind.name}, but got ${base.type ?? describe(base)}.`,
    );
  const canBeDisabled = !base && role !== 'object';
  const canPersist = !base && role === 'component';
  const properties = {
    ...(canBeDisabled && { enabled: property.boolean(true) }),
    ...settings.properties,
    ...(canPersist && { persistent: property.boolean(false, { description: 'It stays through removeFromParent.' }) }),
  };
  const set = { ...(canPersist && { persistent: setPersistent }), ...settings.set };
  return deriveSchema(role, type, kind, { ...settings, extends: base, properties, set }) as Schema<Instance, never>;
}

/** A class that makes itself persistent relies on that, whatever a file says. */
function setPersistent(component: Component, persistent: boolean): void {
  component.persistent ||= persistent;
}

export function isKindOf(kind: ClassOf<object>, base: ClassOf<object>): boolean {
  return kind === base || kind.prototype instanceof base;
}

function roleOf(kind: ClassOf<object>): Schema['role'] {
  if (isKindOf(kind, SceneNode)) return 'node';
  if (isKindOf(kind, Component)) return 'component';
  // Importing `Filter` for this test would add the code that draws filters to every bundle.
  return 'passes' in kind.prototype && 'invalidate' in kind.prototype ? 'filter' : 'object';
}
