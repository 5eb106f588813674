import {
  Button,
  Column,
  clamp,
  Dialog,
  markup,
  Panel,
  parseMarkup,
  pin,
  RichText,
  Row,
  SceneLayer,
  type SpanStyle,
  Sprite,
  safeAreaOf,
  sin,
  TextField,
} from 'hazel-web';
import { palette } from '../../kit/palette.js';
import { images, owl } from './pictures.js';
import { LINES, NOTES } from './script.js';

/** Each of these names is a tag. */
const styles: Record<string, SpanStyle> = {
  hero: { color: palette.lime, bold: true },
  url: { color: palette.sky },
  hop: { effect: (character) => (character.y += 6 * Math.max(0, sin(6 * character.time - character.index / 2))) },
};

export class Conversation extends SceneLayer {
  private page = 0;
  private readonly speech = new RichText('', {
    styles,
    images,
    role: 'status',
    lineHeight: 1.4,
    height: 132,
    onLinkClick: (link) => void new Dialog({ title: 'Note', message: NOTES[link], choices: ['Close'] }).open(this.app),
  });
  /** A long name ends in an ellipsis here. */
  private readonly heading = new RichText('', { styles, fontSize: 15, color: palette.mist, maxLines: 1 });
  private readonly player = new TextField('Your name', {
    text: '[b]Robin',
    maxLength: 14,
    onChange: () => this.show(),
  });
  private readonly next = new Button('Skip', {
    primary: true,
    autoFocus: true,
    width: 90,
    onClick: () => this.advance(),
  });
  private readonly portrait = new Sprite(owl);
  private readonly box = new Panel([this.heading, this.speech, new Row([this.player, this.next])], { padding: 18 });

  override onAttach(): void {
    this.root.addChild(pin(new Column([this.portrait, this.box], { align: 'center', gap: 0 })));
    this.speak();
  }

  override onUpdate(): void {
    const width = clamp(safeAreaOf(this.app).width - 56, 160, 540);
    this.heading.width = this.speech.width = width;
    this.player.width = width - this.next.width - 12;
    this.portrait.scaleX = this.portrait.scaleY = clamp((this.app.window.height - 290) / 200, 0, 1.2);
    this.portrait.visible = this.portrait.scaleY > 0.3;
  }

  private advance(): void {
    if (this.speech.isTyping) return this.speech.revealAll();
    this.page = (this.page + 1) % LINES.length;
    this.speak();
  }

  private speak(): void {
    this.show();
    this.next.text = 'Skip';
    void this.speech.typewrite(36, { onFinished: () => (this.next.text = 'Next') });
  }

  private show(): void {
    // Whatever the player has typed stays text, in the template and in the script alike.
    const name = this.player.text || 'stranger';
    this.heading.text = markup`[color=${palette.violet}][b]Olive the Librarian[/b][/color], to ${name}`;
    this.speech.text = parseMarkup(LINES[this.page], { name });
    this.next.text = 'Next';
  }
}
