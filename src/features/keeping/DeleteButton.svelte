<script lang="ts">
  interface Props {
    /** What is deleted, for the button's name. */
    what: string;
    label?: string;
    /** Asks first: for what cannot be fetched or computed again. */
    confirm?: boolean;
    ondelete: () => void;
  }

  let { what, label = 'Delete', confirm = false, ondelete }: Props = $props();
  let asking = $state(false);

  function onclick(event: MouseEvent): void {
    // The second half of a double click is no answer.
    if (event.detail > 1) return;
    asking = confirm && !asking;
    if (!asking) ondelete();
  }

  const shown = $derived(asking ? 'Delete for good?' : label);
</script>

<button class={{ asking }} aria-label="{shown} {what}" {onclick} onblur={() => (asking = false)}>
  {shown}
</button>

<style>
  .asking {
    color: var(--danger);
    border-color: var(--danger);
  }
</style>
