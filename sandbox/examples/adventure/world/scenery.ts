import {
  AmbientLight,
  addTileOccluder,
  boxShape,
  type Color,
  type EngineEvent,
  type MapObject,
  type ObjectLayer,
  Occluder,
  renderInTexels,
  SceneLayer,
  SceneNode,
  settleCamera,
  snapToTexels,
  TileMap,
  Unlit,
  type Vector2,
  WindowResizeEvent,
} from 'hazel-web';
import type { Assets } from '../manifest.js';
import type { Place } from '../progress.js';
import { Actor } from './actor.js';
import { glow } from './lights.js';
import { smoke } from './particles.js';

/** The size of a map's cell, in world units. */
export const CELL = 16;

const AMBIENT = {
  village: { color: 0xb0a0dc, intensity: 0.86 },
  cave: { color: 0x8084c0, intensity: 0.64 },
  lair: { color: 0x8878b0, intensity: 0.56 },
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
    for (const prop of this.actors.objects) this.#addLightAndSmoke(prop);
    if (place !== 'village')
      addTileOccluder(this.map.tileLayer('walls'), { filter: ({ type }) => type === 'wall', litDepth: 40 });
    this.map.findByName('lava')?.addComponent(new Unlit());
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

  /** Gives a prop the light and the chimney smoke that its properties in Tiled ask for, and a pillar its shadow. */
  #addLightAndSmoke({ name, x, y, properties }: MapObject): void {
    const { lightX, lightY, lightRadius, lightColor, smokeX, smokeY } = properties;
    const at = (across: unknown, up: unknown): Vector2 => ({ x: x + Number(across), y: y + Number(up) });
    if (lightRadius)
      this.map.addChild(glow(at(lightX, lightY), (lightColor as { color: Color }).color, Number(lightRadius), 0.42));
    if (smokeY) this.actors.addChild(smoke(this.assets.sprites, at(smokeX, smokeY)));
    if (name === 'pillar')
      this.map.addChild(new SceneNode({ x, y })).addComponent(new Occluder({ shape: boxShape(14, 42, 0, 22) }));
  }
}
