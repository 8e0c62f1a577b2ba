<script lang="ts">
  import { formatBytes, roughDuration } from '../../game/wording';
  import { missingBytes, use } from '../../session';
  import { Listening, NO_SPEECH_MODEL } from './listening.svelte';

  /** What listening to so many seconds would download, and how long it would take. */
  let { seconds }: { seconds?: number } = $props();
  const listening = use(Listening);
  const { model } = listening;
  $effect(() => model.describe());
</script>

{#if !listening.hasModel}
  <p class="caution small" role="status">{NO_SPEECH_MODEL}</p>
{:else if model.manifest}
  {#await missingBytes(model) then bytes}
    <p class="muted small">
      {bytes
        ? `It downloads a speech model of ${formatBytes(bytes)}, once.`
        : 'There is nothing to download.'}
      {#if seconds}Listening takes {roughDuration(seconds * model.manifest.pace)} on two cores.{/if}
      The sound stays on this computer.
    </p>
  {/await}
{/if}
