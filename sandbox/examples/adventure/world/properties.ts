import type { MapObject } from 'hazel-web';

/** A text property that an object has in Tiled, or an empty string. */
export function textOf({ properties }: MapObject, name: string): string {
  const value = properties[name];
  return typeof value === 'string' ? value : '';
}
