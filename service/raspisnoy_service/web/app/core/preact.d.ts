// The vendored bundle has no types, and those that `tsc` infers from its minified code are wrong.

export * from "../../vendor/htm-preact/standalone.module.js";

// biome-ignore lint/suspicious/noExplicitAny: markup is passed on, and never looked into
export function html(strings: TemplateStringsArray, ...values: unknown[]): any;
