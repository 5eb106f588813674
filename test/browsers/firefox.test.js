import { checkDevices } from './checks/devices.js';
import { launchFirefox } from './drivers/puppeteer.js';
import { checkEngine } from './suite.js';

checkEngine({ name: 'firefox', launch: launchFirefox, extraChecks: [checkDevices] });
