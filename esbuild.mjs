// node esbuild.mjs [package] [site] | serve [--host] [--port N]
import { parseArgs } from 'node:util';
import { installPackages } from './.scripts/install.mjs';

const { positionals: tasks, values } = parseArgs({
  allowPositionals: true,
  options: { host: { type: 'boolean' }, port: { type: 'string' } },
});
const unknown = tasks.find((task) => !['package', 'site', 'serve'].includes(task));
if (unknown) throw new Error(`There is no task "${unknown}". Use package, site or serve.`);

installPackages();
const { buildPackage } = await import('./.scripts/package.mjs');
const { buildSite, serveSite } = await import('./.scripts/site.mjs');

if (tasks.includes('package')) buildPackage();
if (tasks.includes('site')) await buildSite();
if (tasks.includes('serve')) {
  // Typed without the `--`, as `npm start --host`, the flag arrives through npm's environment.
  const isOpen = values.host || process.env.npm_config_host === 'true';
  await serveSite({ host: isOpen ? '0.0.0.0' : '127.0.0.1', port: values.port && Number(values.port) });
}
