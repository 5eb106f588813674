// Decides whether an object is of the kind that an edit was made on, perhaps in another build of the game.

import { Layer } from '../../core/layer.js';
import { hashText } from '../../math/hash.js';
import { Component } from '../../scene/graph/component.js';
import { SceneNode } from '../../scene/graph/scene-node.js';
import type { Schema } from '../../schema/schema.js';
import { isPublicKey } from './edit-members.js';
import type { RecordedKind } from './edit-types.js';

/** A name of this length or less is taken for a minifier's. */
const MAX_MINIFIED_LENGTH = 2;

/** This class loses its name in a build that has a minifier. */
class MinifierProbe {}

const kinds = /* @__PURE__ */ new WeakMap<object, RecordedKind>();

export function kindOf(item: object, schemas: readonly Schema[]): RecordedKind {
  return { ...classKindOf(item), type: schemas.find((schema) => schema.class === item.constructor)?.type };
}

/** Returns a test for objects. A schema's type decides if both builds know it, and otherwise the class does. */
export function kindTestFor(recorded: RecordedKind, schemas: readonly Schema[]): (item: object) => boolean {
  const classes: unknown[] = schemas.filter(({ type }) => type === recorded.type).map((schema) => schema.class);
  if (classes.length > 0) return (item) => classes.includes(item.constructor);
  return (item) => {
    const { class: name, members } = classKindOf(item);
    if (!name || !recorded.class) return members === recorded.members;
    return name === recorded.class || (members === recorded.members && stemOf(name) === stemOf(recorded.class));
  };
}

/** A bundler makes `Enemy2` or `Enemy$1` of a name that is taken. */
const stemOf = (name: string): string => name.replace(/\$?\d+$/, '');

function classKindOf(item: object): RecordedKind {
  const prototype = Object.getPrototypeOf(item) as object;
  let kind = kinds.get(prototype);
  if (!kind) {
    const name = item.constructor.name.replace(/^_+/, '');
    const isMinified = name.length <= MAX_MINIFIED_LENGTH || !MinifierProbe.name.includes('MinifierProbe');
    kinds.set(prototype, (kind = { class: isMinified ? undefined : name, members: hashMembers(prototype) }));
  }
  return kind;
}

/** Minifiers keep the names of public members. The engine's build shortens some of its own, so short names stay out. */
function hashMembers(prototype: object): string {
  const ends: unknown[] = [null, Object.prototype, Layer.prototype, SceneNode.prototype, Component.prototype];
  let hash = 0;
  for (let each = prototype; !ends.includes(each); each = Object.getPrototypeOf(each) as object) {
    const names = Object.getOwnPropertyNames(each).filter(
      (key) => key.length > MAX_MINIFIED_LENGTH && isPublicKey(key),
    );
    hash = hashText(hash, `${names.sort().join()};`);
  }
  return (hash >>> 0).toString(36);
}
