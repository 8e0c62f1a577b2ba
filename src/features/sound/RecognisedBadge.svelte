<script lang="ts">
  import { Library, use } from '../../session';

  const library = use(Library);
  const REASON = 'A speech model wrote the lines marked ≈, and was unsure of the underlined words.';
</script>

{#if library.current?.game.utterances.some(({ recognised }) => recognised)}
  <span class="badge small" title={REASON}>
    ≈ Recognised speech<span class="visually-hidden">. {REASON}</span>
  </span>
{/if}
