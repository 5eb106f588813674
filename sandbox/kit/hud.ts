import {
  Button,
  InputMap,
  Label,
  pin,
  Row,
  SceneLayer,
  SceneNode,
  Sprite,
  setSemantics,
  setTheme,
  type TextureRegion,
} from 'hazel-web';
import { font } from './font.js';
import { palette } from './palette.js';
import type { Round } from './round.js';
import { theme } from './theme.js';

/** What a game shows over its round, beside the score and the pause button. */
export interface HudParts {
  /** Returns a text that says how far the player has got. */
  readonly progress: () => string;
  readonly lives?: Lives;
  /** On-screen controls, each pinned to its place. */
  readonly thumbs?: readonly SceneNode[];
}

/** A row of icons, which fade as lives are lost. */
export class Lives extends Row {
  constructor(
    icon: TextureRegion,
    scale: number,
    private readonly count: () => number,
  ) {
    super(
      Array.from({ length: count() }, () => new Sprite(icon, { scaleX: scale, scaleY: scale })),
      { gap: 4 },
    );
  }

  override onUpdate(): void {
    for (const [index, icon] of this.children.entries()) icon.opacity = index < this.count() ? 1 : 0.25;
    this.accessibleName = `Lives: ${this.count()}`;
  }
}

/** Text that follows a value, and that a screen reader announces. */
class Readout extends Label {
  constructor(
    private readonly read: () => string,
    color: number,
  ) {
    super(read(), { font, fontSize: 30, color, outline: { width: 3, color: palette.night } });
    setSemantics(this, {
      role: 'status',
      get name() {
        return read();
      },
    });
  }

  override onUpdate(): void {
    this.text = this.read();
  }
}

/** The HUD is a separate layer, so it stays still while the round's camera moves, and receives taps first. */
export class Hud extends SceneLayer {
  private readonly controls = new InputMap(this, { pause: ['Escape', 'KeyP', 'PadStart'] });
  private readonly thumbs = this.root.addChild(new SceneNode());

  constructor(
    round: Round,
    { progress, lives, thumbs = [] }: HudParts,
    private readonly game: { readonly wantsThumbs: boolean; pause(): void },
  ) {
    super({ name: 'Hud' });
    setTheme(this.root, theme);
    const gauges = [...(lives ? [lives] : []), new Readout(progress, palette.snow)];
    const score = new Readout(() => `Score ${round.score}`, palette.amber);
    const pause = new Button('II', { accessibleName: 'Pause', width: 76, onClick: () => game.pause() });
    this.root.addChild(pin(new Row(gauges, { height: 76 }), { left: 20, top: 12 }));
    this.root.addChild(pin(new Row([score, pause]), { right: 12, top: 12 }));
    for (const thumb of thumbs) this.thumbs.addChild(thumb);
  }

  override onUpdate(): void {
    this.thumbs.visible = this.game.wantsThumbs;
    if (this.controls.wasPressed('pause')) this.game.pause();
  }
}
