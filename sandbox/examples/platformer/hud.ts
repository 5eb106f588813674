import { Label, SceneLayer, Sprite } from 'hazel-web';
import { font } from '../../kit/font.js';
import { type Level, LIVES } from './level.js';

/** A level's lives and coins. As a layer of its own, it stays put while the level's camera moves. */
export class Hud extends SceneLayer {
  private readonly hearts: Sprite[];
  private readonly score = new Label('', {
    font,
    fontSize: 26,
    anchorX: 0,
    x: 222,
    outline: { width: 3, color: 0x2b2540 },
  });

  constructor(private readonly level: Level) {
    super({ name: 'Hud' });
    const icon = (type: string, x: number): Sprite =>
      this.root.addChild(new Sprite(level.map.tile('meadow', type).texture, { x, scaleX: 3, scaleY: 3 }));
    this.hearts = Array.from({ length: LIVES }, (_, index) => icon('heart', 38 + 36 * index));
    icon('coin-0', 194);
    this.root.addChild(this.score);
  }

  override onUpdate(): void {
    const { coins, allCoins, lives } = this.level;
    this.root.y = this.app.window.height - 36;
    this.score.text = `${coins} / ${allCoins}`;
    for (const [index, heart] of this.hearts.entries()) heart.opacity = index < lives ? 1 : 0.25;
  }
}
