import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

/** Without these, the text tests would compare empty boxes for emoji, Chinese and Devanagari. */
const FONTS = ['fonts-dejavu-core', 'fonts-noto-color-emoji', 'fonts-wqy-microhei', 'fonts-lohit-deva'];
/** Firefox and WebKit give WebGL2 only on a display. */
const DISPLAY = ['xvfb', 'libgl1-mesa-dri', 'libegl1'];

export const CHROMIUM_PACKAGES = ['chromium', 'chromium-headless-shell', ...FONTS];
export const OTHER_ENGINE_PACKAGES = ['firefox-esr', 'webkit2gtk-driver', ...DISPLAY, ...FONTS];

export const canUseApt = () => process.getuid?.() === 0 && existsSync('/etc/debian_version');

function isInstalled(name) {
  const { stdout } = spawnSync('dpkg-query', ['--show', '--showformat=${db:Status-Status}', name], {
    encoding: 'utf8',
  });
  return stdout?.startsWith('installed') ?? false;
}

/** Returns once all of `packages` are installed, or throws with the command that would install them. */
export function providePackages(packages) {
  const missing = packages.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  const apt = 'apt-get -qq -o Acquire::Retries=3 -o DPkg::Lock::Timeout=120';
  const command = `${apt} update; ${apt} install --no-install-recommends ${missing.join(' ')}`;
  if (canUseApt()) {
    console.error(`Installing ${missing.join(', ')}...`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    spawnSync(command, { shell: true, stdio: ['ignore', 'ignore', 2], env });
  }
  if (!missing.every(isInstalled)) {
    const remedy = `apt-get update && apt-get install --no-install-recommends ${missing.join(' ')}`;
    throw new Error(`These tests need Debian packages that are not installed. As root on Debian, run:\n  ${remedy}`);
  }
}
