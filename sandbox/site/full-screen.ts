import { byId } from './dom.js';

const PHONE = '(pointer: coarse) and (max-width: 600px), (pointer: coarse) and (max-height: 600px)';

/**
 * Lets the example's stage cover the page. The whole page goes fullscreen, not the canvas, so that HTML panels and the
 * inspector still show. Where the browser refuses, as an iPhone does, the stage still covers the page.
 */
export function setUpFullScreen({ fillsPhone }: { fillsPhone: boolean }): void {
  const page = document.documentElement;
  const fill = (isFilled: boolean): void => {
    page.classList.toggle('filled', isFilled);
    // A focused button would keep Space and Enter from the game.
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  };
  byId('fill').onclick = () => {
    fill(true);
    if (document.fullscreenEnabled) page.requestFullscreen().catch(() => {});
  };
  byId('leave').onclick = () => {
    fill(false);
    if (document.fullscreenElement) void document.exitFullscreen();
  };
  document.addEventListener('fullscreenchange', () => {
    if (!document.fullscreenElement) fill(false);
  });
  fill(fillsPhone && matchMedia(PHONE).matches);
}
