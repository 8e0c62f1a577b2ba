<script lang="ts">
  import { ScanCode } from '../../share';
  import Slide from '../Slide.svelte';
</script>

<Slide>
  <div class="columns">
    <div class="stack middle">
      <h1 class="huge">Take the game with you</h1>
      <p class="large">It runs in your browser, on your own games too. Nothing is uploaded.</p>
      <p class="muted ruled">
        The method and the dataset are from <cite>Werewolf Among Us</cite>, by Bolin Lai, Hongxin Zhang, Miao
        Liu, Aryan Pariani, Fiona Ryan, Wenqi Jia, Shirley Anugrah Hayati, James M. Rehg and Diyi Yang
        (Findings of ACL 2023).
      </p>
    </div>
    <div class="stack middle"><ScanCode /></div>
  </div>
</Slide>

<style>
  .columns {
    --columns: minmax(0, 1fr) 20rem;
    --code-size: 17rem;
    padding-inline: 1rem;
  }
  div.columns.columns {
    column-gap: 3rem;
  }
  .ruled {
    margin-top: 1rem;
  }
</style>
