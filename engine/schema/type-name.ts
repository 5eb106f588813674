import { describe } from '../checks/checks.js';

export function checkTypeName(call: string, type: string): string {
  if (typeof type === 'string' && type.trim() !== '') return type;
  throw new TypeError(
    `${call}: the first argument is the name that files hold, such as "Coin", but got ${describe(type)}.`,
  );
}
