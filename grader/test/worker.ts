// Runs in a browser's worker: the core, with nothing of Node's.
import { DEFAULT_SEED, gradeInStages, readFixtures } from "@class2048/grader/core";
import { GROUPS_AND_LAB } from "@class2048/rules";

const fetched = (name) => fetch(new URL(name, location.href));
const engine = Promise.all([
  fetched("engine.wasm").then(async (reply) => WebAssembly.compile(await reply.arrayBuffer())),
  fetched("guest.js").then((reply) => reply.text()),
]).then(([wasmModule, guestCode]) => ({ wasmModule, guestCode }));

self.onmessage = async ({ data: { groupId, source, fixtureTexts } }) => {
  const fixtures = fixtureTexts.flatMap((text) => readFixtures(text).cases);
  const { result } = await gradeInStages(
    { loadEngine: () => engine },
    GROUPS_AND_LAB.find(({ id }) => id === groupId),
    { sources: { files: { "src/index.ts": source } } },
    { seed: DEFAULT_SEED, fixtures, hiddenFixtures: [], scoring: {} },
  );
  postMessage(JSON.stringify(result));
};
