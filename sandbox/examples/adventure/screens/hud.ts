import {
  addLayerHooks,
  Column,
  type EngineEvent,
  Label,
  NineSlice,
  Panel,
  ProgressBar,
  pin,
  Rect,
  Row,
  SceneLayer,
  Sprite,
  safeAreaOf,
  setSemantics,
  setTheme,
  WindowResizeEvent,
} from 'hazel-web';
import type { Game } from '../game.js';
import { Level } from '../level.js';
import { objectiveOf } from '../story/objectives.js';
import { MINIMAP_SIZE } from '../world/minimap.js';
import { Ending } from './ending.js';
import { hintFor } from './hints.js';
import { COLORS, OUTLINE } from './theme.js';
import { Thumbs } from './thumbs.js';

/** The width of the minimap's frame. */
const BORDER = 4;

/** Hearts, counters, the objective, hints and the on-screen controls. It reads the game's state on each frame. */
export class Hud extends SceneLayer {
  readonly #hearts = new Row([], { gap: 1 });
  readonly #coins: Label;
  readonly #potions: Label;
  readonly #objective: Label;
  readonly #message: Label;
  readonly #boss = new ProgressBar('The Warden', { width: 120, visible: false });
  readonly #footer: Column;
  readonly #frame: Panel;
  readonly #thumbs: Thumbs;
  #notice = { text: '', until: 0 };

  constructor(private readonly game: Game) {
    super({ name: 'Hud' });
    const { ui, font } = game.assets;
    setTheme(this.root, game.theme);
    const label = (color = COLORS.text): Label => new Label('', { font, color, outline: OUTLINE });
    [this.#coins, this.#potions, this.#objective, this.#message] = [label(), label(), label(COLORS.accent), label()];
    this.#message.align = 'center';
    const icon = (name: string): Sprite => new Sprite(ui.get(`icon-${name}`));
    const counters = new Row([icon('coin'), this.#coins, icon('potion'), this.#potions], { gap: 2, align: 'center' });
    const corner = new Column([this.#hearts, counters], { align: 'start', gap: 2 });
    this.root.addChild(pin(corner, { left: 5, top: 5 }));
    // The objective is anchored at its top left, so it stays in place as its text changes or wraps.
    Object.assign(this.#objective, { align: 'left', anchorX: 0, anchorY: 1 });
    this.root.addChild(pin(this.#objective, { left: 5, top: 35 }));
    this.#footer = this.root.addChild(new Column([this.#message, this.#boss], { align: 'center' }));

    const size = { width: MINIMAP_SIZE.width + 2 * BORDER, height: MINIMAP_SIZE.height + 2 * BORDER };
    const skin = new NineSlice(...ui.nineSlice('minimap-frame'));
    this.#frame = this.root.addChild(pin(new Panel([], { skin, ...size }), { right: 3, top: 3 }));
    this.#thumbs = this.root.addChild(new Thumbs(game));
    addLayerHooks(this, { onCover: () => this.onUpdate(), onUncover: () => this.onUpdate() });
  }

  notify(text: string): void {
    this.#notice = { text, until: this.game.time + 3 };
  }

  override onAttach(): void {
    this.#fit();
  }

  override onEvent(event: EngineEvent): void {
    if (!(event instanceof WindowResizeEvent)) return;
    this.#fit();
    this.onUpdate();
  }

  override onUpdate(): void {
    const { game } = this;
    const { progress } = game;
    const level = [...game.layers].find((layer) => layer instanceof Level);
    if (!level) return;
    const isCovered = game.layers.isCovered(this);
    this.root.visible = level.minimap.view.visible = ![...game.layers].some((layer) => layer instanceof Ending);
    const { x, y } = this.#frame.boundingBox;
    level.minimap.view.viewport = new Rect(x + BORDER, y + BORDER, MINIMAP_SIZE.width, MINIMAP_SIZE.height);

    this.#showHearts();
    this.#coins.text = `${progress.coins} `;
    this.#potions.text = `${progress.potions}`;
    announce(this.#objective, objectiveOf(progress)?.text ?? 'All is well');
    announce(this.#message, game.time < this.#notice.until ? this.#notice.text : hintFor(level));
    this.#boss.visible = level.bossHealth !== undefined;
    this.#boss.value = level.bossHealth ?? 0;
    this.#footer.visible = !isCovered;
    this.#thumbs.visible = game.device === 'screen' && !isCovered;
    this.#thumbs.update(level.nearby !== undefined);
  }

  #showHearts(): void {
    const { progress, assets } = this.game;
    for (let index = 0; index < progress.maxHealth / 2; index++) {
      const halves = progress.health - 2 * index;
      const texture = assets.ui.get(halves >= 2 ? 'heart-full' : halves === 1 ? 'heart-half' : 'heart-empty');
      const heart = this.#hearts.children.at(index);
      if (heart instanceof Sprite) heart.texture = texture;
      else this.#hearts.addChild(new Sprite(texture));
    }
  }

  /** Messages lie between the thumbs on a wide screen, and above them on a narrow one. */
  #fit(): void {
    const { width } = safeAreaOf(this.game);
    const isNarrow = width < 280;
    this.#objective.wrapWidth = Math.max(40, width - MINIMAP_SIZE.width - 24);
    this.#message.wrapWidth = Math.max(40, isNarrow ? width - 16 : width - 150);
    pin(this.#footer, { bottom: isNarrow ? 72 : 8 });
  }
}

/** Sets a label's text, and has a screen reader read it. */
function announce(label: Label, text: string): void {
  if (label.text === text) return;
  label.text = text;
  setSemantics(label, { role: 'status', name: text });
}
