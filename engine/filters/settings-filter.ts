import { checkBoolean, checkKeys } from '../checks/checks.js';
import { Filter, type FilterPass } from '../scene/effects/filter.js';

/** Returns the value to store, or throws an error that starts with `what`. */
type Check<Value> = (what: string, value: Value) => Value;

/** The default and the check of each of a filter's options. A required option's default is undefined. */
export type Settings<Options> = {
  readonly [Key in Exclude<keyof Options, 'enabled'>]: readonly [
    Options[Key] | undefined,
    Check<Required<Options>[Key]>,
  ];
};

type AnySettings = Readonly<Record<string, readonly [unknown, (what: string, value: never) => unknown]>>;

/** All filters of a class share their accessors, so that they have one shape in the JavaScript engine. */
const accessorsBySettings = /* @__PURE__ */ new WeakMap<AnySettings, PropertyDescriptorMap>();

/** The base of the built-in filters. Each option is also a property, which is checked and asks for a frame when it changes. */
export abstract class SettingsFilter extends Filter {
  readonly #values: Record<string, unknown> = {};
  #passes: readonly FilterPass[] | undefined;
  #pixelsPerUnit = 0;
  #isOnNode = false;

  /** @internal */
  constructor(name: string, settings: AnySettings, options: object) {
    super();
    checkKeys(name, options, [...Object.keys(settings), 'enabled']);
    const given = options as Record<string, unknown>;
    for (const [key, [fallback, check]] of Object.entries(settings))
      this.#values[key] = check(`${name}: ${key}`, (given[key] === undefined ? fallback : given[key]) as never);
    this.enabled = checkBoolean(`${name}: enabled`, (given.enabled ?? true) as boolean);
    Object.defineProperties(this, accessorsBySettings.get(settings) ?? SettingsFilter.#createAccessors(name, settings));
  }

  passes(pixelsPerUnit: number, isOnNode: boolean): readonly FilterPass[] {
    if (pixelsPerUnit !== this.#pixelsPerUnit || isOnNode !== this.#isOnNode) this.#passes = undefined;
    this.#pixelsPerUnit = pixelsPerUnit;
    this.#isOnNode = isOnNode;
    return (this.#passes ??= Object.freeze(this._createPasses(pixelsPerUnit, isOnNode)));
  }

  override invalidate(): void {
    this.#passes = undefined;
    super.invalidate();
  }

  /** @internal The result is kept until a property or an argument changes. */
  abstract _createPasses(pixelsPerUnit: number, isOnNode: boolean): readonly FilterPass[];

  static #createAccessors(name: string, settings: AnySettings): PropertyDescriptorMap {
    const accessors: PropertyDescriptorMap = {};
    for (const [key, [, check]] of Object.entries(settings)) {
      const what = `${name}.${key}`;
      accessors[key] = {
        enumerable: true,
        get(this: SettingsFilter) {
          return this.#values[key];
        },
        set(this: SettingsFilter, value: never) {
          const checked = check(what, value);
          if (checked === this.#values[key]) return;
          this.#values[key] = checked;
          this.invalidate();
        },
      };
    }
    accessorsBySettings.set(settings, accessors);
    return accessors;
  }
}
