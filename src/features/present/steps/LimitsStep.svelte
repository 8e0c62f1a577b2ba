<script lang="ts">
  import { id, scores as textScores } from '../../../../models/strategy/manifest.json';
  import { scores as voteScores } from '../../../../models/votes/manifest.json';
  import { PAPER_MODES } from '../../../analysis/paper-figures';
  import { percent } from '../../../charts/marks';
  import { Library, use } from '../../../session';
  import Slide from '../Slide.svelte';

  /** Where a text model's F1 on YouTube test is under the paper's best, by `npm run evaluate`. No manifest says it. */
  const TRAILS: Partial<Record<string, string>> = {
    'minilm-l12-distilled-3': 'Its best model beats ours on Interrogation and Call for Action.',
  };

  let { part }: { part: number } = $props();
  const library = use(Library);
  const { full, fullAtHalfTime, chance } = voteScores.youtubeTest;
  const [ours, theirs] = [textScores['Youtube/test'].context, PAPER_MODES.Youtube['context+video']];

  const limits = $derived([
    ['It does not detect lies.', 'A label says what kind of talk a line is, not whether it is true.'],
    [
      'It learns the vote late.',
      `On test games it has ${percent(full.top1.value)} of votes right at the end, and ${percent(fullAtHalfTime.top1.value)} at half time. Chance is ${percent(chance.top1.value)}.`,
    ],
    ['It knows one game, in English.', 'It is much weaker on others, such as Avalon.'],
    ...(library.current?.game.staged
      ? [
          [
            'Today’s game is staged.',
            'It is scripted, drawn and synthetically voiced. Real tables are messier.',
          ],
        ]
      : []),
  ]);
  const behind = [
    [
      'We have measured nothing on real video.',
      'The paper has. Our video head knows the drawn sample alone.',
    ],
    [
      'On text, we are only level.',
      `Average F1 is ${ours.avgF1} against its ${theirs.avgF1}, which is within the noise, and we train on more. ${TRAILS[id] ?? ''}`,
    ],
    ['One of its test sets is missing.', 'It reports on Ego4D’s test games, and we have not scored them.'],
  ];
</script>

<Slide title={part === 0 ? 'What it cannot do' : 'Where we are behind the paper'}>
  <ul class="stack">
    {#each part === 0 ? limits : behind as [limit, detail] (limit)}
      <li>
        <p class="large"><b>{limit}</b></p>
        <p class="muted">{detail}</p>
      </li>
    {/each}
  </ul>
</Slide>

<style>
  ul {
    flex: 1;
    justify-content: center;
    gap: 1.5rem;
  }
  li {
    padding-inline-start: 1rem;
    border-inline-start: 0.25rem solid var(--accent);
  }
  .muted {
    font-size: 1.15rem;
  }
</style>
