// node test/soak/monkey-reach.mjs [--game shooter,KeyAndDoor] [--events 10000] [--seeds 10]
// Counts the seeds with which the monkey gets to game over, or to the second room.
import { runInNode } from './run-in-node.mjs';

await runInNode('monkey-reach-play.js');
