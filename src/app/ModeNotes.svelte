<script lang="ts">
  import { MODE_NAMES, MODE_WORDS } from '../game/analysis';
  import { counted } from '../game/wording';
  import { Library, Results, use } from '../session';

  /** Says where the predictions are not what the mode's buttons and the user's own settings would suggest. */
  const [library, results] = [use(Library), use(Results)];
  const open = $derived(library.current);
  const fromText = $derived(results.predictions.filter((prediction) => prediction?.mode).length);
  const wanted = $derived(results.choices.mode);
  const present = $derived(Object.values(results.predictors).flatMap((one) => one.source()?.id ?? []));
  const absent = $derived(
    present.length > 0 && open?.choices?.madeWith?.find(({ id }) => !present.includes(id)),
  );
</script>

{#if open?.choices && (absent || wanted !== results.mode || results.differsFrom(results.own))}
  <p class="small caution">
    {#if absent}
      It was analysed with another model, {absent.name}; these predictions are this page’s.
    {:else if wanted !== results.mode}
      It came as “{MODE_WORDS[wanted]}” ({MODE_NAMES[wanted]}), which needs a fusion head.
    {:else}
      This game has its own mode and thresholds.
    {/if}
    <button class="link" onclick={() => (open.choices = null)}>Use my settings</button>
  </p>
{/if}
{#if fromText > 0}
  <p class="small caution">
    Text alone for {fromText} of {counted(results.predictions.length, 'utterance')}{open?.video
      ? ''
      : ': there is no video'}.
  </p>
{/if}
