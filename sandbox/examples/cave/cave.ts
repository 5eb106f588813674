import {
  AmbientLight,
  addCollider,
  addTileColliders,
  addTileOccluder,
  ColliderOccluder,
  type Color,
  circleShape,
  directions,
  distance,
  Emissive,
  type EngineEvent,
  ease,
  InputMap,
  PointerCancelledEvent,
  PointerInputEvent,
  PointerPressedEvent,
  PointerReleasedEvent,
  PointLight,
  repeatForever,
  SceneLayer,
  Sprite,
  sequence,
  tween,
  type Vector2,
} from 'hazel-web';
import { crystals, stalagmite } from './art.js';
import { Explorer } from './explorer.js';
import { createMap } from './level.js';

const [CYAN, VIOLET, GREEN] = [0x4fd8ff, 0xc070ff, 0x5cffb0];
// biome-ignore format: x, y and scale
const STALAGMITES = [
  [540, 520, 0.9], [700, 400, 0.7], [560, 385, 0.55], [620, 575, 0.45], [790, 470, 0.5], [345, 625, 0.55],
  [940, 350, 0.6], [930, 700, 0.5], [300, 250, 0.6], [1130, 220, 0.8], [180, 200, 0.7], [570, 800, 0.6],
];
// biome-ignore format: x, y, scale and colour
const CRYSTALS = [
  [290, 650, 1, CYAN], [1000, 385, 1, VIOLET], [975, 715, 0.8, GREEN], [335, 195, 0.8, VIOLET],
  [140, 790, 0.7, CYAN], [1160, 170, 0.7, VIOLET], [1170, 740, 1, CYAN], [860, 130, 0.8, GREEN], [110, 340, 0.6, GREEN],
];

export class Cave extends SceneLayer {
  readonly explorer = new Explorer(615, 465);
  readonly #controls = new InputMap(this, { Walk: directions('wasd', 'arrows', 'leftStick') });
  /** Where a finger or the mouse is held, in view coordinates. */
  #pointer: Vector2 | undefined;

  constructor() {
    super();
    const map = this.root.addChild(createMap());
    addTileColliders(map.tileLayer('rock'));
    addTileOccluder(map.tileLayer('rock'), { litDepth: 80 });
    this.root.addComponent(new AmbientLight({ color: 0x5566b0, intensity: 0.26 }));
    for (const [x, y, scale] of STALAGMITES) this.#addStalagmite(x, y, scale);
    for (const [x, y, scale, color] of CRYSTALS) this.#addCrystals(x, y, scale, color);
    this.camera.bounds = map.bounds;
    this.camera.follow(this.root.addChild(this.explorer), { lag: 0.25 });
  }

  override onEvent(event: EngineEvent): void {
    if (event instanceof PointerReleasedEvent || event instanceof PointerCancelledEvent) this.#pointer = undefined;
    else if (event instanceof PointerPressedEvent || (this.#pointer && event instanceof PointerInputEvent))
      this.#pointer = { x: event.x, y: event.y };
  }

  override onUpdate(dt: number): void {
    const { explorer } = this;
    const goal = this.#pointer && this.camera.viewToWorld(this.#pointer);
    if (!goal) explorer.walk(this.#controls.vector('Walk'), dt);
    else if (distance(goal, explorer) > 20) explorer.walk({ x: goal.x - explorer.x, y: goal.y - explorer.y }, dt);
  }

  #addStalagmite(x: number, y: number, scale: number): void {
    const stone = this.root.addChild(new Sprite(stalagmite, { x, y, scaleX: scale, scaleY: scale, rotation: x }));
    addCollider(stone, { shape: circleShape(20), solid: true });
    stone.addComponent(new ColliderOccluder());
  }

  #addCrystals(x: number, y: number, scale: number, color: Color): void {
    const cluster = this.root.addChild(new Sprite(crystals, { x, y, scaleX: scale, scaleY: scale, tint: color }));
    cluster.flipX = x % 20 === 0;
    addCollider(cluster, { shape: circleShape(18), solid: true });
    cluster.addComponent(new Emissive({ intensity: 0.55 }));
    const light = cluster.addComponent(new PointLight({ color, radius: 210 * scale, height: 48, sourceRadius: 10 }));
    const pulse = [1.1, 0.75].map((intensity) => ease(tween(1.4 + scale, light, { intensity }), 'sineInOut'));
    cluster.runAction(repeatForever(sequence(...pulse)));
  }
}
