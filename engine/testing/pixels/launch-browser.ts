import { messageOf } from '../../diagnostics/common/describe.js';
import { nodeModule } from './node-apis.js';
import type { Browser, BrowserType } from './playwright.js';

/** WebGL runs on the software rasteriser, so that the pixels do not depend on the machine's GPU. */
const FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-lcd-text',
];
const PROGRAMS = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'chrome.exe',
  'microsoft-edge',
];
const MAC_APPS = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const WINDOWS_PROGRAMS = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** Starts the browser that CHROMIUM or CHROME_PATH names, or else Playwright's own, or else one that is installed. */
export async function launchBrowser(chromium: BrowserType): Promise<Browser> {
  // Playwright's handlers for these signals would keep the test's process from ending.
  const launch = (executablePath?: string): Promise<Browser> =>
    chromium.launch({ executablePath, args: FLAGS, handleSIGTERM: false, handleSIGHUP: false }).catch((cause) => {
      const remedy = 'Set CHROMIUM to the path of a Chrome or Chromium that runs here.';
      const which = executablePath ? `the browser ${executablePath}` : "Playwright's browser";
      throw new Error(`${which} did not start. ${remedy}\n\n${messageOf(cause)}`, { cause });
    });
  const named = namedBrowser();
  if (named) return launch(named);
  return launch().catch((error: unknown) => {
    const installed = installedBrowser();
    if (installed) return launch(installed);
    if (!messageOf(error).includes("Executable doesn't exist")) throw error;
    throw new Error(
      'no Chrome or Chromium was found. Install one, set CHROMIUM to the path of one, or run: npx playwright-core install chromium',
    );
  });
}

function namedBrowser(): string | undefined {
  const { env } = nodeModule('process');
  const setting = ['CHROMIUM', 'CHROME_PATH'].find((name) => env[name]);
  const path = setting && env[setting];
  if (!path || nodeModule('fs').existsSync(path)) return path;
  throw new Error(`${setting} is "${path}", which does not exist. Correct it, or unset it to search for a browser.`);
}

function installedBrowser(): string | undefined {
  const path = nodeModule('path');
  const {
    PATH = '',
    HOME,
    PROGRAMFILES,
    LOCALAPPDATA,
    'PROGRAMFILES(X86)': programFiles32,
  } = nodeModule('process').env;
  const within = (folders: (string | undefined)[], files: string[]): string[] =>
    folders.flatMap((folder) => (folder ? files.map((file) => path.join(folder, file)) : []));
  const macPrograms = MAC_APPS.map((name) => `Applications/${name}.app/Contents/MacOS/${name}`);
  return [
    ...within([...PATH.split(path.delimiter), '/usr/bin', '/snap/bin', '/opt/google/chrome'], PROGRAMS),
    ...within(['/', HOME], macPrograms),
    ...within([PROGRAMFILES, programFiles32, LOCALAPPDATA], WINDOWS_PROGRAMS),
  ].find((file) => nodeModule('fs').existsSync(file));
}
