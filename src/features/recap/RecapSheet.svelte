<script lang="ts">
  import { clipped } from '../../charts/marks';
  import type { Game } from '../../game/game';
  import { counted } from '../../game/wording';
  import Claims from './Claims.svelte';
  import Moments from './Moments.svelte';
  import Portraits from './Portraits.svelte';
  import PredictedOutcome from './PredictedOutcome.svelte';
  import type { Recap } from './recap';
  import sheetStyle from './sheet.css?raw';
  import TrueOutcome from './TrueOutcome.svelte';
  import type { WholeGame } from './whole-game';

  const LONGEST_TITLE_EMS = 70;

  interface Props {
    game: Game;
    recap: Recap;
    heard: WholeGame | null;
    /** The text model's name, since results may have come from another page's. */
    model: string | undefined;
  }

  /** What is shown is what is saved. So it carries its own style, and nothing in it needs a script. */
  let { game, recap, heard, model }: Props = $props();
  const { title, staged, players, utterances } = $derived(game);
  const anyVote = $derived(players.some(({ votedFor }) => votedFor !== null));
</script>

<article class="recap-sheet">
  <svelte:element this={'style'}>{sheetStyle}</svelte:element>
  <div class="sky">
    <p class="kicker">Game recap</p>
    <h2><bdi>{clipped(title, LONGEST_TITLE_EMS, 1)}</bdi></h2>
    <p>
      {#if players.length > 0}{counted(players.length, 'player')} ·{/if}
      {counted(utterances.length, 'line')}
      {#if staged}<span class="staged">A staged game</span>{/if}
    </p>
  </div>
  <div class="body">
    {#if recap.gaps.length > 0}<p class="gaps">{recap.gaps.join(' ')}</p>{/if}
    {#if anyVote || heard}
      <div class="outcomes">
        {#if anyVote}<TrueOutcome {game} />{/if}
        {#if heard}<PredictedOutcome {players} forecast={heard.forecast} />{/if}
      </div>
    {/if}
    {#if heard?.turningPoints.length}<Moments {game} turningPoints={heard.turningPoints} />{/if}
    {#if recap.portraits.length > 0}<Portraits {players} portraits={recap.portraits} />{/if}
    {#if recap.claims.length > 0}<Claims {players} claims={recap.claims} />{/if}
    <p class="credit aside">
      {recap.credit} Made with <b>Werewolf Lens</b>, after <cite>Werewolf Among Us</cite> (Lai et al., 2023).
      {#if model}Text model: <bdi>{model}</bdi>.{/if}
    </p>
  </div>
</article>
