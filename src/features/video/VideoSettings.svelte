<script lang="ts">
  import ModelSettings from '../../controls/ModelSettings.svelte';
  import { use } from '../../session';
  import { PROFILES } from '../../video/features';
  import type { Profile } from '../../video/video-manifest';
  import { VideoStage } from './video-stage.svelte';

  const NAMES = { whole: 'Whole frames', fast: 'Fast', paper: 'Paper' };

  const video = use(VideoStage);
  const { model } = video;

  function describe(profile: Profile): string {
    const frames =
      'frames' in profile
        ? `${profile.frames} frames an utterance`
        : `${profile.framesPerSecond} frames a second`;
    return `${frames}, ${'wholeFrame' in profile ? 'in one pass at' : 'in three crops of'} ${profile.size} pixels`;
  }
</script>

<ModelSettings {model}>
  <div role="radiogroup" aria-label="Video profile">
    <label class="row">
      <input type="radio" name="video-profile" value="auto" bind:group={video.profile.value} />
      Automatic
      <span class="muted small">that of the head or of kept features, or else the first below</span>
    </label>
    {#each PROFILES as name (name)}
      {const profile = $derived(model.manifest?.profiles[name])}
      {#if profile || !model.manifest}
        <label class="row">
          <input type="radio" name="video-profile" value={name} bind:group={video.profile.value} />
          {NAMES[name]}
          {#if profile}<span class="muted small">{describe(profile)}</span>{/if}
        </label>
      {/if}
    {/each}
  </div>
</ModelSettings>
