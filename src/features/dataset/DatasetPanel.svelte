<script lang="ts">
  import JobStatus from '../../controls/JobStatus.svelte';
  import { HUB_PAGE } from '../../dataset/layout';
  import { use } from '../../session';
  import { DatasetAccess } from './dataset-access.svelte';
  import DatasetPicker from './DatasetPicker.svelte';
  import KeptVideos from './KeptVideos.svelte';

  const dataset = use(DatasetAccess);
</script>

<section class="panel stack tight" aria-label="The public dataset">
  {#if !dataset.opening.busy}
    <div><button class="primary" onclick={() => dataset.openGames()}>Open the public dataset</button></div>
  {/if}
  <JobStatus lane={dataset.opening} stop="Stop opening" />
  <DatasetPicker disabled={dataset.opening.busy} onchoose={() => dataset.openGames()} />
  <p class="small muted">
    <a href={HUB_PAGE} target="_blank" rel="noreferrer">Werewolf Among Us</a> (Lai et al., 2023; Apache-2.0), labelled
    by the paper's annotators. Its authors ask that it not be used for deception, impersonation, mockery, discrimination,
    manipulation, harassment or hate speech.
  </p>
  <KeptVideos />
</section>

<style>
  section {
    overflow-wrap: anywhere;
  }
</style>
