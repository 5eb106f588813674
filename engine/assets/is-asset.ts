import { Texture } from '../gl/texture.js';
import { TextureRegion } from '../gl/texture-region.js';
import type { Asset } from './asset.js';

/** @internal A texture's subclass may have a `read` method too. */
export function isAsset(value: unknown): value is Asset<unknown> {
  if (value instanceof Texture || value instanceof TextureRegion) return false;
  return typeof (value as Asset<unknown> | undefined)?.read === 'function';
}
