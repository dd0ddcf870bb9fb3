const MAX_KEYS = 20_000;

/** A token bucket for each key: a number of tries that refills at a steady rate. */
interface RateLimiter {
  has: (key: string) => boolean;
  /** Uses one try, or returns false if there is none. */
  spend: (key: string) => boolean;
}

export function makeRateLimiter(most: number, perSecond: number): RateLimiter {
  const buckets = new Map<string, { tries: number; at: number }>();
  const triesOf = (key: string): number => {
    const bucket = buckets.get(key);
    return bucket
      ? Math.min(most, bucket.tries + ((performance.now() - bucket.at) / 1000) * perSecond)
      : most;
  };
  return {
    has: (key) => triesOf(key) >= 1,
    spend: (key) => {
      const tries = triesOf(key);
      if (tries < 1) return false;
      // A Map keeps its order, so the first key is always the one that has been idle longest.
      buckets.delete(key);
      buckets.set(key, { tries: tries - 1, at: performance.now() });
      if (buckets.size > MAX_KEYS) buckets.delete(buckets.keys().next().value as string);
      return true;
    },
  };
}
