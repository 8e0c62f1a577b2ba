<script lang="ts">
  import { formatTime } from '../../../game/clock';
  import { Keeper, Library, Notices, Recordings, use } from '../../../session';
  import { canUndoCuts, undoCuts } from './evenings';

  const needs = {
    keeper: use(Keeper),
    library: use(Library),
    notices: use(Notices),
    recordings: use(Recordings),
  };
  const open = $derived(needs.library.current);
  const evening = $derived(open?.game.evening);
</script>

{#if open && evening?.key}
  {#await canUndoCuts(needs, open) then canUndo}
    {#if canUndo}
      <button
        class="quiet small muted"
        title="This game is the stretch from {formatTime(evening.start)} of “{evening.title}”"
        onclick={() => undoCuts(needs, open)}
      >
        Undo the cuts
      </button>
    {/if}
  {/await}
{/if}
