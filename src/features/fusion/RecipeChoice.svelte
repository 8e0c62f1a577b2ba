<script lang="ts">
  import { use } from '../../session';
  import { Training } from './training.svelte';

  const clipList = use(Training).clips;
</script>

<fieldset class="stack tight">
  <legend class="visually-hidden">Games to train on</legend>
  <label>
    <input type="radio" name="recipe" value="unseen" bind:group={clipList.recipe} />
    Train on part of the validation split <span class="muted">(fewer games, new to the text model)</span>
  </label>
  <label>
    <input type="radio" name="recipe" value="paper" bind:group={clipList.recipe} />
    Train on the training split <span class="muted">(as the paper does)</span>
  </label>
  <label class="row">
    At most <input type="number" min="1" placeholder="all" bind:value={clipList.limit} /> games for each use
  </label>
</fieldset>

<style>
  [type='number'] {
    width: 5rem;
  }
</style>
