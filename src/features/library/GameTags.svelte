<script lang="ts">
  import { Library, use } from '../../session';
  import TagsButton from './TagsButton.svelte';

  const library = use(Library);
  const tags = $derived(Object.entries(library.current?.game.columns ?? {}));
  const described = $derived(tags.map((tag) => tag.join(': ')).join(', '));
</script>

{#if library.current}
  <TagsButton games={[library.current]} class="quiet small" title={described}>
    <span class="one-line">Tags{described && ` · ${described}`}</span>
  </TagsButton>
{/if}

<style>
  span {
    display: block;
    max-width: 13rem;
  }
</style>
