/** The one browser, and the pages that subjects load themselves into. */
import { ensureBrowsers, launchChromium } from '../../scripts/lib/browsers.js';
import { paintFiles, preparePage } from './in-page.js';

const DESKTOP = { viewport: { width: 1280, height: 960 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
};
const BLANK_PAGE =
  '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><body style="margin: 0">';

ensureBrowsers({ wantsAll: false });
export const browser = await launchChromium(['--enable-precise-memory-info', '--disable-gpu']);

const studio = await browser.newPage();
export const files = await studio.evaluate(paintFiles);
await studio.close();

/** A fresh context with the subject in it. An error in its page fails the benchmark. */
export async function open({ device = DESKTOP, settings, load }) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  page.on('pageerror', (error) => {
    console.error(error);
    process.exitCode = 1;
  });
  await page.setContent(BLANK_PAGE);
  await page.evaluate(preparePage, { art: files.art, ...settings });
  await load?.(page);
  return page;
}

export async function withPage(subject, use) {
  const page = await open(subject);
  try {
    return await use(page);
  } finally {
    await page.context().close();
  }
}
