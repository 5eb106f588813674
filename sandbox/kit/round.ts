import { audioOf, SceneLayer, type Sound } from 'hazel-web';

/** Seconds from the last blow to the game-over screen, in which the player sees how the round ended. */
const AFTERMATH = 1;

/** One round of a game. Until the round starts, it is the backdrop of the title screen. */
export abstract class Round extends SceneLayer {
  score = 0;
  /** How the round ended, as a headline. */
  ending: string | undefined;
  private onOver: (() => void) | undefined;

  start(onOver: () => void): void {
    this.onOver = onOver;
    this.onStart();
  }

  /** Replays also compare the state that this hook returns. */
  override onSnapshot(): object {
    return { score: this.score, ending: this.ending };
  }

  protected onStart(): void {}

  protected finish(ending: string, jingle: Sound): void {
    this.ending = ending;
    audioOf(this.app).stopMusic(0.3);
    audioOf(this.app).play(jingle);
    this.scheduleOnce(() => this.onOver?.(), AFTERMATH);
  }
}
