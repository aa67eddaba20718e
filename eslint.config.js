import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["target", "dist", "test-results"] },
  js.configs.recommended,
  ...typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["tests/**"],
    rules: { "no-restricted-properties": ["error", { property: "waitForTimeout", message: "Wait for a condition, or run page.clock." }] },
  },
];
