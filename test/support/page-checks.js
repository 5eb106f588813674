// What every page of the site must get right, each as a list of complaints.
import { readFileSync } from 'node:fs';

/** What axe-core reports of the page, or of the part that `selector` picks. */
export async function axeComplaints(page, selector) {
  if (await page.evaluate(() => !window.axe))
    await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  const run = (part) => axe.run(part ?? document, { resultTypes: ['violations'] });
  const { violations } = await page.evaluate(run, selector);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}

/** The visible HTML controls under 44 px, and a page that scrolls sideways. */
export const phoneComplaints = (page) =>
  page.evaluate(() => {
    const controls = [...document.querySelectorAll('a, button, summary, select, label')];
    const small = controls.filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return control.checkVisibility({ visibilityProperty: true }) && Math.min(width, height) < 43.5;
    });
    const isWide = document.documentElement.scrollWidth > visualViewport.width;
    return [...small.map(({ outerHTML }) => outerHTML.slice(0, 120)), ...(isWide ? ['sideways scroll'] : [])];
  });
