// What every request passes before it reaches a route.
import type { MiddlewareHandler } from "hono";
import { refusal } from "../errors.ts";
import type { Keys } from "../lesson/keys.ts";
import { isOurHost, type NetworkOptions, shortAddress } from "./addresses.ts";
import { makeRateLimiter } from "./rate-limiter.ts";
import { type Env, identify, SIGN_IN_PATH } from "./visitor.ts";

export function checkHostAndOrigin(network: NetworkOptions): MiddlewareHandler<Env> {
  return (c, next) => {
    const { host = "", origin } = c.env.incoming.headers;
    if (!isOurHost(network, host))
      throw refusal(403, `This classroom does not go by that name. Use ${shortAddress(network)}.`);
    // The instructor's key is a file, which has no origin.
    const isKeyFile = c.req.path === SIGN_IN_PATH && (origin === "null" || origin === "file://");
    if (origin !== undefined && origin !== `http://${host}` && !isKeyFile) {
      throw refusal(403, `Only the classroom's own pages may ask that. Open ${shortAddress(network)}.`);
    }
    return next();
  };
}

/** A browser that has joined has a limit of its own, so that a flood from its address does not cost it a vote. */
export function identifyAndLimit(keys: Keys): MiddlewareHandler<Env> {
  const byBrowser = makeRateLimiter(60, 15);
  const byAddress = makeRateLimiter(5000, 200);
  return (c, next) => {
    const visitor = identify(c, keys);
    const { isInstructor, voter, address } = visitor;
    const isAllowed = isInstructor || (voter ? byBrowser.spend(voter) : byAddress.spend(address));
    if (!isAllowed) throw refusal(429, "That is too many requests at once. Wait a few seconds.");
    c.set("visitor", visitor);
    return next();
  };
}
