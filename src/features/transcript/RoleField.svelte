<script lang="ts">
  import CommitField from '../../controls/CommitField.svelte';
  import { knownRole } from '../../game/roles';

  const OTHER = '\0other';

  interface Props {
    label: string;
    role: string | null;
    roles: readonly string[];
    onchoose: (role: string | null) => void;
  }

  let { label, role, roles, onchoose }: Props = $props();
  /** Beside the list, not in its place: arrow keys pass over "Another role" on their way. */
  let typing = $state(false);
  /** The field stays once it has named a role, so that it keeps the focus. */
  let named = $state(false);

  function choose(chosen: string): void {
    typing = chosen === OTHER;
    named = false;
    if (!typing) onchoose(chosen || null);
  }
</script>

<select
  aria-label={label}
  bind:value={() => (typing && !named ? OTHER : (knownRole(role) ?? role ?? '')), choose}
>
  <option value="">Unknown</option>
  {#each roles as name (name)}<option>{name}</option>{/each}
  <option value={OTHER}>Another role…</option>
</select>
{#if typing}
  <CommitField
    aria-label="Name of the role"
    placeholder="Role"
    size={10}
    value={named ? (role ?? '') : ''}
    oncommit={(typed) => {
      named = true;
      onchoose(knownRole(typed) ?? (typed.trim() || null));
    }}
  />
{/if}
