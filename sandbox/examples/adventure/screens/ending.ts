import { Button, Caption, fadeIn, Label, Panel, pin, Row, removeLayer, SceneLayer, setSemantics } from 'hazel-web';
import type { Game } from '../game.js';
import { applySkin, withClick } from './screen.js';
import { COLORS, OUTLINE } from './theme.js';

/** The last screen. The village stays in sight behind it, round its burning beacon. */
export class Ending extends SceneLayer {
  constructor(game: Game) {
    super({ name: 'Ending', modal: true });
    applySkin(game, this);
    const { seconds, defeats, flags } = game.progress;
    const heading = new Label('The End', {
      font: game.assets.font,
      fontSize: 20,
      color: COLORS.accent,
      outline: OUTLINE,
    });
    setSemantics(heading, { role: 'heading', name: heading.text });
    this.root.addChild(pin(heading, { top: 28 }));

    const time = `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
    const cat = flags.has('container') ? 'Soot is safe at home.' : 'Pip still waits for Soot.';
    const buttons = [
      new Button('Play on', { primary: true, onClick: withClick(game, () => removeLayer(this)) }),
      new Button('Title', { onClick: withClick(game, () => game.showTitle()) }),
    ];
    const choices = new Row(buttons, { justify: 'center', autoFocus: true, enabled: false });
    this.root.addChild(
      pin(new Panel([new Caption(`Time ${time}   Defeats ${defeats}\n${cat}`), choices]), { bottom: 4 }),
    );

    this.root.opacity = 0;
    this.root.runAction(fadeIn(1));
    // A player who was skipping through the last lines must not skip this screen too.
    this.scheduleOnce(() => (choices.enabled = true), 1);
  }
}
