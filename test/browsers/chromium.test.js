import { checkDevices } from './checks/devices.js';
import { launchChromium } from './drivers/puppeteer.js';
import { checkEngine } from './suite.js';

checkEngine({ name: 'chromium', launch: launchChromium, extraChecks: [checkDevices] });
