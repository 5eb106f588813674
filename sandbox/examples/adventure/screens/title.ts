import {
  Button,
  Column,
  Dialog,
  focusNode,
  Label,
  pin,
  Row,
  type SaveRequest,
  SceneLayer,
  Sprite,
  setSemantics,
  type Timer,
} from 'hazel-web';
import { explain } from '../autosave.js';
import type { Game } from '../game.js';
import { newProgress, type Progress } from '../progress.js';
import { optionsMenu } from './menus.js';
import { applySkin, withClick } from './screen.js';
import { COLORS, OUTLINE } from './theme.js';

/** For how many seconds a new game waits to learn whether there is a save to replace. */
const PATIENCE = 2;

/** The logo and the first menu. It offers to continue once the save has been read. */
export class Title extends SceneLayer {
  readonly #save: SaveRequest<Progress | undefined>;
  readonly #buttons: Row;
  readonly #newGame: Button;
  readonly #footer: Column;
  #waiting: Timer | undefined;

  constructor(private readonly game: Game) {
    super({ name: 'Title' });
    applySkin(game, this);
    const logo = this.root.addChild(pin(new Sprite(game.assets.ui.get('logo')), { top: 26 }));
    setSemantics(logo, { role: 'heading', name: 'Emberdeep' });
    this.#newGame = new Button('New game', { primary: true, onClick: withClick(game, () => this.#requestNewGame()) });
    const options = new Button('Options', { onClick: withClick(game, () => game.pushOverlay(optionsMenu(game))) });
    this.#buttons = new Row([this.#newGame, options], { autoFocus: true });
    this.#footer = this.root.addChild(pin(new Column([this.#buttons], { align: 'center' }), { bottom: 14 }));

    this.#save = game.autosave.load();
    const wait = this.schedule(() => {
      if (this.#save.state === 'pending') return;
      wait.stop();
      this.#showSave();
    });
  }

  #showSave(): void {
    const { game } = this;
    const { result, error } = this.#save;
    if (error) {
      const style = {
        font: game.assets.font,
        color: COLORS.bad,
        outline: OUTLINE,
        wrapWidth: 170,
        align: 'center',
      } as const;
      const message = this.#footer.addChild(new Label(explain(error), style), -1);
      setSemantics(message, { role: 'status', name: message.text });
    }
    if (!result) return;
    const button = new Button('Continue', { primary: true, onClick: withClick(game, () => game.play(result)) });
    this.#newGame.primary = false;
    this.#buttons.addChild(button, -1);
    if (!game.layers.isCovered(this)) focusNode(button);
  }

  #requestNewGame(): void {
    this.#waiting?.stop();
    if (this.#save.state !== 'pending') return this.#startAnew();
    const deadline = this.game.time + PATIENCE;
    this.#waiting = this.schedule(() => {
      if (this.#save.state === 'pending' && this.game.time < deadline) return;
      this.#waiting?.stop();
      this.#startAnew();
    });
  }

  #startAnew(): void {
    const { game } = this;
    const { state, result, error } = this.#save;
    if ((state === 'done' && !result) || error?.kind === 'blocked') return game.play(newProgress());
    const onClose = (choice?: string): void => {
      if (choice !== 'Replace') return;
      game.autosave.mayOverwrite = true;
      game.play(newProgress());
    };
    const question = { title: 'Start a new game?', message: 'It replaces your saved game.' };
    game.pushOverlay(applySkin(game, new Dialog({ ...question, choices: ['Keep', 'Replace'], onClose })));
  }
}
