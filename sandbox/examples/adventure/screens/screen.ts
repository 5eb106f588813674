import { audioOf, focusedNode, type SceneLayer, type SceneNode, setTheme } from 'hazel-web';
import type { Game } from '../game.js';

/** Gives a screen or a dialog the game's skin, and a tick for each move of focus. Returns the screen. */
export function applySkin<Screen extends SceneLayer>(game: Game, screen: Screen): Screen {
  setTheme(screen.root, game.theme);
  let last: SceneNode | undefined;
  screen.schedule(() => {
    const focused = focusedNode(game);
    if (focused?.scene !== screen || focused === last) return;
    if (last) audioOf(game).play(game.assets.menuMove);
    last = focused;
  });
  return screen;
}

/** Wraps what a button does, so that it also makes a sound. */
export const withClick = (game: Game, action: () => void) => (): void => {
  audioOf(game).play(game.assets.menuChoose);
  action();
};
