import {
  type Action,
  call,
  delay,
  ease,
  moveBy,
  prefersReducedMotion,
  repeatForever,
  SceneNode,
  sequence,
  settleCamera,
} from 'hazel-web';
import type { Assets } from '../manifest.js';
import { kindle } from '../things/beacon.js';
import { PEOPLE } from '../things/people.js';
import type { Actor } from '../world/actor.js';
import { fireflies } from '../world/particles.js';
import { Scenery } from '../world/scenery.js';

/** The village on the evening before the story, behind the title. It makes no sound. */
export class TitleScenery extends Scenery {
  readonly #eye: SceneNode;

  constructor(assets: Assets) {
    super(assets, 'village');
    const { x, y } = this.map.object('beacon');
    kindle(this, this.addActor('beacon-dark', { x, y }), 0);
    for (const name of ['keeper', 'smith', 'herbalist'])
      this.addActor(PEOPLE[name].clip, this.map.object(name), 'shadow');
    this.addActor('child-idle', { x: x - 52, y: y - 4 }, 'shadow');
    this.#stroll(this.addActor('cat-idle', { x: x - 38, y: y - 10 }, 'shadow'), 'cat-walk', 'cat-idle', 54, 2.6);
    this.#stroll(
      this.addActor('hero-idle-down', { x: x - 110, y: y + 8 }, 'shadow'),
      'hero-walk-side',
      'hero-idle-down',
      76,
      1.8,
    );
    this.actors.addChild(fireflies(assets.sprites, { x, y }, { x: 220, y: 160 }));
    this.#eye = this.root.addChild(new SceneNode({ x, y: y + 34 }));
    this.camera.follow(this.#eye);
    settleCamera(this.camera);
  }

  override onAttach(): void {
    if (prefersReducedMotion(this.app)) return;
    const drift = (seconds: number, x: number): Action => ease(moveBy(seconds, { x, y: 0 }), 'sineInOut');
    this.#eye.runAction(repeatForever(sequence(drift(6, -30), drift(10, 60), drift(6, -30))));
  }

  /** Has an actor walk to the right and back, with a rest at each end. */
  #stroll(actor: Actor, walk: string, rest: string, length: number, seconds: number): void {
    const leg = (x: number): Action =>
      sequence(
        call(() => {
          actor.body.flipX = x < 0;
          actor.play(walk);
        }),
        moveBy(seconds, { x, y: 0 }),
        call(() => actor.play(rest)),
        delay(seconds + 1),
      );
    actor.runAction(repeatForever(sequence(leg(length), leg(-length))));
  }
}
