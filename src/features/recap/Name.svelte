<script lang="ts" module>
  const LIST = new Intl.ListFormat('en-GB');
</script>

<script lang="ts">
  import { clipped } from '../../charts/marks';
  import { colourOfName } from '../../charts/palette';
  import type { Player } from '../../game/game';

  const LONGEST_EMS = 24;

  /** One name or several, as a list in a sentence. */
  let { players, of }: { players: readonly Player[]; of: string | readonly string[] } = $props();
  const parts = $derived(LIST.formatToParts([of].flat()));
</script>

{#each parts as { type, value }, place (place)}
  {#if type === 'literal'}{value}{:else}
    <bdi class="name" style:color={colourOfName(players, value)}>{clipped(value, LONGEST_EMS, 1)}</bdi>
  {/if}
{/each}
