export async function sha256(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  // A page served over plain HTTP, as on a lab's network, has no crypto.subtle.
  const digest =
    'subtle' in crypto
      ? new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))
      : (await import('@noble/hashes/sha2.js')).sha256(bytes);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export interface Expected {
  bytes: number;
  sha256: string;
}

export function isWebPage(content: ArrayBuffer): boolean {
  return /^\s*<(!doctype|html)/i.test(new TextDecoder().decode(content.slice(0, 100)));
}

/** What is wrong with a file, to follow its name in a sentence. */
export async function faultIn(content: ArrayBuffer, expected: Expected): Promise<string | null> {
  if (content.byteLength !== expected.bytes)
    return isWebPage(content) ? 'is a web page' : `has ${content.byteLength} bytes, not ${expected.bytes}`;
  return (await sha256(new Uint8Array(content))) === expected.sha256 ? null : 'does not match its SHA-256';
}
