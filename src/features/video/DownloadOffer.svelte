<script lang="ts">
  import { Library, phone, Results, Settings, textModeOf, use } from '../../session';
  import { TextStage } from '../text';
  import { downloadCost } from './download-cost';
  import { VideoStage } from './video-stage.svelte';

  /** A phone's one way to start the stages that wait for its word. */
  const [library, results, settings] = [use(Library), use(Results), use(Settings)];
  const [text, video] = [use(TextStage), use(VideoStage)];
  const open = $derived(phone.current ? library.current : null);
  const inVideoMode = $derived(results.mode !== textModeOf(results.mode));
  /** Another game or another mode is offered again. */
  let declined = $derived((void [open, inVideoMode], false));

  const reads = $derived(!!open && text.stage.waits(open));
  /** The words come first, and a game that came with results is whole without its video. */
  const watches = $derived(
    !!open && video.stage.waits(open) && (inVideoMode || !(reads || open.carried || declined)),
  );
  const stages = $derived({ text: reads ? text : undefined, video: watches ? video : undefined });

  function start(): void {
    for (const one of Object.values(stages)) if (open) one?.stage.ask(open);
  }
</script>

{#if open && (reads || watches)}
  <section class="panel row small" aria-label="Analysis on this phone">
    <p>
      {#if watches}
        The video has not been analysed.
      {:else if open.carried}
        This needs the text model.
      {:else}
        This game has no labels or votes yet.
      {/if}
      {#await downloadCost(open, settings, stages) then cost}{cost}{/await}
    </p>
    <button class="primary" onclick={start}>Analyse on this phone</button>
    {#if !reads && !inVideoMode}<button onclick={() => (declined = true)}>Not now</button>{/if}
  </section>
{/if}

<style>
  section {
    padding-block: 0.4rem;
  }
  p {
    flex: 1 1 14rem;
  }
</style>
