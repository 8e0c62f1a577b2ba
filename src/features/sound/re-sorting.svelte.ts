import { untrack } from 'svelte';
import { speakerIsGuessed } from '../../game/voices';
import { counted } from '../../game/wording';
import type { Job, OpenGame } from '../../session';
import { importWork, type Listening } from './listening.svelte';

/** All that a person has said about the speakers. Empty where no speaker is a guess. */
function correctionsOf({ game }: OpenGame): string {
  if (!game.hearing) return '';
  const isGuessed = speakerIsGuessed(game);
  const chosen = game.utterances.filter((line) => line.voice && !isGuessed(line));
  return JSON.stringify([game.hearing.speakers, chosen.map(({ id, speaker }) => [id, speaker])]);
}

/** Sorts the shown game's other lines again whenever a person corrects a speaker, or undoes that. */
export function sortAfterCorrections(listening: Listening): void {
  const { library, scheduler } = listening.needs;
  const lane = scheduler.lane({ background: true });
  const sortedFor = new WeakMap<OpenGame, string>();
  const corrections = $derived(library.current ? correctionsOf(library.current) : '');
  $effect(() => {
    const [open, wanted] = [library.current, corrections];
    if (!open || listening.heard.passagesOf(open).length === 0) return;
    if (!wanted || !sortedFor.get(open)) sortedFor.set(open, wanted);
    if (sortedFor.get(open) === wanted) return;
    const work = async (job: Job): Promise<string> => {
      const moved = await (await importWork()).sortAgain(listening, open, job);
      sortedFor.set(open, wanted);
      return moved > 0 ? `By their voices, ${counted(moved, 'other line')} changed speaker too.` : '';
    };
    return untrack(() => lane.runWhileWanted({ label: 'Sorting the voices', work }));
  });
}
