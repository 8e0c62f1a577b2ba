import { expect, it } from 'vitest';
import * as edits from '../../src/analysis/edits';
import type { Game } from '../../src/game/game';
import { seededRandom } from '../../src/metrics/random';
import { Stage, type OpenGame, type Session } from '../../src/session';
import { openTab, pass, transcript, video } from './support/tab.svelte';

const SEEDS = Array.from({ length: Number(process.env.SEEDS ?? 25) }, (_, seed) => seed);
const STEPS = 60;
const LINES = ['1', '2', '3'];

/** What a game ought to hold, kept by far simpler means than the page's. */
interface Expected {
  /** A person's texts by line: one map for each undo step. */
  steps: Record<string, string>[];
  undone: Record<string, string>[];
  /** The file's texts, as machines have changed them. */
  beneath: Record<string, string>;
  video: string | null;
}

const textsOf = ({ utterances }: Game) => Object.fromEntries(utterances.map(({ id, text }) => [id, text]));
const answerFor = ({ game, recording }: OpenGame) => JSON.stringify([textsOf(game), recording?.id]);

it.each(SEEDS)(
  'no stale result shows, no edit is lost, no recording changes game (seed %i)',
  async (seed) => {
    const random = seededRandom(seed);
    const pick = <Item>(items: readonly Item[]) => items[Math.floor(random() * items.length)];
    const expected = new Map<string, Expected>();
    const seen = new Set<string>();

    /** Slow, deaf to a cancel, and now and then it fails. */
    const slowStage = (session: Session) => ({
      stage: new Stage(session, {
        label: 'Answering',
        inputsOf: (open) => [answerFor(open)],
        run: async (open) => {
          const answer = answerFor(open);
          await pass(Math.floor(random() * 6));
          if (random() < 0.1) throw new Error('The model fell over.');
          return answer;
        },
      }),
      background: session.scheduler.lane({ background: true }),
    });
    let tab = await openTab(slowStage);
    const shown = () => {
      const open = tab.library.current;
      return open && { open, model: expected.get(open.game.title)! };
    };

    const actions: Record<string, (step: number) => unknown> = {
      async drop(step) {
        const [title, withVideo] = [`night ${step}`, random() < 0.6];
        const beneath = Object.fromEntries(LINES.map((id) => [id, `Line ${id} of ${title}.`]));
        const text = LINES.map((id) => `Maren (00:0${id}): ${beneath[id]}`).join('\n');
        // Every recorder gives its files the same name.
        await tab.intake.openFiles([
          transcript(`${title}.txt`, text),
          ...(withVideo ? [video('zoom_0.mp4', title)] : []),
        ]);
        expected.set(title, { steps: [{}], undone: [], beneath, video: withVideo ? title : null });
      },
      async dropVideoAgain(step) {
        const awaited = pick(tab.library.games.flatMap((open) => open.awaited ?? []));
        if (!awaited) return;
        await tab.intake.openFiles([video(`copy ${step}.mp4`, awaited.id!)]);
        expect(tab.library.current!.recording?.id).toBe(awaited.id);
      },
      dropBrokenVideo: () => tab.intake.openFiles([video('zoom_0.mp4', 'broken')]),
      edit(step) {
        const [{ open, model } = {}, id, text] = [shown() ?? undefined, pick(LINES)!, `Typed at ${step}.`];
        if (!open || !model) return;
        open.edit((game) => edits.reword(game, id, { text }));
        model.steps.push({ ...model.steps.at(-1), [id]: text });
        model.undone = [];
      },
      machineWrites(step) {
        const [open, id, text] = [
          pick([tab.library.current, pick(tab.library.games)]),
          pick(LINES)!,
          `Heard at ${step}.`,
        ];
        const model = open && expected.get(open.game.title)!;
        open?.edit((game) => edits.reword(game, id, { text }), 'machine');
        if (model && !(id in model.steps.at(-1)!)) model.beneath[id] = text;
      },
      undo() {
        const { open, model } = shown() ?? {};
        open?.undo();
        if (model && model.steps.length > 1) model.undone.push(model.steps.pop()!);
      },
      redo() {
        const { open, model } = shown() ?? {};
        open?.redo();
        if (model?.undone.length) model.steps.push(model.undone.pop()!);
      },
      switch: () => (tab.library.current = pick(tab.library.games) ?? null),
      askForAnother() {
        const [open, { stage, background }] = [pick(tab.library.games), tab];
        if (open) void background.run({ label: 'Asking', work: (job) => stage.complete(open, job) });
      },
      cancel: () => tab.scheduler.cancel(),
      resume: () => tab.scheduler.resume(),
      async reload() {
        // A game that nobody has changed is safe once it says Saved. A change is safe at once.
        await tab.until(() => tab.keeper.unsaved.every(({ open }) => open.canUndo));
        tab.close();
        tab = await openTab(slowStage);
        for (const model of expected.values())
          Object.assign(model, { steps: model.steps.slice(-1), undone: [] });
      },
    };

    for (let step = 0; step < STEPS; step++) {
      const name =
        step === 0
          ? 'drop'
          : pick([...Object.keys(actions), 'edit', 'edit', 'undo', 'undo', 'machineWrites'])!;
      await actions[name]!(step);
      for (let wait = Math.floor(random() * 4); wait >= 0; wait--) {
        const where = `step ${step}, ${name}`;
        const { library, scheduler, stage } = tab;
        expect(library.games.map(({ game }) => game.title).sort(), where).toEqual(
          [...expected.keys()].sort(),
        );
        for (const open of library.games) {
          const { steps, beneath, video: own } = expected.get(open.game.title)!;
          expect(textsOf(open.game), where).toEqual({ ...beneath, ...steps.at(-1) });
          expect(open.attached?.id ?? null, where).toBe(own);
          expect([undefined, answerFor(open)], where).toContain(stage.resultOf(open));
        }
        if (scheduler.status === 'done') expect(stage.resultOf(library.current!), where).toBeDefined();
        seen.add(scheduler.status);
        if (wait > 0) await pass();
      }
    }
    await tab.settle();
    expect(seen).toContain('working');
  },
);
