import { checkFunction, checkPositive, describe } from '../../checks/checks.js';
import type { Texture } from '../../gl/texture.js';
import type { Affine } from '../../math/affine.js';
import type { RectLike } from '../../math/rect.js';
import type { LightingEffect } from '../effects/lighting.js';
import { ViewEffects } from '../effects/view-effects.js';
import type { OwningScene } from '../graph/node-data.js';
import type { NodeStore } from '../graph/node-store.js';
import type { SceneNode } from '../graph/scene-node.js';
import { ViewLighting } from './view-lighting.js';

/** A view, or a texture that shows a scene's nodes, as a light map sees it. It is the same object on each frame. */
export interface LightMapView {
  /** From the scene's world to clip space. */
  readonly viewProjection: Float32Array;
  /** The view's width, in pixels. */
  readonly width: number;
  /** The view's height, in pixels. */
  readonly height: number;
  /** The upright rectangle of the world around all that the view shows. */
  readonly visibleRect: Readonly<RectLike>;
  /**
   * Draws and returns the view's normals, or returns undefined if nothing that it shows has a normal map. Read them with
   * `texelFetch` at the view's pixel, since the texture may be larger. Blue is the share of the pixel that has a
   * normal map. Red and green, divided by blue, are the normal's x (to the right) and y (up), times 0.5 plus 0.5. Call it
   * before binding a target.
   */
  normals(): Texture | undefined;
  /** Whether a node is visible, and among those that the view shows, wherever the camera looks. */
  shows(node: SceneNode): boolean;
  /** As `copyWorldTransform`, but with the `Parallax` that this view shows the node at. */
  copyShownTransform(node: SceneNode, out: Affine): Affine;
}

/** Makes the textures that a scene's nodes are multiplied by. The engine's lights are one. */
export interface LightMapSource {
  /**
   * Runs for each view on each frame, before its nodes draw. Returns a texture of any size, which is stretched over the
   * view, or undefined to leave the view unlit. Blending is as a layer gets it. Change the target only
   * through `Framebuffer`.
   */
  render(gl: WebGL2RenderingContext, view: LightMapView): Texture | undefined;
  /** The light that a channel of 1 stands for, so that a texture of bytes can hold light above 1. The default is 1. */
  readonly range?: number;
  /** The view is no longer drawn, so what was kept for it can be freed. */
  release?(view: LightMapView): void;
}

/**
 * Has a scene's nodes multiplied by a light map. A scene has one source at a time, and its lights are one. Setting the
 * same source again asks for a frame wherever the scene is shown.
 */
export function setLightMap(scene: OwningScene, source: LightMapSource): void {
  const store = storeOf('setLightMap', scene);
  checkFunction('setLightMap: source.render', Reflect.get(Object(source), 'render'));
  checkPositive('setLightMap: source.range', source.range ?? 1);
  if (sourceIn(store) === source) return store.transforms.markChanged();
  if (store.lightMap)
    throw new Error(
      'setLightMap: the scene has a light map already, from its lights or from an earlier call. Remove that first, or draw the second one as a sprite with the blend mode "multiply".',
    );
  store.lightMap = effectOf(source);
  store.transforms.markChanged();
}

/** Leaves a scene unlit again. It does nothing if the scene has another source, or none. */
export function removeLightMap(scene: OwningScene, source: LightMapSource): void {
  const store = storeOf('removeLightMap', scene);
  if (sourceIn(store) !== source) return;
  store.lightMap = undefined;
  store.transforms.markChanged();
}

function storeOf(call: string, scene: OwningScene): NodeStore {
  if (scene?._context) return scene._context.store;
  throw new TypeError(`${call}: expected a SceneLayer, but got ${describe(scene)}.`);
}

const sourceIn = ({ lightMap }: NodeStore): object | undefined => (lightMap as LightingEffect | undefined)?.source;

function effectOf(source: LightMapSource): LightingEffect {
  return {
    source,
    _createViewEffects: (view) => new ViewEffects(view as ConstructorParameters<typeof ViewEffects>[0]),
    createLighting: (view, frame) => new ViewLighting(source, view, frame),
  };
}
