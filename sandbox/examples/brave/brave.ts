import { type AppWindow, ScreenButton } from 'hazel-web';
import { Game } from '../../kit/game.js';
import { Battle } from './battle.js';
import { base, manifest } from './manifest.js';

export class Brave extends Game<typeof manifest, Battle> {
  constructor(window: AppWindow) {
    super(window, {
      title: 'Brave',
      goal: 'Clear the road of goblins.',
      help: {
        touch: 'Tap the road to walk, and a goblin to strike it.',
        desktop: 'The arrows walk and Space strikes, or click the road or a goblin.',
        gamepad: 'The stick walks, and the bottom button strikes.',
      },
      manifest,
      base,
      createRound: (assets) => new Battle(assets),
      createHud: (battle) => ({
        progress: () => `Goblins left: ${battle.goblins.length}`,
        right: new ScreenButton('Screen:attack', 'Attack'),
      }),
    });
  }
}
