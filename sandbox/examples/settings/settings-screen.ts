import {
  Button,
  Caption,
  Column,
  type Control,
  clamp,
  controlName,
  Dialog,
  InputMap,
  loadKeyboardLayout,
  Panel,
  ProgressBar,
  pin,
  Row,
  SceneLayer,
  ScrollView,
  type SettingsStore,
  Slider,
  safeAreaOf,
  TextField,
  Toggle,
} from 'hazel-web';
import { RebindDialog } from './rebind-dialog.js';
import type { Values } from './stored-settings.js';

const ACTIONS = ['Jump', 'Fire', 'Dash'] as const;
type Action = (typeof ACTIONS)[number];

/** Each widget writes to the store, and `show` makes the widgets follow the store. */
export class SettingsScreen extends SceneLayer {
  readonly controls = new InputMap(this, { Jump: ['Space'], Fire: ['KeyF'], Dash: ['ShiftLeft'] });
  readonly player = new TextField('Player name', { maxLength: 16, onChange: (text) => this.save('player', text) });
  readonly music = this.volumeSlider('Music', 'music');
  readonly effects = this.volumeSlider('Effects', 'effects');
  readonly subtitles = new Toggle('Subtitles', { onChange: (isOn) => this.save('subtitles', isOn) });
  readonly shake = new Toggle('Screen shake', { onChange: (isOn) => this.save('shake', isOn) });
  private readonly loudnessText = new Caption('', { align: 'left' });
  private readonly loudness = new ProgressBar('Overall loudness');
  private readonly bindings = ACTIONS.map((action) => new Button('', { onClick: () => void this.rebind(action) }));
  private readonly status = new Caption('', { role: 'status', align: 'left', maxLines: 2 });
  private readonly list = new ScrollView(
    new Column(
      [
        this.player,
        this.music,
        this.effects,
        this.loudnessText,
        this.loudness,
        this.subtitles,
        this.shake,
        ...this.bindings,
      ],
      { padding: 10 },
    ),
    { accessibleName: 'Options' },
  );
  private readonly panel = new Panel(
    [
      new Caption('Settings', { role: 'heading' }),
      this.list,
      new Row([this.status, new Button('Reset', { primary: true, onClick: () => void this.reset() })], {
        justify: 'between',
        padding: 10,
      }),
    ],
    { padding: 14, gap: 6 },
  );

  constructor(private readonly store: SettingsStore<Values>) {
    super();
  }

  override onAttach(): void {
    this.root.addChild(pin(this.panel));
    // Focus starts on a slider, since a text field would open a phone's keyboard.
    this.music.autoFocus = true;
    this.player.text = this.store.get('player');
    const isRead = this.loadControls() && !this.store.problem;
    this.show(isRead ? '' : 'Some settings could not be read');
    void loadKeyboardLayout(this.app).then(() => this.isAttached && this.show(this.status.text));
  }

  override onUpdate(): void {
    const { width, height } = safeAreaOf(this.app);
    this.panel.width = clamp(width - 20, 0, 460);
    this.list.height = clamp(height - 180, 0, 560);
    this.status.width = clamp(width - 180, 1, 300);
  }

  private volumeSlider(name: string, key: 'music' | 'effects'): Slider {
    return new Slider(name, { accessibleName: name, max: 100, step: 5, onChange: (value) => this.save(key, value) });
  }

  /** Returns false if the stored text is damaged, which leaves the default controls. */
  private loadControls(): boolean {
    try {
      const text = this.store.get('controls');
      if (text) this.controls.load(text);
      return true;
    } catch {
      return false;
    }
  }

  private save<Key extends keyof Values>(key: Key, value: Values[Key], message = 'Saved'): void {
    this.show(this.store.set(key, value) ? message : 'The browser did not save this');
  }

  private show(status: string): void {
    const { store } = this;
    this.status.text = status;
    [this.music.value, this.effects.value] = [store.get('music'), store.get('effects')];
    for (const slider of [this.music, this.effects]) slider.text = `${slider.accessibleName}: ${slider.value}%`;
    this.loudness.value = (this.music.value + this.effects.value) / 200;
    this.loudnessText.text = `Overall loudness: ${Math.round(100 * this.loudness.value)}%`;
    [this.subtitles.checked, this.shake.checked] = [store.get('subtitles'), store.get('shake')];
    for (const [index, action] of ACTIONS.entries()) this.bindings[index].text = this.describe(action);
  }

  private describe(action: Action): string {
    return `${action}: ${controlName(this.app, this.controls.controlsOf(action))}`;
  }

  private async rebind(action: Action): Promise<void> {
    const control = await new RebindDialog(action).open(this.app);
    if (control) this.bind(action, control);
  }

  /** An action that has the control already gets this action's old one, so that no control does two things. */
  private bind(action: Action, control: Control): void {
    const { controls } = this;
    const other = ACTIONS.find((each) => each !== action && controls.controlsOf(each).includes(control));
    if (other) controls.rebind(other, controls.controlsOf(action));
    controls.rebind(action, [control]);
    this.save('controls', controls.save(), other && `Swapped with ${other}`);
  }

  private async reset(): Promise<void> {
    const dialog = new Dialog({
      title: 'Reset settings?',
      message: 'All but your name goes back to how it began.',
      choices: ['Keep', 'Reset'],
    });
    if ((await dialog.open(this.app)) !== 'Reset') return;
    this.controls.reset();
    this.store.reset();
    this.save('player', this.player.text, 'Back to defaults');
  }
}
