// The game of the replay command's proofs. Variables of the environment stand for edits to its code.
import { Application, type AppWindow, ColorNode, EngineEvent, LoadingLayer, SceneLayer, textureAsset } from 'hazel-web';

const { SPEED = '1', FAULT = '', STAR = 'assets/star.svg' } = globalThis.process?.env ?? {};

export class JumpEvent extends EngineEvent {}

class Track extends SceneLayer {
  readonly box = this.root.addChild(new ColorNode(0xff0000, { name: 'box', width: 10, height: 10, y: 20 }));

  override onUpdate(): void {
    this.box.x += this.app.frameCount > 20 ? Number(SPEED) * 10 : 10;
    if (this.app.frameCount !== 25) return;
    if (FAULT === 'frame') throw new Error('planted in a frame');
    if (FAULT === 'promise') void Promise.reject(new Error('planted in a promise'));
  }

  override onEvent(event: EngineEvent): void {
    if (event instanceof JumpEvent) this.box.y += 30;
  }
}

function create(window: AppWindow): Application {
  const app = new Application(window);
  const stars = { byPath: textureAsset(STAR), byUrl: textureAsset(new URL('public/assets/star.svg', import.meta.url)) };
  app.pushLayer(new LoadingLayer(stars, () => app.pushLayer(new Track())));
  console.log('The game logs this.');
  setInterval(() => {}, 1000);
  return app;
}

export default { create, events: [JumpEvent] };
