import {
  addObjectColliders,
  addTileColliders,
  directions,
  distance,
  type EngineEvent,
  InputMap,
  Label,
  type Loaded,
  PointerCancelledEvent,
  PointerInputEvent,
  PointerPressedEvent,
  PointerReleasedEvent,
  pin,
  SceneLayer,
  SceneNode,
  settleCamera,
  type TileWorld,
  textureAsset,
  tileWorldAsset,
  type Vector2,
  WorldStreamer,
  ySortObjectsIn,
} from 'hazel-web';
import { Walker } from './walker.js';

export const manifest = {
  world: tileWorldAsset('island.world', { filter: 'nearest' }),
  walker: textureAsset('walker.png', { filter: 'nearest' }),
};

export class Island extends SceneLayer {
  readonly walker: Walker;
  readonly streamer: WorldStreamer;
  readonly #world: TileWorld;
  readonly #status = new Label('', { fontSize: 11, outline: { color: 0x1f3a36, width: 1.2 } });
  readonly #controls = new InputMap(this, { Walk: directions('wasd', 'arrows', 'leftStick') });
  /** Where a finger or the mouse is held, in view coordinates. */
  #pointer: Vector2 | undefined;

  constructor({ world, walker }: Loaded<typeof manifest>) {
    super();
    this.#world = world;
    // The walker and the trees of every map share this node, so they sort across the maps' borders too.
    const actors = new SceneNode({ name: 'actors' });
    this.streamer = new WorldStreamer(world, {
      margin: 48,
      onMapAdded(map) {
        addTileColliders(map.tileLayer('water'));
        addObjectColliders(map.objectLayer('props'));
        ySortObjectsIn(map.objectLayer('props'), actors);
      },
    });
    this.root.addChild(this.streamer);
    this.walker = this.root.addChild(actors).addChild(new Walker(walker, { x: 500, y: -256 }));
    this.root.addChild(pin(this.#status, { left: 16, top: 12 }));
    this.camera.zoom = 2.5;
    this.camera.bounds = world.bounds;
    this.camera.follow(this.walker, { lag: 0.15 });
    settleCamera(this.camera);
  }

  override onEvent(event: EngineEvent): void {
    if (event instanceof PointerReleasedEvent || event instanceof PointerCancelledEvent) this.#pointer = undefined;
    else if (event instanceof PointerPressedEvent || (this.#pointer && event instanceof PointerInputEvent))
      this.#pointer = { x: event.x, y: event.y };
  }

  override onUpdate(dt: number): void {
    const { walker, streamer } = this;
    const { maps } = this.#world;
    const loaded = maps.filter((place) => streamer.mapOf(place));
    this.#status.text = `The ${this.#world.mapAt(walker)?.name}: ${loaded.length} of ${maps.length} maps loaded`;
    // A map that has not arrived has no colliders yet.
    if (streamer.isLoaded) walker.walk(this.#heading(), dt);
  }

  #heading(): Vector2 {
    const { walker } = this;
    const goal = this.#pointer && this.camera.viewToWorld(this.#pointer);
    if (!goal || distance(goal, walker) < 4) return this.#controls.vector('Walk');
    return { x: goal.x - walker.x, y: goal.y - walker.y };
  }
}
