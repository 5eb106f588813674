import { audioOf, type EngineEvent, SceneLayer, type Sound, settleCamera, WindowResizeEvent } from 'hazel-web';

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

  override onAttach(): void {
    this.fit();
  }

  /** A paused round gets this event too, so the phone can turn behind a dialog. */
  override onEvent(event: EngineEvent): void {
    if (event instanceof WindowResizeEvent) this.fit();
  }

  /** Replays also compare the state that this hook returns. */
  override onSnapshot(): object {
    return { score: this.score, ending: this.ending };
  }

  /** Sets the camera for the view's present shape. The game's rules must not depend on that shape. */
  protected abstract frameView(): void;

  protected onStart(): void {}

  protected finish(ending: string, jingle: Sound): void {
    this.ending = ending;
    audioOf(this.app).stopMusic(0.3);
    audioOf(this.app).play(jingle);
    this.scheduleOnce(() => this.onOver?.(), AFTERMATH);
  }

  private fit(): void {
    this.frameView();
    settleCamera(this.camera);
  }
}
