import { expect, test, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { openGame } from './helpers';

const caption = (page: Page) => page.getByRole('region', { name: 'Current utterance' });
const isFullScreen = (page: Page) => page.evaluate(() => document.fullscreenElement !== null);

test('a game can be shown line by line from the keyboard or a clicker', async ({ page }) => {
  await openGame(page);
  await page.getByRole('button', { name: 'Present', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Who is persuading whom?' })).toBeVisible();
  await page.keyboard.press('l');
  await expect(caption(page)).toContainText('Press Space');
  await expect.poll(() => isFullScreen(page)).toBe(true);
  const sentence = page.getByRole('textbox', { name: 'Try a sentence' });

  await test.step('arrows step, with the strategies in large type', async () => {
    await page.keyboard.press('ArrowRight');
    await expect(caption(page)).toContainText('Identity Declaration');
    const said = caption(page).getByText("I'm the seer");
    expect(await said.evaluate((element) => parseFloat(getComputedStyle(element).fontSize))).toBeGreaterThan(
      36,
    );
    await expect(
      page
        .getByRole('img', { name: /vote/i })
        .or(page.getByRole('group', { name: /vote/i }))
        .first(),
    ).toBeVisible();
  });

  await test.step('a clicker works whatever has the focus', async () => {
    const controls = [
      page.getByRole('slider', { name: 'Playhead' }),
      page.getByRole('button', { name: 'Stop presenting' }),
    ];
    for (const control of controls) {
      for (const [key, text] of [
        ['PageDown', 'What did you see?'],
        ['ArrowLeft', "I'm the seer"],
      ] as const) {
        await control.focus();
        await page.keyboard.press(key);
        await expect(caption(page)).toContainText(text);
      }
    }
  });

  await test.step('a typed sentence is labelled, and keeps its own keys', async () => {
    await page.keyboard.press('t');
    await page.keyboard.type('Who did you swap?');
    await page.keyboard.press('ArrowLeft');
    await expect(sentence).toHaveValue('Who did you swap?');
    await expect(page.getByRole('status', { name: 'Its strategies' })).toContainText('Interrogation');
    await page.keyboard.press('Enter');
    await page.keyboard.type('I am the robber.');
    for (const key of ['Enter', '.']) await page.keyboard.press(key);
    await expect(page.getByRole('button', { name: 'Bring the screen back' })).toBeVisible();
    await expect(sentence).toHaveValue('I am the robber.');
    await page.keyboard.press('Escape');
    await expect(caption(page)).toContainText("I'm the seer");
  });

  await test.step('Escape closes an arrow’s reasons, and a reload keeps the line', async () => {
    const reasons = page.getByRole('list', { name: 'Utterances behind this vote' });
    await page.getByRole('button', { name: /^Maren votes for Tobin/ }).press('Enter');
    await expect(reasons).toBeAttached();
    await page.keyboard.press('Escape');
    await expect(reasons).not.toBeAttached();
    await page.reload();
    await expect(caption(page)).toContainText("I'm the seer");
  });

  await test.step('a blank screen comes back where it was', async () => {
    await page.keyboard.press('b');
    await expect(page.getByRole('button', { name: 'Bring the screen back' })).toBeVisible();
    await page.keyboard.press('PageDown');
    await expect(page.getByRole('button', { name: 'Bring the screen back' })).toBeHidden();
    await expect(caption(page)).toContainText("I'm the seer");
  });

  await test.step('Escape closes a blank screen or the code before it ends the talk', async () => {
    for (const [key, name] of [
      ['b', 'Bring the screen back'],
      ['q', 'Hide the code'],
    ] as const) {
      await page.keyboard.press(key);
      await expect(page.getByRole('button', { name })).toBeVisible();
      await page.keyboard.press('Escape');
      await expect(page.getByRole('button', { name })).toBeHidden();
      await expect(caption(page)).toBeVisible();
    }
  });

  await expectAccessible(page);

  await test.step('Space plays, and Escape leaves', async () => {
    await page.keyboard.press('Space');
    await expect(page.getByRole('button', { name: 'Pause' })).toBeVisible();
    await expect(caption(page)).not.toContainText("I'm the seer");
    await page.keyboard.press('Escape');
    await expect(page.getByRole('button', { name: 'Present', exact: true })).toBeVisible();
    await expect.poll(() => isFullScreen(page)).toBe(false);
  });
});
