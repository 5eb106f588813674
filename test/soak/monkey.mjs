// node test/soak/monkey.mjs [--game shooter,brave] [--events 1000000] [--seed 1]
// The monkey, for longer than CI has time for. A fault leaves its recording in out/.
import { runInNode } from './run-in-node.mjs';

await runInNode('monkey-play.js');
