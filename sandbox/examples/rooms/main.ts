import {
  Application,
  CanvasWindow,
  changeScene,
  clamp,
  Dialog,
  directions,
  distance,
  enableGamepads,
  fadeOut,
  flash,
  InputMap,
  Label,
  pin,
  removeSelf,
  resumePresses,
  SceneLayer,
  SceneNode,
  ScreenStick,
  Sprite,
  scaleTo,
  sequence,
  shakeCamera,
  spawn,
  type Timer,
  unscaled,
} from 'hazel-web';
import { brightColors } from '../../kit/palette.js';
import { art } from './art.js';
import { irisTransition } from './iris.js';

/** Units a second. */
const SPEED = 260;
const REACH = 40;

class Room extends SceneLayer {
  readonly hero = new Sprite(art.hero, { y: 320 });
  private readonly sign = new Sprite(art.sign, { x: 400, y: 330 });
  private readonly pots = new Set<Sprite>();
  private readonly controls = new InputMap(this, { move: directions('wasd', 'arrows', 'leftStick', 'Screen:move') });
  private hasReadSign = false;
  private hitStop: Timer | undefined;

  constructor(
    readonly number: number,
    heroX: number,
  ) {
    super();
    // Without this line, the hero stops after each door and each sign until the key is pressed again.
    resumePresses(this.controls, ['move']);
    const tint = brightColors.at(number % brightColors.length);
    this.root.addChild(new Sprite(art.room, { x: 400, y: 300, tint }));
    this.root.addChild(new Label(`Room ${number}`, { x: 400, y: 550, fontSize: 36, color: tint }));
    for (const [index, y] of [320, 180, 430, 310].entries())
      this.pots.add(new Sprite(art.pot, { x: 220 + 120 * index, y }));
    const things = this.root.addChild(new SceneNode({ ySort: true }));
    for (const node of [this.hero, this.sign, ...this.pots]) things.addChild(node);
    this.hero.x = heroX;
  }

  override onUpdate(dt: number): void {
    const { hero } = this;
    const move = this.controls.vector('move');
    const isInDoorway = Math.abs(hero.y - 320) < 45;
    hero.x += move.x * SPEED * dt;
    if (!isInDoorway) hero.x = clamp(hero.x, 70, 730);
    hero.y = clamp(hero.y + move.y * SPEED * dt, 85, 520);
    if (move.x !== 0) hero.scaleX = Math.sign(move.x);

    for (const pot of this.pots) if (distance(hero, pot) < REACH) this.smash(pot);
    if (!this.hasReadSign && distance(hero, this.sign) < REACH) this.readSign();
    if (dt > 0 && (hero.x < 20 || hero.x > 780)) this.leave(hero.x < 20 ? -1 : 1);
  }

  /** The world stands still for a moment, while the flash and the timer that ends the stop go on. */
  private smash(pot: Sprite): void {
    this.pots.delete(pot);
    this.timeScale = 0;
    this.hitStop?.stop();
    this.hitStop = this.scheduleOnce(() => (this.timeScale = 1), 0.15, { unscaled: true });
    shakeCamera(this.camera, { strength: 6, duration: 0.2 });
    pot.runAction(unscaled(flash(0.15)));
    pot.runAction(sequence(spawn(scaleTo(0.2, 1.6), fadeOut(0.2)), removeSelf()));
  }

  private readSign(): void {
    this.hasReadSign = true;
    const message = 'Keep holding your direction as you close this, and you walk on.';
    this.app.pushOverlay(new Dialog({ title: 'A sign', message, choices: ['Walk on'] }));
  }

  private leave(direction: number): void {
    const next = new Room(this.number + direction, 400 - direction * 360);
    changeScene(this, next, {
      transition: irisTransition(0.9, this.hero, next.hero),
      onDone: () => next.hero.runAction(flash(0.4)),
    });
  }
}

export const app = new Application(new CanvasWindow('#game', { designSize: { width: 800, height: 600 } }));
enableGamepads(app.window);
app.pushLayer(new Room(1, 110));
// The stick is on an overlay, so that it outlasts each room.
app.pushOverlay(new SceneLayer()).root.addChild(pin(new ScreenStick('Screen:move'), { left: 24, bottom: 24 }));
app.run();
