import {
  type Atlas,
  asepriteAsset,
  atlasAsset,
  ColorNode,
  clamp,
  DrawNode,
  directions,
  type EngineEvent,
  InputMap,
  Label,
  type Loaded,
  NineSlice,
  PointerPressedEvent,
  playClip,
  type Renderer2D,
  SceneLayer,
  Sprite,
  sin,
} from 'hazel-web';
import { font } from '../../kit/font.js';
import { palette } from '../../kit/palette.js';

export const manifest = {
  robot: asepriteAsset('robot.aseprite', { filter: 'nearest' }), // Straight from the editor, with layers and tags.
  coins: atlasAsset('coins.xml', { filter: 'nearest' }), // Starling XML, with numbered names.
  props: atlasAsset('props.atlas', { filter: 'nearest' }), // libGDX, with indexed regions and a nine-slice.
};

/** View units for each pixel of the art. */
const ZOOM = 8;
const ZOOMED = { scaleX: ZOOM, scaleY: ZOOM };
const GROUND = 140;
/** In view units per second. */
const PACE = 260;

/** A nine-slice from the libGDX atlas, stretched behind a file's name. */
class Sign extends DrawNode {
  readonly #skin: NineSlice;

  constructor(props: Atlas, text: string, color: number, x: number) {
    super({ x, y: 56, scaleX: 4, scaleY: 4 });
    this.#skin = new NineSlice(...props.nineSlice('sign'));
    this.addChild(new Label(text, { font, fontSize: 26, color, scaleX: 1 / 4, scaleY: 1 / 4 }));
  }

  override onDraw(renderer: Renderer2D): void {
    this.#skin.draw(renderer, { x: -31, y: -8, width: 62, height: 16 });
  }
}

export class Yard extends SceneLayer {
  readonly #controls = new InputMap(this, { move: directions('wasd', 'arrows') });
  readonly #robot: Sprite;
  readonly #coin: Sprite;
  readonly #bats: Sprite[];
  #goal = 200;
  #isCheering = false;

  constructor(private readonly assets: Loaded<typeof manifest>) {
    super({ name: 'Yard' });
    const { root } = this;
    const { robot, coins, props } = assets;
    const addBlock = (color: number, x: number, width: number, height: number): ColorNode =>
      root.addChild(new ColorNode(color, { x, width, height, anchorX: 0, anchorY: 0 }));
    addBlock(0x232a4a, 0, 800, 600);
    for (let tower = 0; tower < 10; tower++) addBlock(0x2f3860, 80 * tower, 72, 248 + 32 * ((tower * tower * 3) % 7));
    addBlock(0x4f8f6b, 0, 800, GROUND + 32);
    addBlock(0x2c5148, 0, 800, GROUND - 32);
    root.addChild(new Sign(props, 'robot.aseprite', palette.mint, 140));
    root.addChild(new Sign(props, 'coins.xml', palette.amber, 400));
    root.addChild(new Sign(props, 'props.atlas', palette.violet, 660));

    this.#bats = [0, 1, 2].map(() => root.addChild(new Sprite(props.get('bat/fly'), ZOOMED)));
    for (const [index, bat] of this.#bats.entries())
      playClip(bat, props, 'bat/fly', { mode: 'ping-pong', frameDuration: 0.09 + 0.02 * index });
    this.#coin = root.addChild(new Sprite(coins.get('spin_00'), { name: 'coin', x: 600, y: GROUND + 64, ...ZOOMED }));
    playClip(this.#coin, coins, 'spin');
    const place = { name: 'robot', x: this.#goal, y: GROUND, ...ZOOMED, ...robot.anchorOf('feet') };
    this.#robot = root.addChild(new Sprite(robot.get('0'), place));
  }

  override onEvent(event: EngineEvent): void {
    if (event instanceof PointerPressedEvent) this.#goal = event.x;
  }

  override onUpdate(dt: number): void {
    const { time } = this.app;
    for (const [index, bat] of this.#bats.entries()) {
      bat.x = 400 + 300 * sin(0.4 * time + 2.1 * index);
      bat.y = 430 + 50 * index + 20 * sin(2.3 * time + index);
    }
    if (this.#isCheering) return;

    const robot = this.#robot;
    const steering = this.#controls.vector('move').x;
    if (steering !== 0) this.#goal = robot.x + steering * PACE * dt;
    const step = clamp(clamp(this.#goal, 50, 750) - robot.x, -PACE * dt, PACE * dt);
    robot.x += step;
    const isWalking = Math.abs(step) > 0.01;
    if (isWalking) robot.flipX = step < 0;
    // The call is made on every frame. A clip that is playing already plays on.
    playClip(robot, this.assets.robot, isWalking ? 'walk' : 'idle');
    if (Math.abs(robot.x - this.#coin.x) < 50) this.#takeCoin();
  }

  #takeCoin(): void {
    this.#coin.x = 80 + ((this.#coin.x + this.app.random.range(140, 340)) % 640);
    this.#isCheering = true;
    // The tag has a repeat count, so it ends by itself.
    playClip(this.#robot, this.assets.robot, 'cheer', { onFinished: () => (this.#isCheering = false) });
  }
}
