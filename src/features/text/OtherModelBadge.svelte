<script lang="ts">
  import { Library, use } from '../../session';
  import { TextStage } from './text-stage.svelte';

  const [library, text] = [use(Library), use(TextStage)];
</script>

{#if library.current && text.sourceOf(library.current) === 'other model'}
  <span class="badge small one-line">Results of {text.shownModel?.id}</span>
{/if}
