// `maxLines` and `ellipsis` are newer than `Label` and `Caption`, so a subclass may use the names for members of its own.
import { warnOnce } from '../../checks/checks.js';
import { shadow } from '../../checks/shadow.js';

export const LIMIT_KEYS = ['maxLines', 'ellipsis'] as const;

export type LimitKey = (typeof LIMIT_KEYS)[number];

/** The names for which a subclass of `Base` has a method or an accessor. An option of such a name is the subclass's. */
export function redefinedLimitKeys(node: object, Base: { readonly prototype: object }): string[] {
  return LIMIT_KEYS.filter((key) => {
    let owner = node;
    while (!Object.hasOwn(owner, key)) owner = Object.getPrototypeOf(owner);
    return owner !== Base.prototype;
  });
}

/** A subclass that has not asked for a line limit may assign a `maxLines` of its own, which must cut nothing. */
export function shadowLimit(baseName: string, node: object, key: LimitKey, value: unknown): void {
  warnOnce(
    `${baseName}: ${key} is a plain property on a ${node.constructor.name}, and cuts no text. For a line limit, give maxLines to ${baseName}'s constructor. Infinity will do.`,
  );
  shadow(node, key, value);
}
