/** Gives a whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

/** 32 well-mixed bits for a text; each `salt` gives an unrelated hash. */
export function hashText(text: string, salt = 0): number {
  let hash = 0x811c9dc5 ^ Math.imul(salt, 0x9e3779b9);
  for (let i = 0; i < text.length; i++) {
    hash = Math.imul(hash ^ text.charCodeAt(i), 0x85ebca6b);
    hash ^= hash >>> 13;
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** A short name that is the same for the same text. */
export function fingerprint(text: string): string {
  return hashText(text, 1).toString(36) + hashText(text, 2).toString(36);
}

/**
 * The sfc32 generator, whose integer arithmetic is the same in every engine.
 * Saves and links depend on its exact output, so it must never change.
 */
export function seededRandom(seed: string): Random {
  // A typed array keeps the state unboxed, which doubles the speed.
  const state = Int32Array.from([1, 2, 3, 4], (salt) => hashText(seed, salt));
  return (limit) => {
    const b = state[1]!;
    const c = state[2]!;
    const bits = (state[0]! + b + state[3]!++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + bits;
    return Math.floor((bits >>> 0) * 2 ** -32 * limit);
  };
}

/** Shuffles in place. Seeds depend on this too. */
export function shuffled<Item>(items: Item[], random: Random): Item[] {
  for (let last = items.length - 1; last > 0; last--) {
    const pick = random(last + 1);
    [items[last], items[pick]] = [items[pick]!, items[last]!];
  }
  return items;
}
