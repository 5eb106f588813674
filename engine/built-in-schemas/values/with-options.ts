import type { Property } from '../../schema/property-types.js';

/** A copy of a property with other options. A bare spread would write the whole union into the published types. */
export const withOptions = <Value>(
  original: Property<Value>,
  options: Pick<Property, 'readOnly' | 'description' | 'default'>,
): Property<Value> => ({ ...original, ...options });
