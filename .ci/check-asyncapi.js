/** Validates a description of the sockets with AsyncAPI's own parser. */

import { readFileSync } from "node:fs";
import { Parser } from "@asyncapi/parser";

const ERROR = 0;

const [file] = process.argv.slice(2);
const diagnostics = await new Parser().validate(readFileSync(file, "utf8"));
const errors = diagnostics.filter(({ severity }) => severity === ERROR);
for (const { path, message } of errors) console.error(`${file}: ${path.join(".")}: ${message}`);
process.exitCode = errors.length ? 1 : 0;
