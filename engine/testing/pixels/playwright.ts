// Playwright is an optional peer, so the engine declares the little that it uses of it.
import { findPackage } from './node-apis.js';

export interface Page {
  on(name: 'console', listener: (message: { text(): string }) => void): void;
  on(name: 'crash', listener: () => void): void;
  goto(url: string, options: { timeout: number }): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  close(): Promise<void>;
}

export interface Browser {
  /** The page has a context of its own, so it shares no storage with another. */
  newPage(): Promise<Page>;
  isConnected(): boolean;
  close(): Promise<void>;
}

export interface BrowserType {
  launch(options: {
    executablePath?: string;
    args: readonly string[];
    handleSIGTERM: boolean;
    handleSIGHUP: boolean;
  }): Promise<Browser>;
}

export function loadChromium(root: string): BrowserType {
  const playwright = findPackage(root, ['playwright-core', 'playwright', '@playwright/test']);
  if (playwright) return (playwright as { chromium: BrowserType }).chromium;
  throw new Error(
    'drawing in a browser needs Playwright, an optional peer of hazel-web that is not installed. Run: npm install --save-dev playwright-core',
  );
}
