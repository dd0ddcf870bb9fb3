/** Runs jobs one at a time, in the order that they came. */
interface Queue {
  run: <Result>(job: () => Promise<Result>) => Promise<Result>;
  /** The jobs that are running or waiting. */
  length: () => number;
}

export function makeQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve();
  let length = 0;
  return {
    run: (job) => {
      length++;
      const result = last.then(job).finally(() => length--);
      last = result.catch(() => {});
      return result;
    },
    length: () => length,
  };
}
