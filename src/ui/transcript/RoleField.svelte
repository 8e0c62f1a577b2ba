<script lang="ts">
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

  function choose(chosen: string): void {
    typing = chosen === OTHER;
    if (!typing) onchoose(chosen || null);
  }
</script>

<select aria-label={label} bind:value={() => (typing ? OTHER : (knownRole(role) ?? role ?? '')), choose}>
  <option value="">Unknown</option>
  {#each roles as name (name)}<option>{name}</option>{/each}
  <option value={OTHER}>Another role…</option>
</select>
{#if typing}
  <input
    aria-label="Name of the role"
    placeholder="Role"
    size="10"
    onchange={({ currentTarget: { value } }) => choose(knownRole(value) ?? value.trim())}
  />
{/if}
