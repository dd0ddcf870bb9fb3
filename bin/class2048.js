#!/usr/bin/env node
import "./check-node.js";

// A static import would be parsed before the check has run.
import("../tools/loader/src/index.js").then(({ importTypeScript }) =>
  importTypeScript(new URL("../tools/cli/src/main.ts", import.meta.url)),
);
