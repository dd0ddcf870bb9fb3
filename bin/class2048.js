#!/usr/bin/env node
import { importTypeScript } from "../packages/loader/src/index.js";

await importTypeScript(new URL("../packages/cli/src/main.ts", import.meta.url));
