// Labs that are the same but for spacing and comments.
import { LAB } from "@class2048/rules";
import { bareCode } from "../../core/intake/bare-code.ts";
import { isStarter } from "../gradebook/holdings.ts";
import { countedIn, type Outcome } from "../gradebook/make-grades.ts";
import { indexBy, unique } from "../gradebook/names.ts";

/** Each list has two or more students, who did not hand in together. */
export function sameLabs(outcomes: Outcome[]): Outcome[][] {
  const byCode = indexBy(outcomes, ({ claims }) =>
    claims
      .flatMap(({ counted, passedOver }) => [...counted, ...passedOver])
      .filter((result) => result.id === LAB.id && !isStarter(result))
      .map(({ detail }) =>
        Object.values(detail?.files ?? {})
          .map(bareCode)
          .sort()
          .join("\n"),
      ),
  );
  return [...byCode.values()].filter(
    (alike) => unique(alike.map(({ claims }) => countedIn(claims)[0])).length > 1,
  );
}
