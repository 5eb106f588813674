import { audioOf, InputMap, SceneNode, Sprite } from 'hazel-web';
import { enableDragging, enablePhysics } from 'hazel-web/physics';
import { frameWorld } from '../../kit/framing.js';
import { Round } from '../../kit/round.js';
import { art } from './art.js';
import { Bank } from './bank.js';
import { Bridge } from './bridge.js';
import { BRIDGE_FROM, BRIDGE_TO, GOAL, ROADS, START, WORLD } from './course.js';
import { Crate } from './crate.js';
import type { Assets } from './manifest.js';
import { Backdrop, createFirs, River } from './scenery.js';
import { Truck } from './truck.js';

/** Where the crates are loaded, measured from the chassis. */
const LOAD = [
  { x: -60, y: 14 },
  { x: -30, y: 14 },
  { x: 0, y: 14 },
  { x: -45, y: 42 },
  { x: -15, y: 42 },
];
const FRAMING = { least: { width: 560, height: 560 }, world: WORLD, shareBelow: 0.6 };
const LOOK_AHEAD = { offsetX: 150, offsetY: 40 };
const POINTS_FOR_ARRIVING = 100;
const POINTS_PER_CRATE = 200;

/** One drive, from the start to the flag. */
export class Gorge extends Round {
  readonly bridge = new Bridge(BRIDGE_FROM, BRIDGE_TO);
  /** Set by `reset`, which the constructor calls. */
  truck!: Truck;
  crates: Crate[] = [];
  /** The parent of the truck and the crates. */
  private readonly traffic = new SceneNode();
  private readonly controls = new InputMap(this, {
    throttle: {
      negative: ['ArrowLeft', 'KeyA', 'PadLeft', 'PadLeftStickLeft', 'PadLeftTrigger', 'Screen:reverse'],
      positive: ['ArrowRight', 'KeyD', 'PadRight', 'PadLeftStickRight', 'PadRightTrigger', 'Screen:drive'],
    },
  });

  constructor(private readonly assets: Assets) {
    super({ name: 'Gorge' });
    enablePhysics(this, assets.physics);
    const { root, camera } = this;
    root.addChild(new Backdrop(camera));
    for (const road of ROADS) root.addChild(createFirs(road));
    root.addChild(new Sprite(art.flag, { x: GOAL.x, y: GOAL.y + 70 }));
    root.addChild(this.bridge);
    root.addChild(this.traffic);
    root.addChild(new River(camera));
    for (const road of ROADS) root.addChild(new Bank(road));
    this.reset();
  }

  /** The crates that are on the truck. */
  get cargo(): Crate[] {
    return this.crates.filter((crate) => this.truck.carries(crate));
  }

  protected override frameView(): void {
    frameWorld(this.camera, FRAMING);
  }

  protected override onStart(): void {
    enableDragging(this, { margin: 18 }); // On a phone a crate is far smaller than a fingertip.
  }

  override onUpdate(): void {
    const { truck } = this;
    truck.drive(this.ending ? 0 : this.controls.axis('throttle'));
    // A crate that has sunk would otherwise fall for ever.
    for (const crate of this.crates) if (crate.y < WORLD.y - 50) crate.removeFromParent();
    if (this.ending) return;
    if (truck.isFlipped || truck.chassis.y < WORLD.y) {
      audioOf(this.app).play(this.assets.wreck);
      this.reset();
    } else if (truck.chassis.x > GOAL.x) this.arrive();
  }

  /** Puts a new truck with a full load at the start. The old bodies and joints leave the world with their nodes. */
  private reset(): void {
    const { traffic, assets } = this;
    for (const node of traffic.children) node.removeFromParent();
    this.truck = traffic.addChild(new Truck(START));
    this.crates = LOAD.map(({ x, y }) => traffic.addChild(new Crate({ x: START.x + x, y: START.y + y }, assets.knock)));
    this.camera.follow(this.truck.chassis, { lag: 0.3, ...LOOK_AHEAD });
  }

  private arrive(): void {
    const delivered = this.cargo.length;
    this.score = POINTS_FOR_ARRIVING + POINTS_PER_CRATE * delivered;
    this.finish(delivered === LOAD.length ? 'All delivered!' : 'You made it!', this.assets.won);
  }
}
