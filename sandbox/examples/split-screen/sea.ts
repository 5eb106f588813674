import {
  addCollider,
  circleShape,
  distance,
  ease,
  Label,
  moveBy,
  Random,
  Rect,
  repeatForever,
  rotateBy,
  SceneNode,
  Sprite,
  scaleTo,
  sequence,
  TouchOneByOneListener,
  type Vector2,
} from 'hazel-web';
import { font } from '../../kit/font.js';
import { palette } from '../../kit/palette.js';
import { art, paintIsland } from './art.js';

export const SEA = new Rect(0, 0, 1600, 1200);
export const SEA_COLOR = 0x1779a3;

export const ISLANDS = [
  { name: 'Gull', x: 500, y: 600, radius: 120 },
  { name: 'Kelp', x: 1100, y: 610, radius: 115 },
  { name: 'Crab', x: 260, y: 930, radius: 110 },
  { name: 'Seal', x: 1330, y: 910, radius: 140 },
  { name: 'Reef', x: 800, y: 200, radius: 125 },
];

/** A tap in any view, including the minimap, switches an island's lighthouse on or off. */
export class Island extends SceneNode {
  readonly beam = new Sprite(art.beam, { blendMode: 'add', visible: false, globalZOrder: 1 });

  constructor({ name, x, y, radius }: (typeof ISLANDS)[number]) {
    super({ name, x, y, width: 2 * radius, height: 2 * radius });
    this.addChild(new Sprite(paintIsland(radius, x)));
    this.addChild(new Sprite(art.lighthouse));
    this.addChild(this.beam).runAction(repeatForever(rotateBy(8, 2 * Math.PI)));
    // The same label is large in a player's view and small on the minimap, and sharp in both.
    this.addChild(new Label(name, { font, fontSize: 84, color: palette.snow, y: radius + 74, opacity: 0.85 }));
    addCollider(this, { shape: circleShape(radius), solid: true });
    const onEnded = (): void => void (this.beam.visible = !this.beam.visible);
    this.addListener(new TouchOneByOneListener({ hitTest: true, swallow: true, onBegan: () => true, onEnded }));
  }

  override containsLocalPoint(point: Readonly<Vector2>): boolean {
    return distance(point, { x: 0, y: 0 }) <= this.width / 2;
  }
}

export function createWaves(): SceneNode {
  const waves = new SceneNode();
  const random = new Random(4);
  for (let x = 0; x <= SEA.width; x += 130) {
    for (let y = 0; y <= SEA.height; y += 100) {
      const place = { x: x + random.range(-45, 45), y: y + random.range(-30, 30), opacity: random.range(0.15, 0.4) };
      const seconds = random.range(1.5, 3);
      const sway = [16, -16].map((by) => ease(moveBy(seconds, { x: by, y: 0 }), 'sineInOut'));
      waves.addChild(new Sprite(art.wave, place)).runAction(repeatForever(sequence(...sway)));
    }
  }
  return waves;
}

export function createStar({ x, y }: Readonly<Vector2>): SceneNode {
  const star = new Sprite(art.star, { x, y, scaleX: 0, scaleY: 0 });
  star.runAction(ease(scaleTo(0.4, 1), 'backOut'));
  star.runAction(repeatForever(rotateBy(6, 2 * Math.PI)));
  return star;
}

/** A random point that is clear of the islands, and of the other things on the water. */
export function findOpenWater(random: Random, others: readonly Vector2[]): Vector2 {
  for (;;) {
    const point = { x: random.range(80, SEA.width - 80), y: random.range(80, SEA.height - 80) };
    const isClearOf = (places: readonly Vector2[], gap: number): boolean =>
      places.every((place) => distance(point, place) > gap);
    if (isClearOf(ISLANDS, 200) && isClearOf(others, 120)) return point;
  }
}
