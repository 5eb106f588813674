import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { root } from '../../.scripts/install.mjs';
import { CHROMIUM_PACKAGES, canUseApt, providePackages } from './debian.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];

export const CHROMIUM_FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  // The address bar's pop-ups cost two processes for each test. This list replaces the driver's, hence the rest.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,PaintHolding,HttpsUpgrades,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,LensOverlay',
  '--no-first-run',
];

function findChromium() {
  const { PATH = '', HOME = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': programFiles32 } = process.env;
  const folders = [...PATH.split(delimiter), '/usr/bin', '/snap/bin', '/opt/google/chrome'];
  return [
    ...folders.flatMap((folder) => NAMES.map((name) => join(folder, name))),
    ...['/', HOME].flatMap((base) =>
      ['Google Chrome', 'Chromium'].map((name) => join(base, `Applications/${name}.app/Contents/MacOS/${name}`)),
    ),
    ...[PROGRAMFILES, programFiles32, LOCALAPPDATA]
      .filter(Boolean)
      .flatMap((base) => ['Google/Chrome', 'Chromium'].map((name) => join(base, name, 'Application/chrome.exe'))),
    chromium.executablePath(),
  ].find((file) => existsSync(file));
}

/**
 * The path of a Chrome or Chromium: the one that CHROMIUM or CHROME_PATH names, one that is found, or a new install.
 * If apt is needed, it installs `otherPackages` in the same call.
 */
export async function provideChromium(otherPackages = []) {
  const setting = ['CHROMIUM', 'CHROME_PATH'].find((name) => process.env[name]);
  if (setting) {
    if (existsSync(process.env[setting])) return process.env[setting];
    throw new Error(
      `${setting} is "${process.env[setting]}", which does not exist. Correct it, or unset it to search.`,
    );
  }
  const found = findChromium();
  if (found) return found;

  const command = 'npx playwright-core install chromium';
  console.error('No Chrome or Chromium was found, so one will be installed.');
  if (canUseApt()) providePackages([...new Set([...CHROMIUM_PACKAGES, ...otherPackages])]);
  else spawnSync(command, { cwd: root, shell: true, stdio: ['ignore', 2, 2] });
  const installed = findChromium();
  if (installed) return installed;
  throw new Error(`No browser could be installed. Set CHROMIUM to the path of one, or run:\n  ${command}`);
}

/** Always on the software rasteriser, so that pixels are the same on every machine. */
export async function launchChromium() {
  return chromium.launch({ executablePath: await provideChromium(), args: CHROMIUM_FLAGS });
}

/**
 * The same at a fraction of the cost, for tests. Only WebGL goes through the software rasteriser, and not the rest of
 * the page. Unless `isWhole`, it takes Debian's headless shell if that lies beside the browser, which makes no windows.
 */
export async function launchLightChromium({ flags = [], isWhole = false } = {}) {
  const whole = await provideChromium();
  const shell = join(dirname(whole), 'chromium-headless-shell');
  const args = [...CHROMIUM_FLAGS, '--disable-gpu-compositing', '--disable-gpu-rasterization', ...flags];
  return chromium.launch({ executablePath: isWhole || !existsSync(shell) ? whole : shell, args });
}
