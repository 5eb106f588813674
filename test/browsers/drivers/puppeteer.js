import puppeteer from 'puppeteer-core';
import { CHROMIUM_FLAGS, provideChromium } from '../../support/find-chromium.mjs';
import { startDesktop } from './programs.js';

const FIREFOX_PREFERENCES = {
  'dom.w3c_touch_events.enabled': 1,
  'general.smoothScroll': false,
  // Nothing calls home.
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'browser.search.update': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // What has no switch of its own, such as the fetching of remote settings, finds no names.
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
};

export async function launchChromium() {
  const args = [...CHROMIUM_FLAGS, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  // Over a pipe, the browser ends with this process even if that is killed.
  return drive(await puppeteer.launch({ executablePath: await provideChromium(), args, pipe: true }));
}

export async function launchFirefox() {
  const options = { browser: 'firefox', executablePath: '/usr/bin/firefox-esr', env: await startDesktop() };
  return drive(await puppeteer.launch({ ...options, headless: false, extraPrefsFirefox: FIREFOX_PREFERENCES }));
}

async function drive(browser) {
  // Firefox's first tab leaves focus in the address bar.
  const page = await browser.newPage();
  await page.bringToFront();
  const fingers = new Map();
  return {
    version: await browser.version(),
    close: () => browser.close(),
    goto: (url) => page.goto(url),
    run: (expression) => page.evaluate(expression),
    screenshot: async () => Buffer.from(await page.screenshot({ captureBeyondViewport: false })),
    resize: (width, height) => page.setViewport({ width, height }),
    keyDown: (key) => page.keyboard.down(key),
    keyUp: (key) => page.keyboard.up(key),
    mouseMove: (x, y) => page.mouse.move(x, y),
    mouseDown: (button) => page.mouse.down({ button }),
    mouseUp: (button) => page.mouse.up({ button }),
    wheel: (_x, _y, deltaY) => page.mouse.wheel({ deltaY }),
    touchStart: async (name, x, y) => fingers.set(name, await page.touchscreen.touchStart(x, y)),
    touchMove: (name, x, y) => fingers.get(name).move(x, y),
    touchEnd: (name) => fingers.get(name).end(),
    async hide() {
      const cover = await browser.newPage();
      await cover.bringToFront();
      return async () => {
        await cover.close();
        await page.bringToFront();
      };
    },
  };
}
