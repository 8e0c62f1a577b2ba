<script lang="ts" module>
  /** What the largest QR code holds at its lowest error correction. */
  export const MOST_QR_BYTES = 2953;
</script>

<script lang="ts">
  import { encode } from 'uqr';

  let { text }: { text: string } = $props();
  // Trying all eight masks would hold up the page for a large code.
  const code = $derived(encode(text, { border: 4, boostEcc: true, maskPattern: text.length > 500 ? 2 : -1 }));
  const squares = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
  );
</script>

<svg
  role="img"
  aria-label="QR code of the link"
  viewBox="0 0 {code.size} {code.size}"
  shape-rendering="crispEdges"
>
  <rect width={code.size} height={code.size} fill="#fff" />
  <path d={squares} fill="#000" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
