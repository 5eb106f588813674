import { type AppWindow, pin, ScreenButton } from 'hazel-web';
import { Game } from '../../kit/game.js';
import { Battle } from './battle.js';
import { base, manifest } from './manifest.js';

export class Brave extends Game<typeof manifest, Battle> {
  constructor(window: AppWindow) {
    super(window, {
      title: 'Brave',
      help: 'Clear the road of goblins.\nTap or use the arrows to walk.\nSpace strikes.',
      manifest,
      base,
      createRound: (assets) => new Battle(assets),
      createHud: (battle) => ({
        progress: () => `Goblins left: ${battle.goblins.length}`,
        thumbs: [pin(new ScreenButton('Screen:attack', 'Attack'), { right: 20, bottom: 20 })],
      }),
    });
  }
}
