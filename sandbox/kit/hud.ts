import {
  Button,
  Column,
  type Control,
  controlOf,
  type EngineEvent,
  Label,
  pin,
  Row,
  SceneLayer,
  SceneNode,
  Sprite,
  setSemantics,
  setTheme,
  settleCamera,
  type TextureRegion,
  WindowResizeEvent,
} from 'hazel-web';
import type { Device } from './device.js';
import { font } from './font.js';
import { gameTheme, interfaceScale } from './interface-size.js';
import { palette } from './palette.js';
import type { Round } from './round.js';

/** What a game shows over its round, beside the score and the pause button. */
export interface HudParts {
  /** Returns a text that says how far the player has got. */
  readonly progress: () => string;
  readonly lives?: Lives;
  /** The on-screen controls for the bottom corners. They give way to a keyboard or a gamepad. */
  readonly left?: SceneNode;
  readonly right?: SceneNode;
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

/** Text that follows a value, and that a screen reader announces. Only a screen reader gets the `prefix`. */
class Readout extends Label {
  constructor(
    private readonly read: () => string,
    { fontSize, color, prefix = '' }: { fontSize: number; color: number; prefix?: string },
  ) {
    super(read(), { font, fontSize, color, outline: { width: 2.5, color: palette.night } });
    setSemantics(this, {
      role: 'status',
      get name() {
        return prefix + read();
      },
    });
  }

  override onUpdate(): void {
    this.text = this.read();
  }
}

const PAUSE_CONTROLS: readonly (Control | undefined)[] = ['Escape', 'KeyP', 'PadStart'];

/**
 * The HUD is a separate layer, so it stays still while the round's camera moves, and receives taps first. It keeps to
 * the corners, because the page has a button at the top centre.
 */
export class Hud extends SceneLayer {
  private readonly thumbs = this.root.addChild(new SceneNode());

  constructor(
    round: Round,
    { progress, lives, left, right }: HudParts,
    private readonly game: { readonly device: Device; pause(): void },
  ) {
    super({ name: 'Hud' });
    setTheme(this.root, gameTheme());
    const score = new Readout(() => `${round.score}`, { fontSize: 28, color: palette.amber, prefix: 'Score ' });
    const gauges = new Row([...(lives ? [lives] : []), new Readout(progress, { fontSize: 18, color: palette.snow })]);
    const readouts = new Column([new Row([score], { height: 44 }), gauges], { align: 'start', gap: 0 });
    const pause = new Button('II', { accessibleName: 'Pause', width: 48, height: 48, onClick: () => game.pause() });
    this.root.addChild(pin(readouts, { left: 16, top: 10 }));
    this.root.addChild(pin(pause, { right: 10, top: 10 }));
    if (left) this.thumbs.addChild(pin(left, { left: 16, bottom: 16 }));
    if (right) this.thumbs.addChild(pin(right, { right: 16, bottom: 16 }));
  }

  override onAttach(): void {
    this.fit();
    this.showThumbs();
  }

  /** The pause key is heard as an event. A poll would come after the round's update, and so a frame late. */
  override onEvent(event: EngineEvent): void {
    if (event instanceof WindowResizeEvent) this.fit();
    if (!PAUSE_CONTROLS.includes(controlOf(event))) return;
    event.handled = true;
    this.game.pause();
  }

  override onUpdate(): void {
    this.showThumbs();
  }

  private showThumbs(): void {
    this.thumbs.visible = this.game.device === 'touch' || this.game.device === 'mouse';
  }

  private fit(): void {
    this.camera.zoom = interfaceScale(this.app.window);
    settleCamera(this.camera); // The pins follow the zoom, even in a pause.
  }
}
