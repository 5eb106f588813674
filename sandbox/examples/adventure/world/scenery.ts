import {
  AmbientLight,
  addTileOccluder,
  type EngineEvent,
  type ObjectLayer,
  renderInTexels,
  SceneLayer,
  settleCamera,
  snapToTexels,
  TileMap,
  type Vector2,
  WindowResizeEvent,
} from 'hazel-web';
import type { Assets } from '../manifest.js';
import type { Place } from '../progress.js';
import { Actor } from './actor.js';
import { glowOf } from './lights.js';

/** The size of a map's cell, in world units. */
export const CELL = 16;

const AMBIENT = {
  village: { color: 0xa898d8, intensity: 0.78 },
  cave: { color: 0x7078b8, intensity: 0.58 },
  lair: { color: 0xa078a0, intensity: 0.66 },
};

/** A lit map with y-sorted props, and no rules. The title screen and the levels are both built on it. */
export class Scenery extends SceneLayer {
  readonly map: TileMap;
  /** The map's layer of props. Whatever is added to it walks behind and in front of them. */
  readonly actors: ObjectLayer;
  readonly ambient: AmbientLight;

  constructor(
    readonly assets: Assets,
    readonly place: Place,
  ) {
    super({ name: place });
    this.map = this.root.addChild(new TileMap(assets[place]));
    this.actors = this.map.objectLayer('props');
    this.actors.ySort = true;
    this.ambient = this.map.addComponent(new AmbientLight(AMBIENT[place]));
    for (const light of this.actors.objects.map(glowOf)) if (light) this.map.addChild(light);
    if (place !== 'village')
      addTileOccluder(this.map.tileLayer('walls'), { filter: ({ type }) => type === 'wall', litDepth: 40 });
    this.camera.bounds = this.map.bounds;
    snapToTexels(this.camera);
    // The lights are then as coarse as the art, and cost the same on any screen.
    renderInTexels(this);
  }

  override onEvent(event: EngineEvent): void {
    // A paused camera would not notice that the phone has been turned.
    if (event instanceof WindowResizeEvent) settleCamera(this.camera);
  }

  addActor(clip: string, at: Vector2, shadow?: 'shadow'): Actor {
    return this.actors.addChild(new Actor(this.assets.sprites, clip, at, shadow));
  }

  /** Plays a clip once, in front of the actors. */
  addEffect(clip: string, { x, y }: Vector2, height = 0): void {
    const effect = this.addActor(clip, { x, y: y + height });
    effect.zOrder = 1;
    effect.play(clip, { mode: 'once', restart: true, onFinished: () => effect.removeFromParent() });
  }
}
