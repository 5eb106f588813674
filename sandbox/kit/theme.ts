import type { Theme } from 'hazel-web';
import { font } from './font.js';

/** The controls are large, because a phone shows a view of 800 by 600 at less than half size. */
export const theme: Partial<Theme> = { font, fontSize: 28, controlHeight: 76, cornerRadius: 18, spacing: 16 };
