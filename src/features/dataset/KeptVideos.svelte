<script lang="ts">
  import { formatBytes } from '../../game/wording';
  import { clearDownloads, keptDownloadBytes, onDownloadsChange } from '../../storage/downloads';

  let keptBytes = $state(0);
  const measure = async (): Promise<number> => (keptBytes = await keptDownloadBytes());
  void measure();
  $effect(() => onDownloadsChange(measure));
</script>

{#if keptBytes}
  <p class="row small">
    <span class="muted">{formatBytes(keptBytes)} of its videos and features are kept in this browser.</span>
    <button onclick={() => clearDownloads()}>Delete kept videos</button>
  </p>
{/if}
