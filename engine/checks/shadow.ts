/**
 * The setter of a read-only accessor that is newer than its class. A subclass written before the accessor may assign a
 * property of that name, which then hides the accessor instead of throwing.
 */
export function shadow(object: object, name: string, value: unknown): void {
  Object.defineProperty(object, name, { value, writable: true, enumerable: true, configurable: true });
}
