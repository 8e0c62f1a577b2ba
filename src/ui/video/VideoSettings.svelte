<script lang="ts">
  import { PROFILES } from '../../video/features';
  import type { Profile } from '../../video/video-manifest';
  import { useLens } from '../state/lens.svelte';

  const NAMES = { fast: 'Fast', paper: 'Paper' };

  const { video, notices } = useLens();
  const { encoder } = video;
  let picker = $state<HTMLInputElement>();
  let trying = $state(false);
  // The page's notices lie behind the settings dialog.
  const outcome = $derived(notices.all.find(({ key }) => key === 'video-encoder'));

  $effect(() => {
    // Without the manifest the profiles go undescribed; the stage reports why when it needs it.
    if (!encoder.manifest) encoder.load().catch(() => undefined);
  });

  function describe(profile: Profile): string {
    const frames =
      'frames' in profile
        ? `${profile.frames} frames an utterance`
        : `${profile.framesPerSecond} frames a second`;
    return `${frames}, ${profile.size} pixels`;
  }

  async function choose(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    input.value = '';
    trying = true;
    if (files.length) await encoder.useFolder(files);
    trying = false;
  }
</script>

<section class="stack" aria-label="Video encoder">
  <h3>Video encoder</h3>
  <div class="row">
    <span>{encoder.manifest?.name}</span>
    <button disabled={trying} onclick={() => picker?.click()}>Load an encoder folder</button>
    {#if 'files' in encoder.source}
      <button onclick={() => encoder.useShipped()}>Use the shipped encoder</button>
    {/if}
    <input
      bind:this={picker}
      type="file"
      webkitdirectory
      hidden
      aria-label="Video encoder folder"
      onchange={({ currentTarget }) => choose(currentTarget)}
    />
  </div>
  <p class="small" role="status">{trying ? 'Checking the encoder…' : outcome?.text}</p>
  <div role="radiogroup" aria-label="Video profile">
    {#each PROFILES as name (name)}
      <label class="row">
        <input type="radio" name="video-profile" value={name} bind:group={video.profile.value} />
        {NAMES[name]}
        {#if encoder.manifest}<span class="muted small">
            {describe(encoder.manifest.profiles[name])}
          </span>{/if}
      </label>
    {/each}
  </div>
</section>

<style>
  section {
    gap: 0.3rem;
  }
  label {
    min-height: 1.7rem;
  }
</style>
