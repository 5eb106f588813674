// The parts share one file, because each file is a process that would load the physics library again.
import { test } from 'uvu';

await import('./physics/bodies.js');
await import('./physics/contacts.js');
await import('./physics/errors.js');
await import('./physics/joints.js');
await import('./physics/motors.js');
await import('./physics/nodes.js');
await import('./physics/properties.js');
await import('./physics/queries.js');
await import('./physics/recording.js');
await import('./physics/rope-bridge.js');
await import('./physics/tiles.js');
await import('./physics/time.js');

test.run();
