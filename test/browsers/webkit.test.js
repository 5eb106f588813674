import { launchWebKit } from './drivers/webkit.js';
import { checkEngine } from './suite.js';

checkEngine({ name: 'webkit', launch: launchWebKit });
