import { answerWith } from "@class2048/common/thread";
import { recognise } from "@class2048/grader/core";

answerWith((texts: string[]) =>
  Promise.all(texts.map(async (text) => (await recognise(text)).map(({ id }) => id))),
);
