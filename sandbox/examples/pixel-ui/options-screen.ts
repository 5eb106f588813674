import {
  Button,
  Caption,
  Column,
  controlName,
  Dialog,
  directions,
  type Graphics,
  InputMap,
  Panel,
  ProgressBar,
  pin,
  Row,
  SceneLayer,
  Slider,
  setTheme,
  skinOf,
  TextArea,
  TextField,
  type Theme,
  Toggle,
  themeOf,
  Widget,
} from 'hazel-web';
import { RebindDialog } from '../settings/rebind-dialog.js';

const ACTIONS = ['Jump', 'Attack', 'Map'] as const;
const MOVE = directions('wasd', 'leftStick');
const NOTES =
  'The ferryman wants 3 moon coins.\nLeft, left, up in the crypt. The blue key is behind the waterfall.\n\nBuy rope!';

/** A widget of the game's own, drawn with a part of the theme's skins. */
class Wall extends Widget {
  override onDraw(graphics: Graphics): void {
    const { width, height } = this;
    skinOf(this, 'options:wall')?.draw(graphics, { x: -width / 2, y: -height / 2, width, height });
  }
}

export class OptionsScreen extends SceneLayer {
  readonly controls = new InputMap(this, {
    Move: MOVE,
    Jump: ['Space', 'PadSouth'],
    Attack: ['ShiftLeft', 'PadWest'],
    Map: ['KeyM', 'PadSelect'],
  });
  readonly music = new Slider('Music', { max: 10, step: 1, value: 6, autoFocus: true, onChange: () => this.refresh() });
  readonly effects = new Slider('Effects', { max: 10, step: 1, value: 8, onChange: () => this.refresh() });
  readonly notes = new TextArea('Notes', { text: NOTES, rows: 4, maxLength: 2000, onSubmit: () => this.save() });
  private readonly hero = new TextField('Hero name', { maxLength: 12 });
  private readonly loudness = new ProgressBar('Loudness');
  private readonly move = new Caption('', { align: 'left' });
  private readonly bindings = ACTIONS.map((action) => new Button('', { onClick: () => void this.rebind(action) }));

  constructor(theme: Partial<Theme>) {
    super();
    setTheme(this.root, theme);
    const toggles = [new Toggle('Screen shake', { checked: true }), new Toggle('Subtitles')];
    const sound = new Column([this.hero, this.music, this.effects, this.loudness, ...toggles], { width: 120 });
    const keys = new Column([this.move, ...this.bindings, this.notes], { width: 156 });
    const buttons = new Row([
      new Button('Defaults', { onClick: () => this.reset() }),
      new Button('Save', { primary: true, onClick: () => this.save() }),
    ]);
    const top = new Row([new Caption('Options', { role: 'heading' }), buttons], { justify: 'between' });
    this.root.addChild(pin(new Wall(), { left: 0, right: 0, top: 0, bottom: 0, area: 'view' }));
    this.root.addChild(pin(new Panel([top, new Row([sound, keys], { align: 'start', gap: 10 })], { gap: 8 })));
  }

  override onAttach(): void {
    this.refresh();
  }

  private refresh(): void {
    const { app, controls } = this;
    this.loudness.value = (this.music.value + this.effects.value) / 20;
    this.move.text = `Move: ${controlName(app, MOVE)}`;
    for (const [index, action] of ACTIONS.entries())
      this.bindings[index].text = `${action}: ${controlName(app, controls.controlsOf(action))}`;
  }

  private async rebind(action: (typeof ACTIONS)[number]): Promise<void> {
    const control = await this.show(new RebindDialog(action));
    if (control) this.controls.rebind(action, [control]);
    this.refresh();
  }

  private reset(): void {
    this.controls.reset();
    [this.music.value, this.effects.value] = [6, 8];
    this.refresh();
  }

  private save(): void {
    const lines = this.notes.text.split('\n').filter(Boolean).length;
    const message = `The scribe has copied down the settings of ${this.hero.text || 'a nameless hero'}, and ${lines} notes.`;
    void this.show(new Dialog({ title: 'Saved', message, choices: [{ text: 'Good', value: true, primary: true }] }));
  }

  /** A dialog is a scene of its own, so it needs the theme too. */
  private show<Result>(dialog: Dialog<Result>): Promise<Result | undefined> {
    setTheme(dialog.root, themeOf(this.root));
    return dialog.open(this.app);
  }
}
