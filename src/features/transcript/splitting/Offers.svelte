<script lang="ts">
  import { getAbortSignal } from 'svelte';
  import { countLongTurns } from '../../../analysis/edits/turns';
  import { countGames } from '../../../analysis/evening/cut-evening';
  import { suggestCuts } from '../../../analysis/evening/suggest-cuts';
  import { talkOf } from '../../../analysis/evening/talk';
  import Lazy from '../../../controls/Lazy.svelte';
  import { areOfOneEvening } from '../../../game/game';
  import { counted } from '../../../game/wording';
  import { inSlices, Library, Notices, use, type OpenGame } from '../../../session';
  import { splitIntoSentences } from './sentences';
  import { Splitting } from './splitting.svelte';

  const [library, notices, splitting] = [use(Library), use(Notices), use(Splitting)];
  const open = $derived(library.current);
  const { cuts, sentences } = splitting.declined;
  /** The dataset's games are whole and in sentences, and a recording that is still being heard has no end yet. */
  const game = $derived(open && !open.game.origin && !open.game.hearing?.unfinished ? open.game : null);
  const siblings = $derived(library.games.filter((other) => game && areOfOneEvening(other.game, game)));
  let found = $state.raw<{ open: OpenGame; games: number; longTurns: number } | null>(null);

  $effect(() => {
    const [shown, judged, signal] = [open, game, getAbortSignal()];
    if (!shown || !judged) return;
    const lines = judged.utterances.values();
    const readLine = (): boolean => {
      const { value } = lines.next();
      return Boolean(value && talkOf(value));
    };
    void inSlices(readLine, { signal }).then(() => {
      if (signal.aborted) return;
      const games = judged.evening ? 0 : countGames(suggestCuts(judged));
      found = { open: shown, games, longTurns: countLongTurns(judged) };
    });
  });
</script>

{#if open && game && found?.open === open}
  {#if found.games > 1 && !cuts.has(open.key)}
    <p class="panel row">
      <span class="caution" role="status">
        This looks like {found.games} games. Read as one, its votes and claims mean little.
      </span>
      <button class="primary" aria-haspopup="dialog" onclick={() => (splitting.cutting = open)}>
        Cut into games…
      </button>
      <button onclick={() => cuts.add(open.key)}>It is one game</button>
    </p>
  {/if}
  {#if found.longTurns > 0 && !sentences.has(open.key)}
    <p class="panel row">
      <span class="caution" role="status">
        It has {counted(found.longTurns, 'long turn')}. The model learnt from sentences, and gives a long turn
        too many labels.
      </span>
      <button class="primary" onclick={() => splitIntoSentences(notices, [open])}>
        Split into sentences
      </button>
      {#if siblings.length > 1}
        <button onclick={() => splitIntoSentences(notices, siblings)}>In all {siblings.length} games</button>
      {/if}
      <button onclick={() => sentences.add(open.key)}>Keep the turns</button>
    </p>
  {/if}
{/if}
{#if open && splitting.cutting === open}
  <Lazy load={() => import('./CutsDialog.svelte')} props={{ shown: open }} slot="warnings" />
{/if}

<style>
  p {
    padding-block: 0.3rem;
  }
  span {
    flex: 1 1 18rem;
  }
</style>
