import type { Page, Route } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startPrizeServer } from '../../demo/prize/server.js';
import {
  buttonIn,
  expectInView,
  forgiveFailedRequests,
  gameIn,
  nameField,
  playTo,
  saveAs,
  ticketIsHeld,
} from './support/board.js';
import { open } from './support/browser.js';

const CODE = /^WIN-[0-9A-F]{10}$/;
const KEPT = 'Your run could not be sent. It is kept, so you can try again.';

let demo: Awaited<ReturnType<typeof startPrizeServer>>;

// The first bean wins, and it lies straight ahead.
beforeAll(async () => void (demo = await startPrizeServer({ prizeScore: 1 })));
afterAll(() => demo.close());

async function expectCodeInView(page: Page): Promise<string> {
  await expectInView(page.getByText(CODE));
  await expectInView(buttonIn(page, 'Copy'));
  return page.getByText(CODE).innerText();
}

test.each([
  ['1366×650', { viewport: { width: 1366, height: 650 } }],
  ['320×568', { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true }],
])(
  'at %s a won code is in view at once, is copied, and survives Play again and a reload',
  async (size, device) => {
    const page = await open(demo.url, { ...device, permissions: ['clipboard-read', 'clipboard-write'] });
    await ticketIsHeld(page);
    const score = await playTo(page, 1);
    await saveAs(page, size);
    const code = await expectCodeInView(page);
    await expect
      .poll(() => page.locator('tr[aria-current]').innerText())
      .toMatch(new RegExp(`${size}\\s*You\\s+${score}$`));
    expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);

    // The focus has gone from the form to Copy.
    await page.keyboard.press('Enter');
    await buttonIn(page, 'Copied').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(code);

    await playTo(page);
    expect(await expectCodeInView(page)).toBe(code);
    await buttonIn(page, 'Back to title').click();
    expect(await expectCodeInView(page)).toBe(code);
    await page.reload();
    expect(await expectCodeInView(page)).toBe(code);
    expect(await nameField(page).inputValue()).toBe(size);
  },
);

test.each([
  ['the network fails', (route: Route) => route.abort()],
  [
    'a proxy answers 502',
    (route: Route) => route.fulfill({ status: 502, contentType: 'text/html', body: '<h1>Bad Gateway</h1>' }),
  ],
  ['the answer is lost', (route: Route) => route.fetch().then(() => route.abort())],
])('when %s, the run is kept across a reload, and Retry wins its code', async (cause, fail) => {
  const page = await open(demo.url, { viewport: { width: 1366, height: 650 } });
  forgiveFailedRequests(page);
  await ticketIsHeld(page);
  await playTo(page, 1);
  await page.route('**/api/**', fail);
  await saveAs(page, cause);
  await expectInView(page.getByText(KEPT));

  await page.reload();
  await expectInView(page.getByText(KEPT));
  await expectInView(page.getByText('the next run is unranked'));
  expect(await gameIn(page).ariaSnapshot()).not.toMatch(/fetch|Gateway|JSON|502/i);
  await page.unrouteAll({ behavior: 'wait' });
  await buttonIn(page, 'Retry').click();
  await expectCodeInView(page);
  await page.getByText('the next run is unranked').waitFor({ state: 'detached' });

  const { scores } = await (await fetch(`${demo.url}/api/morning/scores`)).json();
  expect(scores.filter(({ name }) => name === cause)).toHaveLength(1);
});

test('a run that falls short has a rank and no code', async () => {
  const page = await open(demo.url);
  await ticketIsHeld(page);
  await gameIn(page).evaluate((game) => (game.start(), game.stop()));
  await saveAs(page, 'Late riser');
  await page.getByText(/^Saved\. Your rank is \d+\.$/).waitFor();
  expect(await page.getByText(CODE).count()).toBe(0);
});
