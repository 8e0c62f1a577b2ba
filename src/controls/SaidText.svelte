<script lang="ts">
  import type { Utterance } from '../game/game';

  /** An utterance's text, marked where a speech model wrote it and where that model was unsure. */
  let { utterance }: { utterance: Utterance } = $props();
  const { text, recognised, doubtful } = $derived(utterance);
</script>

{#if doubtful}
  {#each text.split(/(\s+)/) as piece, place (place)}
    {#if doubtful.includes(piece)}<span class="doubtful" title="A doubtful word">
        {piece}
      </span>{:else}{piece}{/if}
  {/each}
{:else}{text}{/if}{#if recognised}<span
    class="recognised"
    role="img"
    aria-label="Recognised by a speech model"
    title="Recognised by a speech model"
  ></span>{/if}

<style>
  .doubtful {
    text-decoration: underline dotted var(--warning) 0.12em;
    text-underline-offset: 0.2em;
  }
  .recognised::after {
    content: '≈';
    margin-inline-start: 0.35em;
    color: var(--muted);
  }
</style>
