import type { DesignSize } from '../../browser/view-layout.js';
import { Affine } from '../../math/affine.js';
import type { Color } from '../../math/color.js';
import { cos, sin } from '../../math/trigonometry.js';
import type { Size, Vector2 } from '../../math/vector.js';
import { SETTINGS_ID } from '../../scene-files/parsed-file.js';
import type { Item } from '../../scene-files/scene-data.js';
import { itemOf } from '../model/queries.js';
import type { SceneDocument } from '../model/scene-document.js';
import { cornersOf } from './outlines.js';
import { readPlain } from './plain-values.js';

interface FirstView extends Partial<Vector2> {
  readonly zoom?: number;
  readonly rotation?: number;
  readonly viewport?: Size;
  readonly background?: Color;
}

/** What the scene's first view shows as the game starts. */
export interface DesignFrame {
  readonly size: Size;
  /** From the game's view coordinates. */
  readonly toWorld: Affine;
  /** In the world. */
  readonly corners: Vector2[];
  readonly background: Color | undefined;
}

export function designFrameOf(document: SceneDocument | undefined, designSize: DesignSize): DesignFrame {
  const views = document && readPlain<FirstView[]>(document, itemOf(document, SETTINGS_ID) as Item, 'views');
  const { viewport: size = designSize, ...view } = views?.[0] ?? {};
  const { width, height } = size;
  const { x = width / 2, y = height / 2, zoom = 1, rotation = 0, background } = view;
  const [cosine, sine] = [cos(rotation) / zoom, sin(rotation) / zoom];
  const toWorld = new Affine().set(cosine, sine, -sine, cosine, x, y);
  toWorld.multiply(toWorld, new Affine().set(1, 0, 0, 1, -width / 2, -height / 2));
  return { size, toWorld, corners: cornersOf({ x: 0, y: 0, width, height }, toWorld), background };
}
