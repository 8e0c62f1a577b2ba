<script lang="ts">
  import { Library, Recordings, use } from '../../session';
  import { Listening } from './listening.svelte';
  import SoundTools from './SoundTools.svelte';
  import WishesForm from './WishesForm.svelte';

  const [library, listening, recordings] = [use(Library), use(Listening), use(Recordings)];
  const { waiting } = $derived(recordings);
</script>

{#if library.current}
  <h2>
    {listening.subject === library.current ? 'Lines appear as they are heard' : 'This game has no lines'}
  </h2>
  <SoundTools />
{:else if waiting}
  <section class="stack" aria-label="Transcribe">
    <h2>Let the page listen</h2>
    <WishesForm
      action="Transcribe"
      seconds={waiting.info.duration}
      onsubmit={(wishes) => listening.transcribeNew(waiting, wishes)}
    />
  </section>
{/if}

<style>
  section {
    align-items: center;
    margin-bottom: 2rem;
  }
</style>
