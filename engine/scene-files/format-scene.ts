import { isJsonList, isJsonObject, type Json, type JsonObject } from '../schema/json.js';
import { FORMAT, type NodeRecord, type SceneData, VERSION } from './scene-data.js';

/** A value that is longer than this, in characters, gets a line for each of its parts. */
const MAX_INLINE = 100;
/** These keys come first, in this order. The others follow in the order of their code units. */
const FIRST_KEYS = ['$type', '$asset', '$ref', 'type', 'name', 'address', 'frame'];

/** The text of a scene file. The same data always gives the same bytes, whatever the order of its keys. */
export function formatScene({ scene, nodes }: SceneData): string {
  const lines = [`"format": "${FORMAT}"`, `"version": ${VERSION}`];
  if (!isEmpty(scene)) lines.push(`"scene": ${formatProperties(scene, 1)}`);
  lines.push(
    `"nodes": ${block(
      '[]',
      nodes.map((node) => formatItem(node, 2)),
      1,
    )}`,
  );
  return `${block('{}', lines, 0)}\n`;
}

function formatItem(item: Partial<NodeRecord>, depth: number): string {
  const { properties = {}, components = [], overrides = {} } = item;
  const lines = (['id', 'parent', 'type', 'prefab'] as const)
    .filter((key) => item[key] !== undefined)
    .map((key) => entry(key, JSON.stringify(item[key])));
  if (!isEmpty(properties)) lines.push(entry('properties', formatProperties(properties, depth + 1)));
  if (components.length > 0)
    lines.push(
      entry(
        'components',
        block(
          '[]',
          components.map((each) => formatItem(each, depth + 2)),
          depth + 1,
        ),
      ),
    );
  const overridden = Object.keys(overrides)
    .filter((id) => !isEmpty(overrides[id]))
    .sort();
  const changes = overridden.map((id) => entry(id, formatProperties(overrides[id], depth + 2)));
  if (changes.length > 0) lines.push(entry('overrides', block('{}', changes, depth + 1)));
  return block('{}', lines, depth);
}

function formatProperties(record: JsonObject, depth: number): string {
  return block(
    '{}',
    keysOf(record).map((key) => entry(key, formatValue(record[key], depth + 1))),
    depth,
  );
}

function formatValue(json: Json, depth: number): string {
  const text = inline(json);
  if (text.length <= MAX_INLINE) return text;
  if (isJsonObject(json) && json.$asset === undefined) return formatProperties(json, depth);
  if (!isJsonList(json) || json.every((item) => typeof item === 'number')) return text;
  return block(
    '[]',
    json.map((item) => formatValue(item, depth + 1)),
    depth,
  );
}

function inline(json: Json): string {
  if (isJsonList(json)) return `[${json.map(inline).join(', ')}]`;
  if (!isJsonObject(json)) return JSON.stringify(json);
  return isEmpty(json)
    ? '{}'
    : `{ ${keysOf(json)
        .map((key) => entry(key, inline(json[key])))
        .join(', ')} }`;
}

function keysOf(record: JsonObject): string[] {
  const keys = Object.keys(record).sort();
  return [...FIRST_KEYS.filter((key) => keys.includes(key)), ...keys.filter((key) => !FIRST_KEYS.includes(key))];
}

const entry = (key: string, text: string): string => `${JSON.stringify(key)}: ${text}`;

const isEmpty = (record: object): boolean => Object.keys(record).length === 0;

function block(brackets: '{}' | '[]', lines: readonly string[], depth: number): string {
  const indent = '  '.repeat(depth);
  return `${brackets[0]}\n${indent}  ${lines.join(`,\n${indent}  `)}\n${indent}${brackets[1]}`;
}
