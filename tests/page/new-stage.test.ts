import { mount, unmount } from 'svelte';
import { expect, it, vi } from 'vitest';
import App from '../../src/app/App.svelte';
import { intakeFeature, type Intake } from '../../src/features/intake';
import { keepingFeature } from '../../src/features/keeping';
import { TextStage } from '../../src/features/text';
import { Stage, type Feature, type Job, type Needs, type Session } from '../../src/session';
import { transcript } from './support/tab.svelte';

let step: { job: Job; finish: () => void; fail: (error: Error) => void } | undefined;

/** All that a new stage's folder holds, beside its panel. */
function paceFeature(needs: Needs<'library' | 'scheduler'>): Feature {
  const stage = new Stage(needs, {
    label: 'Counting words',
    inputsOf: ({ game }) => [game.utterances],
    run: async ({ game }, job) => {
      await new Promise<void>((finish, fail) => (step = { job, finish, fail }));
      return game.utterances.flatMap(({ text }) => text.split(' ')).length;
    },
  });
  return {
    parts: [
      {
        slot: 'details',
        tab: { title: 'Pace' },
        load: () => import('./support/PacePanel.svelte'),
        props: { stage },
      },
    ],
  };
}

const WAIT = { timeout: 30_000 };
const textOf = (selector: string) => document.querySelector(selector)?.textContent;
const expectStatus = (status: string) =>
  expect.poll(() => document.querySelector('main')!.dataset.status, WAIT).toBe(status);
const press = (name: string) =>
  [...document.querySelectorAll('button')].find((button) => button.textContent.trim() === name)!.click();

async function nextRun() {
  const begun = await vi.waitUntil(() => step, WAIT);
  step = undefined;
  return begun;
}

it('a stage of one function and one line gets progress, cancel, resume, errors, a status and a panel', async () => {
  let intake!: Intake;
  const addFeatures = (session: Session) => {
    ({ intake } = session.registry.add(intakeFeature(session)));
    session.registry.add(keepingFeature(session));
    // The start screen has a place to try a sentence.
    session.registry.add({ state: { text: { constructor: TextStage, model: {} } } });
    session.registry.add(paceFeature(session));
  };
  const app = mount(App, { target: document.body, props: { addFeatures } });
  await expectStatus('idle');
  await intake.openFiles([transcript('game.txt', 'Maren: I am the seer.\nTobin: You are not.')]);

  const first = await nextRun();
  await expectStatus('working');
  expect(textOf('header')).toContain('Counting words');
  first.job.report('Half of the words', 0.5);
  await expect.poll(() => document.querySelector('progress')!.value).toBe(0.5);
  expect(textOf('header')).toContain('Half of the words');

  press('Cancel');
  await expectStatus('idle');
  expect(first.job.signal.aborted).toBe(true);
  press('Resume');
  (await nextRun()).fail(new Error('The abacus broke.'));
  await expectStatus('error');
  expect(textOf('[role=alert]')).toContain('The abacus broke.');

  press('Try again');
  (await nextRun()).finish();
  await expectStatus('done');
  await expect.poll(() => textOf('[data-pace]'), WAIT).toBe('7');
  expect(textOf('[role=alert]')).toBeUndefined();
  await unmount(app);
});
