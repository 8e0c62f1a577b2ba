<script lang="ts">
  import { Scheduler, use } from '../../session';
  import { DownloadOffer } from '../video';

  const scheduler = use(Scheduler);
</script>

<p class="large muted" role="status">
  {scheduler.status === 'working' ? 'The game is still being read…' : 'This game has not been analysed.'}
</p>
<DownloadOffer />

<style>
  p {
    margin: auto;
  }
</style>
