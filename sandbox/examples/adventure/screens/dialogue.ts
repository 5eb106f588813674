import {
  addLayerHooks,
  audioOf,
  Column,
  controlOf,
  type EngineEvent,
  Menu,
  markup,
  Panel,
  PointerPressedEvent,
  pin,
  RichText,
  Row,
  removeLayer,
  SceneLayer,
  SceneNode,
  Sprite,
  safeAreaOf,
  setSemantics,
  WindowResizeEvent,
} from 'hazel-web';
import { BINDINGS } from '../controls.js';
import type { Game, Line, Script } from '../game.js';
import { applySkin, withClick } from './screen.js';
import { COLORS } from './theme.js';

/** Each speaker's name, and the pitch of the blips that stand for a voice. */
const SPEAKERS: Record<string, { name: string; pitch: number }> = {
  hero: { name: 'Wren', pitch: 1.2 },
  keeper: { name: 'Keeper', pitch: 0.9 },
  smith: { name: 'Smith', pitch: 0.7 },
  herbalist: { name: 'Herbalist', pitch: 1.1 },
  child: { name: 'Pip', pitch: 1.5 },
  'child-happy': { name: 'Pip', pitch: 1.6 },
  cat: { name: 'Soot', pitch: 1.8 },
  warden: { name: 'The Warden', pitch: 0.45 },
};
const STYLES = { item: { color: COLORS.accent }, bad: { color: COLORS.bad } };
const NEXT: readonly unknown[] = [...BINDINGS.act, 'Escape', 'PadEast'];
const PAUSE: readonly unknown[] = BINDINGS.pause;

/** Types out a script's lines. It is modal, so the hero stands still, but fires burn and the smith works on. */
export class Dialogue extends SceneLayer {
  readonly #portrait: Sprite;
  readonly #text = new RichText('', { styles: STYLES, align: 'left' });
  readonly #more: Sprite;
  readonly #panel: Panel;
  readonly #column: Column;
  #line: Line = { text: '' };
  #menu: Menu | undefined;

  constructor(
    private readonly game: Game,
    private readonly script: Script,
  ) {
    super({ name: 'Dialogue', modal: true });
    applySkin(game, this);
    this.#portrait = new Sprite(game.assets.sprites.get('portrait-hero'));
    this.#more = new Sprite(game.assets.ui.get('more'), { anchorX: 1, anchorY: 0 });
    this.#panel = new Panel([new Row([this.#portrait, this.#text], { align: 'start', gap: 6 })]);
    this.#column = this.root.addChild(pin(new Column([this.#panel], { align: 'end' }), { bottom: 4 }));
    this.root.addChild(this.#more);

    // A press anywhere goes on. The hook hears it before the panel can swallow it, and the node serves screen readers.
    addLayerHooks(this, { onEvent: (event) => this.#hear(event) });
    const everywhere = this.root.addChild(pin(new SceneNode(), { left: 0, right: 0, top: 0, bottom: 0 }), -1);
    setSemantics(everywhere, { role: 'button', name: 'Next', focusable: false, onActivate: () => this.#goOn() });
  }

  override onAttach(): void {
    this.#advance(0);
  }

  override onUpdate(): void {
    const { right, y } = this.#column.boundingBox;
    Object.assign(this.#more, { x: right - 7, y: y + 4 + (Math.floor(3 * this.game.time) % 2) });
    this.#more.visible = !this.#text.isTyping && !this.#line.choices?.length;
  }

  #hear(event: EngineEvent): void {
    if (event instanceof WindowResizeEvent) this.#fit();
    else if (event instanceof PointerPressedEvent || NEXT.includes(controlOf(event))) this.#goOn();
    else if (PAUSE.includes(controlOf(event))) this.game.pause();
  }

  #goOn(): void {
    if (this.#text.isTyping) this.#text.revealAll();
    else if (!this.#line.choices?.length) this.#advance(0);
  }

  #advance(choice: number): void {
    const { game } = this;
    this.#menu?.removeFromParent();
    const { done, value: line } = this.script.next(choice);
    if (done) return removeLayer(this);
    this.#line = line;
    const speaker = line.speaker ? SPEAKERS[line.speaker] : undefined;
    this.#portrait.visible = speaker !== undefined;
    if (speaker) this.#portrait.texture = game.assets.sprites.get(`portrait-${line.speaker}`);
    this.#text.text = speaker ? markup`[item]${speaker.name}[/item][br]${line.text}` : line.text;
    this.#fit();
    const onCharacter = (): void => {
      if (this.#text.revealedCount % 3 === 1) audioOf(game).play(game.assets.blip, { rate: speaker?.pitch ?? 1 });
    };
    // The choices wait a moment, so that a player who is skipping the text does not pick one unread.
    const onFinished = (): void => {
      if (line.choices?.length) this.scheduleOnce(() => this.#offer(line), 0.3);
    };
    void this.#text.typewrite(45, { onCharacter, onFinished });
  }

  #offer({ choices = [] }: Line): void {
    const items = choices.map((text, index) => ({ text, onClick: withClick(this.game, () => this.#advance(index)) }));
    this.#menu = this.#column.addChild(new Menu('Answers', items, { gap: 2 }), -1);
  }

  #fit(): void {
    const width = Math.min(280, Math.floor(safeAreaOf(this.game).width) - 8);
    this.#text.wrapWidth = Math.max(20, width - 14 - (this.#portrait.visible ? 38 : 0));
    Object.assign(this.#panel, { width: Math.max(0, width), height: Math.max(50, this.#text.height + 16) });
  }
}
