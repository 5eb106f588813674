/** Formats a value for an error message. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return `"${value}"`;
  if (typeof value === 'function') return value.name ? `the function or class ${value.name}` : 'a function';
  if (typeof value === 'object' && value !== null) return `an instance of ${value.constructor?.name ?? 'Object'}`;
  return String(value);
}

/** Throws the engine's standard message for a bad number. `what` names the call and the argument. */
export function throwInvalidNumber(what: string, expected: string, value: unknown): never {
  throw new RangeError(`${what} must be ${expected}, but got ${describe(value)}.`);
}

export function checkFinite(what: string, value: number): number {
  return Number.isFinite(value) ? value : throwInvalidNumber(what, 'a finite number', value);
}

export function checkNonNegative(what: string, value: number): number {
  return Number.isFinite(value) && value >= 0 ? value : throwInvalidNumber(what, 'a finite number, 0 or more', value);
}

export function checkPositive(what: string, value: number): number {
  return Number.isFinite(value) && value > 0 ? value : throwInvalidNumber(what, 'a finite number above 0', value);
}

export function checkFraction(what: string, value: number): number {
  return Number.isFinite(value) && value >= 0 && value <= 1 ? value : throwInvalidNumber(what, 'from 0 to 1', value);
}

export function checkInteger(what: string, value: number, min: number): number {
  return Number.isInteger(value) && value >= min
    ? value
    : throwInvalidNumber(what, `a whole number, ${min} or more`, value);
}

export function checkBoolean(what: string, value: boolean): boolean {
  if (typeof value === 'boolean') return value;
  throw new TypeError(`${what} must be true or false, but got ${describe(value)}.`);
}

export function checkChoice<Choice extends string>(what: string, value: Choice, choices: readonly string[]): Choice {
  if (choices.includes(value)) return value;
  throw new RangeError(`${what} must be one of ${choices.join(', ')}, but got ${describe(value)}.`);
}

export function checkFunction<Callback>(what: string, value: Callback): Callback {
  if (typeof value === 'function') return value;
  throw new TypeError(`${what} must be a function, but got ${describe(value)}.`);
}

/** Throws on an unknown option, because a misspelt option would otherwise be ignored. */
export function checkKeys(call: string, options: object, known: readonly string[]): void {
  if (typeof options !== 'object' || options === null) {
    throw new TypeError(`${call}: expected an object of options, but got ${describe(options)}.`);
  }
  for (const key of Object.keys(options)) checkChoice(`${call}: an option`, key, known);
}

/** Sets each option that is not undefined through the property of its name, whose setter may check it. */
export function setOptions(target: object, options: object): void {
  for (const [key, value] of Object.entries(options)) if (value !== undefined) Reflect.set(target, key, value);
}

const warnings = /* @__PURE__ */ new Set<string>();

/** Logs each distinct warning once. Use it for mistakes that an earlier release accepted, which must not throw. */
export function warnOnce(text: string): void {
  if (!warnings.has(text)) console.warn('[engine]', text);
  warnings.add(text);
}

/** Like `checkKeys`, but only warns. Use it in calls that have always ignored unknown options. */
export function warnOfUnknownKeys(call: string, options: object | undefined, known: readonly string[]): void {
  for (const key in options)
    if (!known.includes(key)) warnOnce(`${call}: the option "${key}" is ignored. Use one of ${known.join(', ')}.`);
}
