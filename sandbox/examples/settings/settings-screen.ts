import {
  Button,
  Caption,
  Column,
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
  Slider,
  safeAreaOf,
  TextField,
  Toggle,
} from 'hazel-web';
import { RebindDialog } from './rebind-dialog.js';

const ACTIONS = ['Jump', 'Fire', 'Dash'] as const;

export class SettingsScreen extends SceneLayer {
  readonly controls = new InputMap(this, { Jump: ['Space'], Fire: ['KeyF'], Dash: ['ShiftLeft'] });
  readonly player = new TextField('Player name', { maxLength: 16, onChange: () => this.changed() });
  readonly music = new Slider('Music', { max: 100, step: 5, value: 60, onChange: () => this.changed() });
  readonly effects = new Slider('Effects', { max: 100, step: 5, value: 80, onChange: () => this.changed() });
  readonly subtitles = new Toggle('Subtitles', { checked: true, onChange: () => this.changed() });
  readonly shake = new Toggle('Screen shake', { onChange: () => this.changed() });
  private readonly loudness = new ProgressBar('Loudness');
  private readonly bindings = ACTIONS.map((action) => new Button('', { onClick: () => void this.rebind(action) }));
  private readonly status = new Caption('', { role: 'status' });
  private readonly list = new ScrollView(
    new Column([this.player, this.music, this.effects, this.loudness, this.subtitles, this.shake, ...this.bindings], {
      padding: 10,
    }),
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

  override onAttach(): void {
    this.root.addChild(pin(this.panel));
    // Focus starts on a slider, since a text field would open a phone's keyboard.
    this.music.autoFocus = true;
    this.changed('');
    void loadKeyboardLayout(this.app).then(() => this.isAttached && this.changed(this.status.text));
  }

  override onUpdate(): void {
    const { width, height } = safeAreaOf(this.app);
    this.panel.width = clamp(width - 20, 0, 460);
    this.list.height = clamp(height - 170, 0, 420);
  }

  private changed(status = 'Changed'): void {
    this.status.text = status;
    this.loudness.value = (this.music.value + this.effects.value) / 200;
    for (const [index, action] of ACTIONS.entries())
      this.bindings[index].text = `${action}: ${controlName(this.app, this.controls.controlsOf(action))}`;
  }

  private async rebind(action: (typeof ACTIONS)[number]): Promise<void> {
    const control = await new RebindDialog(action).open(this.app);
    if (!control) return;
    this.controls.rebind(action, [control]);
    this.changed();
  }

  private async reset(): Promise<void> {
    const dialog = new Dialog({
      title: 'Reset settings?',
      message: 'Sound and controls go back to how they began.',
      choices: ['Keep', 'Reset'],
    });
    if ((await dialog.open(this.app)) !== 'Reset') return;
    this.controls.reset();
    [this.music.value, this.effects.value, this.subtitles.checked, this.shake.checked] = [60, 80, true, false];
    this.changed('Back to defaults');
  }
}
