<script lang="ts">
  import { TrySentence } from '../features/text';
  import { newPlayer } from '../game/game';

  /** The sample's, so that a sentence has someone to be about. */
  const PLAYERS = ['Maren', 'Tobin', 'Juno', 'Oskar', 'Priya'].map(newPlayer);
  const EXAMPLES = ['I think Tobin is lying.', 'Juno, what was your card?', 'Let’s vote for Priya.'];

  let sentence = $state('');
</script>

<section class="panel stack tight" aria-label="Try the model">
  <TrySentence bind:sentence players={PLAYERS} />
  <div class="row tight small" role="group" aria-label="Examples">
    {#each EXAMPLES as example (example)}
      <button onclick={() => (sentence = example)}>{example}</button>
    {/each}
  </div>
  <p class="muted small">Your first sentence downloads the model.</p>
</section>

<style>
  button {
    padding-block: 0.1rem;
    border-radius: 1rem;
  }
</style>
