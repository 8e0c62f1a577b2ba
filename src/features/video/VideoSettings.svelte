<script lang="ts">
  import ModelSettings from '../../controls/ModelSettings.svelte';
  import { use } from '../../session';
  import { PROFILES } from '../../video/features';
  import type { Profile } from '../../video/video-manifest';
  import { VideoStage } from './video-stage.svelte';

  const NAMES = { fast: 'Fast', paper: 'Paper' };

  const video = use(VideoStage);
  const { model } = video;

  function describe(profile: Profile): string {
    const frames =
      'frames' in profile
        ? `${profile.frames} frames an utterance`
        : `${profile.framesPerSecond} frames a second`;
    return `${frames}, ${profile.size} pixels`;
  }
</script>

<ModelSettings {model}>
  <div role="radiogroup" aria-label="Video profile">
    {#each PROFILES as name (name)}
      <label class="row">
        <input type="radio" name="video-profile" value={name} bind:group={video.profile.value} />
        {NAMES[name]}
        {#if model.manifest}<span class="muted small">
            {describe(model.manifest.profiles[name])}
          </span>{/if}
      </label>
    {/each}
  </div>
</ModelSettings>
