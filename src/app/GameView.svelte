<script lang="ts">
  import Parts from '../controls/Parts.svelte';
  import Tabs from '../controls/Tabs.svelte';
  import { Intake } from '../features/intake';
  import { Library, narrowScreen, Recordings, use, type Slot } from '../session';
  import './game-layout.css';
  import GameBar from './GameBar.svelte';
  import TabbedParts from './TabbedParts.svelte';

  const PAGES = ['Watch', 'Votes', 'Recap'] as const;

  const [intake, library, recordings] = [use(Intake), use(Library), use(Recordings)];
  const open = $derived(library.current);
  const hasLines = $derived(open !== null && open.game.utterances.length > 0);
  const panel = $props.id();
  let wide = $state<Slot | null>(null);
  let chosenPage = $state<(typeof PAGES)[number] | undefined>('Watch');
  /** On a narrow screen, the modes and the player's tools wait to be asked for. */
  let showingTools = $state(false);
  const page = $derived(narrowScreen.current && hasLines ? chosenPage : undefined);
</script>

<div class={['game-view', { brief: page && !showingTools }]}>
  {#if open}<GameBar bind:showingTools hasPages={page !== undefined} />{/if}
  <!-- One tree for every layout, so that turning a phone or changing its tab does not stop the player. -->
  <div
    class={['game-screen', { empty: !hasLines, pictured: recordings.shownVideo }]}
    id={panel}
    role={page && 'tabpanel'}
    aria-label={page}
    data-page={page}
    data-wide={wide}
  >
    <div class="watch">
      <Parts place="player" />
      {#if hasLines}<div class="panel under-player"><Parts place="underPlayer" /></div>{/if}
    </div>
    {#if hasLines}
      <div class="transcript"><Parts place="transcript" /></div>
      {#if page === 'Recap'}
        <div class="recap"><Parts place="recap" /></div>
      {:else if page !== 'Watch'}
        <div class="votes"><Parts place="votes" /></div>
        <div class="lanes"><TabbedParts place="lanes" label="Over time" bind:wide /></div>
        <div class="details"><TabbedParts place="details" label="Details" bind:wide /></div>
        <div class="weights"><Parts place="weights" /></div>
      {/if}
    {:else}
      <div class="panel stack centred">
        <Parts place="insteadOfTranscript" />
        {#if !open}
          <h2>Or add its transcript</h2>
          <p class="muted">Drop the file anywhere on this page, or choose it with Open.</p>
          <button onclick={() => intake.askForText()}>Paste a transcript</button>
        {/if}
      </div>
    {/if}
  </div>
  {#if page}
    <div class="pages"><Tabs label="The game" titles={PAGES} {panel} bind:chosen={chosenPage} /></div>
  {/if}
</div>
