<script lang="ts">
  import { Library, use, type Stage } from '../../../src/session';

  let { stage }: { stage: Stage<number> } = $props();
  const library = use(Library);
</script>

<p data-pace>{library.current && stage.resultOf(library.current)}</p>
