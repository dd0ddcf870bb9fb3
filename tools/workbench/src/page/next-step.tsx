// The bar that says what to do next, and whether the work as it stands has been sent.
import { type FunctionResult, nameMember } from "@class2048/grader/core";
import { firstToShow } from "@class2048/page-kit";
import type { VNode } from "preact";
import type { HeldDraft, Sent } from "./drafts/drafts.ts";
import { fingerprintOf, type Route } from "./drafts/files.ts";
import { summaryOf, type Target } from "./results/results.tsx";
import type { Verdict } from "./results/use-verdict.ts";

interface Props {
  verdict: Verdict;
  draft: HeldDraft;
  route: Route;
  onGo: (target: Target) => void;
  onSend: () => void;
}

interface Next {
  words: string;
  button?: { label: string; onClick: () => void };
}

const ROUTE_WORDS = {
  download: { done: "downloaded", next: "download your work", label: "Download it" },
  "hand-in": { done: "handed in", next: "hand in your work", label: "Hand it in" },
};

function describeSent(route: Route, last: Sent | undefined, isSent: boolean): string {
  const { done } = ROUTE_WORDS[route];
  if (!last) return `Not ${done} yet`;
  if (!isSent) return `Changed since you ${done}`;
  // The day is there because a later lesson at the same address shares this browser's storage.
  const time = new Date(last.at).toLocaleString("en", {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "numeric",
  });
  return `✓ ${last.receipt ? `Handed in (v${last.receipt.number})` : "Downloaded"}, ${time}`;
}

function toWorkOn(result: FunctionResult, passed: number, { onGo }: Props): Next {
  const { name, status, findings } = result;
  const job =
    status === "error" ? "make the code load" : `${status === "todo" ? "write" : "mend"} ${nameMember(name)}`;
  const reason = status === "todo" ? "" : (findings[0]?.message ?? "");
  return {
    words: `${passed > 0 ? `${passed} done. ` : ""}Next: ${job}. ${reason}`,
    button: { label: "Go there", onClick: () => onGo({ result, tab: "Verdict" }) },
  };
}

function nextOf(props: Props, sent: Sent | undefined): Next {
  const { verdict, route, onGo, onSend } = props;
  if (verdict.state === "failed") return { words: "This code could not be graded. Verdict says why." };
  const functions = verdict.result?.functions ?? [];
  const passed = functions.filter(({ status }) => status === "pass");
  const left = functions.filter(({ status, optional }) => status !== "pass" && !optional);
  if (left.length > 0) return toWorkOn(firstToShow(left), passed.length, props);
  if (verdict.state !== "graded") return { words: "Checking your code…" };
  const { next, label } = ROUTE_WORDS[route];
  if (!sent) return { words: `Your code passes. Next: ${next}.`, button: { label, onClick: onSend } };

  const toTest = (result: FunctionResult): Next["button"] => ({
    label: "Test more",
    onClick: () => onGo({ result, tab: "My boards" }),
  });
  if (sent.receipt && sent.receipt.score < sent.receipt.maxScore)
    return {
      words: `Your hand-in got ${sent.receipt.score} of ${sent.receipt.maxScore}. Next: find a board that fails.`,
      button: toTest(functions[0]),
    };
  const untested = passed.find(({ badges, ownBoards }) => ownBoards && !badges.includes("well tested"));
  const end = route === "download" ? "Next: upload the zip to your course site." : "You are done.";
  return untested
    ? { words: route === "download" ? end : `${end} For a ★, test it well.`, button: toTest(untested) }
    : { words: end };
}

export function NextStep(props: Props): VNode {
  const { verdict, draft, route } = props;
  const last = draft.sent?.[route];
  const isSent = last?.fingerprint === fingerprintOf(draft.files, route);
  const { words, button } = nextOf(props, isSent ? last : undefined);
  return (
    <section class="next-step box" aria-label="What comes next">
      <p class="next-words">{words}</p>
      {button && (
        <button type="button" class="main" onClick={button.onClick}>
          {button.label}
        </button>
      )}
      <small class="spread">
        <b class={verdict.state === "graded" ? verdict.result?.status : ""} aria-hidden="true">
          {summaryOf(verdict)}
        </b>
        <span class={`sent ${isSent ? "pass" : ""}`} role="status">
          {describeSent(route, last, isSent)}
        </span>
      </small>
    </section>
  );
}
