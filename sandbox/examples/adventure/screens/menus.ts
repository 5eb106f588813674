import { audioOf, Column, Dialog, InputMap, type Layer, Menu, Slider, Toggle } from 'hazel-web';
import { BINDINGS, type Command, nameOf } from '../controls.js';
import type { Game } from '../game.js';
import { applySkin, withClick } from './screen.js';

const HELP: [Command, string][] = [
  ['act', 'act'],
  ['drink', 'drink'],
  ['bag', 'bag'],
];

export function pauseMenu(game: Game): Layer {
  const items = [
    { text: 'Resume', primary: true, onClick: withClick(game, () => dialog.close()) },
    { text: 'Options', onClick: withClick(game, () => game.pushOverlay(optionsMenu(game))) },
    { text: 'Save and quit', onClick: withClick(game, () => game.showTitle()) },
  ];
  const keys = HELP.map(([command, text]) => `${nameOf(game, command, game.device)}: ${text}`).join('   ');
  const message = game.autosave.problem ?? (game.device === 'screen' ? undefined : keys);
  const dialog = new Dialog({
    title: 'Paused',
    message,
    content: new Menu('Paused', items, { width: 120 }),
    pausesBelow: true,
  });
  game.autosave.save(game.progress);
  return applySkin(game, closeOn(dialog, 'pause'));
}

export function optionsMenu(game: Game): Layer {
  const { settings } = game;
  const volume = (text: string, key: 'music' | 'effects'): Slider => {
    const onChange = (value: number): void => {
      settings.set(key, value);
      audioOf(game).play(game.assets.coin, { group: key });
    };
    return new Slider(text, { max: 10, step: 1, value: settings.get(key), onChange });
  };
  const shake = new Toggle('Screen shake', {
    checked: settings.get('shake'),
    onChange: (isOn) => settings.set('shake', isOn),
  });
  const content = new Column([volume('Music', 'music'), volume('Sounds', 'effects'), shake], { width: 140, gap: 0 });
  return applySkin(game, new Dialog({ title: 'Options', content, choices: ['Done'] }));
}

export function defeatMenu(game: Game): Layer {
  const dialog = new Dialog({
    title: 'You have fallen',
    message: 'You keep all that you found.',
    choices: [{ text: 'Try again', value: 'again', primary: true }, 'Quit'],
    dismissible: false,
    pausesBelow: true,
    inputDelay: 0.5,
    onClose(choice) {
      if (choice === 'again') game.play(game.progress);
      if (choice === 'Quit') game.showTitle();
    },
  });
  return applySkin(game, dialog);
}

/** Lets the controls that open a dialog close it too. */
export function closeOn(dialog: Dialog, command: 'pause' | 'bag'): Dialog {
  const controls = new InputMap(dialog, { close: BINDINGS[command] });
  dialog.schedule(() => controls.wasPressed('close') && dialog.close());
  return dialog;
}
