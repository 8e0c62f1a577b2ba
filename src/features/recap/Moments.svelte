<script lang="ts">
  import { clipped, percent } from '../../charts/marks';
  import { colourOfName } from '../../charts/palette';
  import { formatTime } from '../../game/clock';
  import type { Game } from '../../game/game';
  import type { Shift } from '../../votes/turning-points';
  import { nameOfOutcome } from '../../votes/verdict';
  import Name from './Name.svelte';

  const LONGEST_QUOTE_EMS = 150;

  let { game, turningPoints }: { game: Game; turningPoints: readonly Shift[] } = $props();
  const { players, utterances } = $derived(game);
  const moments = $derived(
    turningPoints.flatMap((shift) => {
      const line = utterances[shift.utterance];
      return line ? { ...line, ...shift } : [];
    }),
  );
</script>

<section>
  <h3>Turning points</h3>
  <p class="aside">The lines that moved the model’s guess most.</p>
  <ol class="moments">
    {#each moments as { utterance, outcome, before, after, speaker, start, text } (utterance)}
      <li>
        <span class="when">{start === null ? `Line ${utterance + 1}` : formatTime(start)}</span>
        <div class="said" style:border-color={colourOfName(players, speaker)}>
          <blockquote>“<bdi>{clipped(text, LONGEST_QUOTE_EMS, 1)}</bdi>”</blockquote>
          <p class="byline">
            <Name {players} of={speaker ?? []} />
            <span class="aside">
              {#if outcome === 'nobody'}Nobody{:else}<Name
                  {players}
                  of={nameOfOutcome(outcome, players)}
                />{/if}
              voted out:
              <span class="shift">
                {percent(before)}
                {after > before ? '↗' : '↘'} <b>{percent(after)}</b>
              </span>
            </span>
          </p>
        </div>
      </li>
    {/each}
  </ol>
</section>
