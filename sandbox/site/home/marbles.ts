import {
  clamp,
  type EngineEvent,
  KeyPressedEvent,
  Layer,
  magnitude,
  PointerReleasedEvent,
  Renderer2D,
  type Vector2,
} from 'hazel-web';
import { brightColors, palette } from '../../kit/palette.js';

export const BOARD = { width: 280, height: 350 };
const [RADIUS, PEG_RADIUS] = [5, 3];
/** Units a second squared. */
const GRAVITY = 500;
const MAX_MARBLES = 200;

interface Marble extends Vector2 {
  velocityX: number;
  velocityY: number;
  isResting: boolean;
}

const pegs = Array.from({ length: 60 }, (_, index): Vector2 => {
  const row = Math.floor(index / 10);
  return { x: 28 * (index % 10) + (row % 2 ? 21 : 7), y: 290 - 28 * row };
});

/** Marbles fall through pegs and stack up. The smallest change to a rule sends them elsewhere. */
export class Marbles extends Layer {
  /** The share of its speed that a marble keeps when it hits a peg. */
  bounce = 0.5;
  private readonly marbles: Marble[] = [];
  private readonly stackHeights = new Array<number>(BOARD.width / (2 * RADIUS)).fill(0);

  get isAtRest(): boolean {
    return this.marbles.every(({ isResting }) => isResting);
  }

  /** Drops a handful of marbles around `x`. */
  drop(x: number): void {
    const { random } = this.app;
    for (let count = 0; count < 20 && this.marbles.length < MAX_MARBLES; count++) {
      const place = { x: x + random.range(-20, 20), y: 330 + 14 * count };
      this.marbles.push({ ...place, velocityX: random.range(-20, 20), velocityY: 0, isResting: false });
    }
  }

  override onEvent(event: EngineEvent): void {
    if (event instanceof PointerReleasedEvent) this.drop(event.x);
    if (event instanceof KeyPressedEvent && event.code === 'Space') this.drop(this.app.random.range(0, BOARD.width));
  }

  override onFixedUpdate(dt: number): void {
    for (const marble of this.marbles) if (!marble.isResting) this.move(marble, dt);
  }

  override onUpdate(): void {
    if (!this.isAtRest) this.app.requestFrame();
  }

  /** A replay compares this state on every frame. */
  override onSnapshot(): object {
    return this.marbles;
  }

  override onRender(gl: WebGL2RenderingContext): void {
    const renderer = Renderer2D.for(gl);
    renderer.beginScene();
    for (const { x, y } of pegs) renderer.drawCircle(x, y, PEG_RADIUS, palette.mist);
    for (const [index, { x, y }] of this.marbles.entries())
      renderer.drawCircle(x, y, RADIUS, brightColors[index % brightColors.length]);
    renderer.endScene();
  }

  private move(marble: Marble, dt: number): void {
    marble.velocityY -= GRAVITY * dt;
    marble.x += marble.velocityX * dt;
    marble.y += marble.velocityY * dt;
    for (const peg of pegs) this.collide(marble, peg);
    // The sides push a marble back in, so that it cannot lodge between a side and a peg.
    if (marble.x < RADIUS || marble.x > BOARD.width - RADIUS) marble.velocityX = marble.x < RADIUS ? 60 : -60;

    const stack = clamp(Math.floor(marble.x / (2 * RADIUS)), 0, this.stackHeights.length - 1);
    const top = RADIUS + this.stackHeights[stack];
    if (marble.y > top) return;
    Object.assign(marble, { x: RADIUS + 2 * RADIUS * stack, y: top, isResting: true });
    this.stackHeights[stack] += 2 * RADIUS;
  }

  private collide(marble: Marble, peg: Vector2): void {
    const distance = magnitude(marble.x - peg.x, marble.y - peg.y);
    if (distance >= RADIUS + PEG_RADIUS || distance === 0) return;
    const [normalX, normalY] = [(marble.x - peg.x) / distance, (marble.y - peg.y) / distance];
    const impulse = (1 + this.bounce) * Math.min(0, marble.velocityX * normalX + marble.velocityY * normalY);
    marble.velocityX -= impulse * normalX;
    marble.velocityY -= impulse * normalY;
    marble.x = peg.x + (RADIUS + PEG_RADIUS) * normalX;
    marble.y = peg.y + (RADIUS + PEG_RADIUS) * normalY;
  }
}
