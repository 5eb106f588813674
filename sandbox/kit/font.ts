import { Font } from 'hazel-web';

/** The font that the examples use. */
export const font = new Font('system-ui, sans-serif', { weight: 600 });
