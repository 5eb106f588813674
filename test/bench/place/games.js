import { Brave } from '../../../sandbox/examples/brave/brave.ts';
import { Platformer } from '../../../sandbox/examples/platformer/platformer.ts';
import { RopeBridge } from '../../../sandbox/examples/rope-bridge/rope-bridge.ts';
import { Shooter } from '../../../sandbox/examples/shooter/shooter.ts';
import { Slingshot } from '../../../sandbox/examples/slingshot/slingshot.ts';

export const GAMES = {
  brave: Brave,
  shooter: Shooter,
  platformer: Platformer,
  slingshot: Slingshot,
  'rope-bridge': RopeBridge,
};
