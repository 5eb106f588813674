import { Component, SceneNode } from 'hazel-web';

const MAX_DEPTH = 5;

/** The names of an object's public data properties and accessors, with their descriptors. */
export function publicMembersOf(object) {
  const members = new Map();
  for (let owner = object; owner && owner !== Object.prototype; owner = Object.getPrototypeOf(owner))
    for (const [key, member] of Object.entries(Object.getOwnPropertyDescriptors(owner)))
      if (!/^[_\u0275]/.test(key) && typeof member.value !== 'function' && !members.has(key)) members.set(key, member);
  return members;
}

/**
 * What the public members of a tree's nodes and components read, as lines of a path and a value. It asks no schema, so it
 * shows a value that a schema has lost. `isSkipped` gets each value and its path.
 */
export function publicStateOf(root, isSkipped) {
  const items = [root, ...root.findAll(() => true)].flatMap((node) => [node, ...node.components]);
  const indices = new Map(items.map((item, index) => [item, index]));
  const lines = [];
  const addMembers = (path, object, depth) => {
    const keys = [...publicMembersOf(object).keys()].sort((first, second) => (first < second ? -1 : 1));
    for (const key of keys) add(`${path}.${key}`, object[key], depth + 1);
  };
  const add = (path, value, depth) => {
    if (value === undefined || typeof value === 'function' || depth > MAX_DEPTH || isSkipped(value, path)) return;
    if (typeof value === 'number') lines.push(`${path} = ${value.toPrecision(12)}`);
    else if (Object(value) !== value) lines.push(`${path} = ${String(value)}`);
    else if (value instanceof SceneNode || value instanceof Component) lines.push(`${path} = #${indices.get(value)}`);
    else if (Symbol.iterator in value)
      for (const [at, item] of [...value].entries()) add(`${path}[${at}]`, item, depth + 1);
    else addMembers(path, value, depth);
  };
  for (const [index, item] of items.entries()) addMembers(`#${index} ${item.constructor.name}`, item, 0);
  return lines;
}
