<script lang="ts">
  import { counted } from '../../../game/wording';
  import { Playback, use } from '../../../session';
  import { SECTIONS } from '../sections';
  import type { Step, Tour } from '../tour.svelte';

  let { tour, leftAt }: { tour: Tour; leftAt: Step | null | undefined } = $props();
  const playback = use(Playback);
  const { game } = $derived(tour.material);
  const facts = $derived(
    [
      game?.staged && 'staged',
      game?.players.length && counted(game.players.length, 'player'),
      game && counted(game.utterances.length, 'line'),
    ].filter(Boolean),
  );
  $effect(() => playback.pause());
</script>

<div class="title">
  <img src="icon.svg" alt="" />
  <div class="stack">
    <h1>Who is persuading whom?</h1>
    <p class="large">A game of Werewolf, read line by line</p>
    <p class="muted">After <cite>Werewolf Among Us</cite> (Lai et al., Findings of ACL 2023)</p>
    {#if game}
      <div class="game">
        <p class="large one-line"><b>{game.title}</b></p>
        <p class="muted">Today’s game: {facts.join(', ')}</p>
      </div>
    {/if}
  </div>
  <p class="row muted keys">
    <span><kbd>Page Down</kbd> begins</span>
    <span><kbd>?</kbd> lists the keys</span>
    {#if leftAt && leftAt.section !== 'code'}
      <button class="link" onclick={() => tour.go(leftAt)}>
        Go on from “{SECTIONS.find(({ name }) => name === leftAt.section)?.title}”
      </button>
    {/if}
  </p>
</div>

<style>
  .title {
    display: grid;
    grid-template: 1fr auto / 11rem minmax(0, 1fr);
    align-items: center;
    gap: 1rem 2.5rem;
    padding-inline-start: 1.5rem;
  }
  img {
    width: 100%;
  }
  h1 {
    font-size: 3rem;
    line-height: 1.1;
    letter-spacing: -0.02em;
  }
  .game {
    margin-top: 1rem;
    padding-inline-start: 0.8rem;
    border-inline-start: 0.25rem solid var(--accent);
  }
  .keys {
    grid-column: 1 / -1;
    justify-content: end;
    column-gap: 1.5rem;
  }
  @media (orientation: portrait) {
    .title {
      grid-template: none / minmax(0, 1fr);
      align-content: center;
      padding: 0;
    }
    img {
      width: 6rem;
    }
    h1 {
      font-size: 2.4rem;
    }
    .keys {
      justify-content: start;
    }
  }
  @media (hover: none) {
    .keys span {
      display: none;
    }
  }
</style>
