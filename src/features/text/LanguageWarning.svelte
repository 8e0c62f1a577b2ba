<script lang="ts">
  import { Library, use } from '../../session';
  import { languageWarning } from '../../strategy/language';
  import { TextStage } from './text-stage.svelte';

  const [library, { model }] = [use(Library), use(TextStage)];
  const said = $derived(library.current?.game.utterances.map(({ text }) => text) ?? []);
  const warning = $derived(languageWarning(said, model.manifest?.language));
</script>

{#if warning}<p class="panel caution" role="status">This transcript {warning}</p>{/if}
