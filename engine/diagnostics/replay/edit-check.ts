import { isRecord } from '../../checks/is-record.js';
import { isPublicKey } from './edit-members.js';
import { CONTROL_KINDS } from './edit-types.js';

type Test = (value: unknown) => boolean;

/** Values are nested no deeper than this. */
const MAX_DEPTH = 100;

const isText: Test = (value) => typeof value === 'string';
const isIndex: Test = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const isTrue: Test = (value) => value === true;
const isKey: Test = (value) => typeof value === 'string' && isPublicKey(value);
const isPath: Test = (value) => isListOf(value, (step) => isIndex(step) || isKey(step));

const isListOf = (value: unknown, test: Test): boolean => Array.isArray(value) && value.every(test);

/** The first key that is missing, unknown or invalid. */
function faultyKeyOf(data: object, required: Record<string, Test>, optional: Record<string, Test>): string | undefined {
  const tests = { ...required, ...optional };
  return Object.keys({ ...required, ...data }).find((key) => {
    const value: unknown = Reflect.get(data, key);
    return !Object.hasOwn(tests, key) || !(tests[key](value) || (value === undefined && key in optional));
  });
}

function isRecordOf(data: unknown, required: Record<string, Test>, optional: Record<string, Test>): boolean {
  return isRecord(data) && faultyKeyOf(data, required, optional) === undefined;
}

function isStep(data: unknown): boolean {
  const among: Test = (pair) => Array.isArray(pair) && pair.length === 2 && pair.every(isIndex) && pair[0] < pair[1];
  return isRecordOf(data, { index: isIndex, members: isText }, { class: isText, type: isText, name: isText, among });
}

function isObjectStep(data: unknown): boolean {
  const required = { schema: isText, key: isKey, path: isPath, members: isText };
  return isRecordOf(data, required, { class: isText, type: isText });
}

function isTarget(data: unknown): boolean {
  if (!isRecord(data) || (data.nodes ? data.camera : (data.component ?? data.objects))) return false;
  const [nodes, objects] = [isStep, isObjectStep].map((test) => (list: unknown) => isListOf(list, test));
  return isRecordOf(data, { layer: isStep }, { camera: isTrue, nodes, component: isStep, objects });
}

function isJson(value: unknown, depth = 0): boolean {
  if (typeof value !== 'object' || value === null)
    return value === null || isText(value) || typeof value === 'boolean' || Number.isFinite(value);
  if (depth > MAX_DEPTH || !(Array.isArray(value) || isRecord(value))) return false;
  // A setter that copies the value with `Object.assign` would take this key for the prototype.
  return !Object.hasOwn(value, '__proto__') && Object.values(value).every((each) => isJson(each, depth + 1));
}

/** Throws if the data is no edit. */
export function checkEdit(data: unknown): void {
  if (!isRecord(data)) throw new Error('the edit is no object');
  const value = { value: (each: unknown) => isJson(each), infinity: (each: unknown) => each === 1 || each === -1 };
  const control: Test = (kind) => CONTROL_KINDS.some((each) => each === kind);
  // A control's key only selects among those that the game offers, so it may be any text.
  const faulty =
    data.control !== undefined
      ? faultyKeyOf(data, { target: isTarget, key: isText, control }, { ...value, nth: isIndex, fresh: isTrue })
      : data.schema !== undefined
        ? faultyKeyOf(data, { target: isTarget, key: isKey, schema: isText, value: value.value }, { path: isPath })
        : faultyKeyOf(data, { target: isTarget, key: isKey }, value);
  if (faulty === undefined) return;
  const shown: string | undefined = JSON.stringify(data[faulty]);
  throw new Error(`the edit's "${faulty}" ${shown ? `cannot be ${shown.slice(0, 80)}` : 'is missing'}`);
}
