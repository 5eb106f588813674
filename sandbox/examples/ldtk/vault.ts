import {
  addCollider,
  addObjectColliders,
  addTileColliders,
  type Collider,
  circleShape,
  type EngineEvent,
  Label,
  type LdtkEntity,
  type LdtkLevel,
  type LdtkMap,
  type LdtkProject,
  type LdtkWorld,
  moveAndSlide,
  type ObjectColliders,
  objectOf,
  pin,
  SceneLayer,
  SceneNode,
  Sprite,
  settleCamera,
  ySortObjectsIn,
} from 'hazel-web';
import { Steering } from './steering.js';

/** Pixels per second. */
const SPEED = 75;

export class Vault extends SceneLayer {
  /** The hero has no size, so its position is its feet. */
  readonly hero = new SceneNode({ name: 'hero' });
  readonly status = new Label('', { fontSize: 10, outline: { color: 0x171425, width: 1.5 } });
  readonly #world: LdtkWorld;
  readonly #rooms = new Map<LdtkLevel, { map: LdtkMap; colliders: ObjectColliders }>();
  readonly #body = addCollider(this.hero, { shape: circleShape(4), onBegan: (other) => this.#touch(other) });
  readonly #steering = new Steering(this);
  readonly #sprite: Sprite;
  #gemsLeft = 0;

  constructor(project: LdtkProject) {
    super();
    this.#world = project.worlds[0];
    const actors = this.root.addChild(new SceneNode({ name: 'actors' }), 1);
    for (const level of this.#world.maps) {
      const map = this.root.addChild(level.createMap());
      addTileColliders(map.tileLayer('Terrain'), ({ properties }) => properties.group === 'solid');
      const things = map.objectLayer('Things');
      const colliders = addObjectColliders(things, ({ type }) => type !== 'Hero' && { solid: type === 'Gate' });
      ySortObjectsIn(things, actors);
      this.#rooms.set(level, { map, colliders });
      this.#gemsLeft += map.objects.filter(({ type }) => type === 'Gem').length;
    }

    const [{ iid, level }] = project.tableOfContents;
    const { map } = this.#roomOf(level);
    const start = map.object(iid);
    start.visible = false;
    this.#sprite = this.hero.addChild(new Sprite(start.field('look', 'tile').texture, { y: 6 }));
    actors.addChild(Object.assign(this.hero, map.localToWorld(start)));
    this.root.addChild(pin(this.status, { left: 16, top: 10 }), 2);
    this.camera.zoom = 3;
    this.camera.bounds = this.#world.bounds;
    this.camera.follow(this.hero, { lag: 0.2 });
    settleCamera(this.camera);
  }

  override onEvent(event: EngineEvent): void {
    this.#steering.onEvent(event);
  }

  override onUpdate(dt: number): void {
    const { x, y } = this.#steering.headingFrom(this.hero);
    moveAndSlide(this.#body, x * SPEED * dt, y * SPEED * dt);
    if (x !== 0) this.#sprite.flipX = x < 0;
    const level = this.#world.mapAt(this.hero);
    const gems = this.#gemsLeft > 0 ? `Gems left: ${this.#gemsLeft}` : 'Every gem is yours!';
    if (level) this.status.text = `${this.#roomOf(level).map.field('title', 'string')}. ${gems}`;
  }

  #touch(collider: Collider): void {
    const level = this.#world.mapAt(collider.bounds.center);
    const object = objectOf(collider);
    if (!level || !object?.visible) return;
    const entity = this.#roomOf(level).map.object(object.id);
    if (entity.type === 'Gem') {
      this.#gemsLeft--;
      this.#remove(level, entity);
    } else if (entity.type === 'Plate') {
      // A plate's gate may be in another level.
      const gate = entity.field('opens', 'reference');
      this.#remove(level, entity);
      this.#remove(gate.level, this.#roomOf(gate.level).map.object(gate.iid));
    }
  }

  #remove(level: LdtkLevel, entity: LdtkEntity): void {
    entity.visible = false;
    for (const collider of this.#roomOf(level).colliders.collidersOf(entity)) collider.remove();
  }

  #roomOf(level: LdtkLevel): { map: LdtkMap; colliders: ObjectColliders } {
    const room = this.#rooms.get(level);
    if (!room) throw new Error(`${level.name} is in another world.`);
    return room;
  }
}
