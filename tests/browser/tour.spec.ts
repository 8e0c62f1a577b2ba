import { expect, test, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';

test.use({ serviceWorkers: 'allow' });

/** In the sample, Priya ends with the Werewolf card and is voted out. */
const ENDING = /Voted out|Priya robbed Tobin|for Priya(?!: [1-4]?\d%)|Priya, [5-9]\d% out|→ Werewolf|✓/;

const RELOADED_AT = 8;

/** What a hall could not read: text that is too small, off the screen, cut off or to be scrolled. */
function faultsOn(page: Page) {
  return page.evaluate(() => {
    const faults: string[] = [];
    const root = document.documentElement;
    if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push('The page scrolls');
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      const [words, element] = [text.textContent!.trim(), text.parentElement!];
      if (!words || element.closest('.visually-hidden, title, option')) continue;
      if (!element.checkVisibility({ visibilityProperty: true })) continue;
      const size = parseFloat(getComputedStyle(element).fontSize);
      if (size < (element.closest('svg') ? 18 : 24)) faults.push(`${size} px: ${words}`);
      const range = document.createRange();
      range.selectNode(text);
      const box = range.getBoundingClientRect();
      for (let holder: Element | null = element; holder; holder = holder.parentElement) {
        const { overflow, textOverflow } = getComputedStyle(holder);
        if (overflow === 'visible' && !holder.matches('.stage, .presenter')) continue;
        const room = holder.getBoundingClientRect();
        const past = Math.max(room.top - box.top, box.bottom - room.bottom, room.left - box.left);
        const endsInDots = textOverflow === 'ellipsis' && !holder.matches('h1');
        if (past > 2 || (box.right - room.right > 2 && !endsInDots)) faults.push(`Cut off: ${words}`);
        if (endsInDots) break;
      }
    }
    for (const field of document.querySelectorAll('textarea'))
      if (field.scrollHeight > field.clientHeight + 1) faults.push(`Scrolls: ${field.value}`);
    return faults;
  });
}

test('the whole talk is given offline with Page Down alone', async ({ page, context }) => {
  await page.goto('./');
  await page.getByRole('button', { name: 'Settings' }).click();
  await page.getByRole('button', { name: 'Prepare for offline' }).click();
  await expect(page.getByText('Ready for offline use')).toBeVisible({ timeout: 90_000 });
  await context.setOffline(true);
  await page.goto('about:blank');
  await page.goto('./#sample');
  await page.getByRole('button', { name: 'Present', exact: true }).click();

  const [stage, counter] = [page.locator('.stage'), page.locator('footer p').first()];
  const shown = (name: RegExp) => stage.getByRole('img', { name }).or(stage.getByRole('group', { name }));
  const proofs: Record<string, () => Promise<void>> = {
    Title: () => expect(stage).toContainText('The robber’s alibi'),
    'The six strategies': () => expect(stage.getByRole('figure')).toContainText(/\d\d%/),
    'The dataset': () => expect(shown(/Interrogation 4,102/)).toBeVisible(),
    'Figure 2 on a line': () => expect(shown(/embedding of 384/).first()).toBeVisible(),
    'Context and video': () => expect(shown(/Ego4D: BERT 2\.7/)).toBeVisible(),
    'Turning points': async () => {
      await expect(shown(/Vote graph/)).toBeVisible();
      await expect(stage.locator('video')).toHaveJSProperty('paused', false);
    },
    'The room guesses': () => expect(stage.getByRole('listitem')).toHaveCount(5),
    'The reveal': () => expect(stage).toContainText(ENDING),
    'Figure 6': () => expect(shown(/Figure 6/)).toBeVisible(),
    'From the audience': () => expect(shown(/Vote graph/)).toHaveCount(2),
    'The limits': () => expect(stage).toContainText(/detect lies|real video/),
    'A code to scan': () => expect(shown(/QR code/)).toBeVisible(),
  };

  const sections: string[] = [];
  for (let step = 1; sections.at(-1) !== 'A code to scan'; step++) {
    if (step > 1) await page.keyboard.press('PageDown');
    if (step === RELOADED_AT) await page.reload();
    await expect(counter).toContainText(` ${step} of `);
    const section = (await counter.textContent())!.split(':')[0]!.trim();
    const isNew = section !== sections.at(-1);
    if (isNew) sections.push(section);
    await proofs[section]!();
    expect(await faultsOn(page), `step ${step}`).toEqual([]);
    if (!sections.includes('The reveal')) expect(await stage.textContent()).not.toMatch(ENDING);
    if (isNew) await expectAccessible(page);
  }
  expect(sections).toEqual(Object.keys(proofs));

  await test.step('Space plays on from a step of the plan', async () => {
    await page.keyboard.press('o');
    await page.getByRole('button', { name: /^Turning points/ }).click();
    await expect(stage.locator('video')).toHaveJSProperty('paused', false);
    await expect(stage.locator('video')).toHaveJSProperty('paused', true);
    await page.keyboard.press('Space');
    await expect(counter).toContainText('Line');
    await expect(stage.locator('video')).toHaveJSProperty('paused', false);
  });
});
