import { threadId } from "node:worker_threads";
import { serveJobs } from "../src/node-thread.ts";
import { NoMemoryError, UserError } from "../src/user-error.ts";

serveJobs((setup) => ({
  id: async () => threadId,
  setup: async () => setup,
  refuse: () => Promise.reject(new UserError("Refused.")),
  throw: () => Promise.reject(new Error("Thrown.")),
  "lack memory": () => Promise.reject(new NoMemoryError()),
  exit: () => process.exit(0),
  "fill memory": () => {
    for (const kept = []; ; ) kept.push(new Array(10_000).fill(0));
  },
  hang: () => {
    for (;;);
  },
  "run until stopped": async (_, isStopped) => {
    while (!(await isStopped()));
  },
}));
