/**
 * Finds the features of the web platform that a file uses, by their names in MDN's compatibility
 * data. Each finder yields `[line, names]`: with no types to go by, a script's `x.close` could be
 * any of several.
 */

import { createRequire } from "node:module";
import { parse } from "acorn";
import { ancestor } from "acorn-walk";
import * as csstree from "css-tree";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

// Whose members a script's `x.name` is looked for among. `tsc` holds it to ES2023's built-ins.
const OWNERS = new RegExp(
  "^(Element|HTML\\w*Element|Node|Document|Window|Navigator|History|Location|EventTarget|" +
    "(UI|Mouse|Pointer|Keyboard|Toggle|Submit)?Event|Animation|Clipboard|Response|URL(SearchParams)?|" +
    "WebSocket|Crypto|DOMTokenList|CSSStyleDeclaration|Array|Object|RegExp|String|Promise|Map|Set)$",
);
const UNITS = [
  [/^[dsl]v/, "viewport_percentage_units_dynamic"],
  [/^cq/, "container_query_length_units"],
];

/** Every name under `path`, by its last part. */
function index(path, found = new Map()) {
  const node = path.split(".").reduce((parent, key) => parent[key], data);
  for (const key of Object.keys(node).filter((each) => each !== "__compat")) {
    found.set(key, [...(found.get(key) ?? []), `${path}.${key}`]);
    index(`${path}.${key}`, found);
  }
  return found;
}

const FUNCTIONS = index("css.types");
const MEMBERS = new Map();
for (const [path, owners] of [
  ["api", data.api],
  ["javascript.builtins", data.javascript.builtins],
]) {
  for (const owner of Object.keys(owners).filter((name) => OWNERS.test(name))) {
    index(`${path}.${owner}`, MEMBERS);
  }
}

export function inStyles(text) {
  const found = [];
  csstree.walk(csstree.parse(text, { positions: true, parseCustomProperty: true }), function (node) {
    const note = (...names) => found.push([node.loc.start.line, names]);
    const { type, name } = node;
    const query = `css.at-rules.${this.atrule?.name}`;
    if (type === "Atrule") note(`css.at-rules.${name}`);
    if (type === "Declaration") note(`css.properties.${node.property}`);
    if (type === "Feature") note(`${query}.${name}`);
    if (type === "FeatureRange") note(`${query}.range_syntax`);
    if (type === "Function") note(...(FUNCTIONS.get(name) ?? []));
    if (/^Pseudo/.test(type)) note(`css.selectors.${name}`);
    if (type === "Nth" && node.selector) note("css.selectors.nth-child.of_syntax");
    if (type === "Identifier" && this.atrulePrelude && name === "or") note(`${query}.or_syntax`);
    if (type === "Identifier" && this.declaration) {
      note(`css.properties.${this.declaration.property}.${name}`);
      if (name === "from") note("css.types.color.rgb.relative_syntax");
    }
    if (type === "Dimension") {
      note(`css.types.length.${UNITS.find(([units]) => units.test(node.unit))?.[1] ?? node.unit}`);
    }
    // The parser leaves a nested rule that has no `&` as raw text.
    const isInRule = this.rule && this.rule !== node && !this.declaration && !this.selector;
    if (isInRule && ["Rule", "Atrule", "Raw"].includes(type)) note("css.selectors.nesting");
  });
  return found;
}

export function inScript(text) {
  const found = [];
  const note = (node, ...names) => found.push([node.loc.start.line, names]);
  const noteMember = (node, name = "") => {
    note(node, ...(MEMBERS.get(name) ?? MEMBERS.get(`${name.replace(/^on/, "")}_event`) ?? []));
  };
  // Later syntax than this is an error.
  ancestor(parse(text, { ecmaVersion: 2022, sourceType: "module", locations: true }), {
    Identifier(node) {
      if (/^[A-Z][a-z]/.test(node.name)) note(node, `api.${node.name}`);
    },
    MemberExpression(node) {
      const [owner, name] = [node.object.name, node.property.name];
      if (node.computed || node.property.type === "PrivateIdentifier") return;
      if (!/^[A-Z]/.test(owner ?? "")) return noteMember(node, name);
      note(node, `api.${owner}.${name}_static`, `javascript.builtins.${owner}.${name}`);
    },
    // The properties that `Object.assign` gives an element.
    Property(node, _, parents) {
      const call = parents.at(-3);
      if (call?.callee?.property?.name === "assign") noteMember(node, node.key.name);
    },
    CallExpression(node) {
      const { callee, arguments: given } = node;
      if (callee.name) note(node, `api.Window.${callee.name}`, `api.${callee.name}`);
      const listens = (callee.name ?? callee.property?.name) === "addEventListener";
      if (listens) noteMember(node, `${given[0].value}_event`);
    },
    StaticBlock: (node) => note(node, "javascript.classes.static.initialization_blocks"),
    Literal(node) {
      const looksBehind = /\(\?<[=!]/.test(node.regex?.pattern ?? "");
      if (looksBehind) note(node, "javascript.regular_expressions.lookbehind_assertion");
    },
  });
  return found;
}

export function* inTemplate(text) {
  const plain = text.replace(/\{[%{#].*?[%}#]\}/g, " ");
  for (const { 1: tag, 2: rest, index: at } of plain.matchAll(/<([a-z]\w*)([^>]*)>/g)) {
    const line = plain.slice(0, at).split("\n").length;
    yield [line, [`html.elements.${tag}`]];
    for (const [, name] of rest.matchAll(/([\w-]+)(?:="[^"]*")?/g)) {
      yield [line, [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`]];
    }
  }
}
