<script lang="ts">
  import { counted } from '../../game/wording';
  import { Library, Navigation, Results, textModeOf, use } from '../../session';
  import { DatasetAccess } from '../dataset';
  import ChangeDialog from './ChangeDialog.svelte';
  import { FusionState } from './fusion-state.svelte';
  import { PictureChanges } from './picture-changes.svelte';

  /** Beside the modes: what the picture's part in the labels is, and what that rests on. */
  const [changes, dataset, fusion] = [use(PictureChanges), use(DatasetAccess), use(FusionState)];
  const [library, navigation, results] = [use(Library), use(Navigation), use(Results)];
  const watching = $derived(results.mode !== textModeOf(results.mode));
  const origin = $derived(library.current?.game.origin);
  const published = $derived(library.current ? fusion.published.stage.resultOf(library.current) : undefined);
</script>

{#if !fusion.hasHead && !fusion.isHeadToCome}
  <p class="muted small">
    Labels come from text alone.
    <button class="link" onclick={() => (navigation.view = 'fusion')}>Train a video head</button>
  </p>
{:else if watching && origin && published === null}
  <button
    class="link small"
    disabled={fusion.published.fetching.busy}
    onclick={() => fusion.published.fetch(origin.source)}
  >
    Get the paper’s features from {dataset.place}
  </button>
{:else if watching && published?.fault}
  <p class="caution small">{published.fault}</p>
{:else if changes.changedLines.length > 0}
  <button class="link small" onclick={() => changes.compareNext()}>
    The picture changed {counted(changes.changedLines.length, 'line')}
  </button>
{/if}
<ChangeDialog />
