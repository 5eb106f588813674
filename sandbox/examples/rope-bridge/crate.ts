import { audioOf, type Sound, Sprite, type Vector2 } from 'hazel-web';
import { RigidBody } from 'hazel-web/physics';
import { art } from './art.js';

/** A hit that changes a crate's speed by less than this, in world units a second, makes no sound. */
const QUIET = 60;

/** Loose cargo. Only friction and the tailgate keep it on the truck. */
export class Crate extends Sprite {
  constructor({ x, y }: Vector2, knock: Sound) {
    super(art.crate, { name: 'crate', x, y });
    const body = this.addComponent(new RigidBody({ density: 0.8, friction: 0.7 }));
    body.onBegan = (_other, { impulse }) => {
      if (this.scene && impulse / body.mass > QUIET) audioOf(this.scene.app).play(knock, { volume: 0.5 });
    };
  }
}
