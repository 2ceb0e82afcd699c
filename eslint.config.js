import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["crates/screen/assets/**", "crates/standalone/web/**"], languageOptions: { globals: globals.browser } },
  { files: ["crates/screen/assets/old-browser.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["crates/standalone/{site,worker}/**"], languageOptions: { globals: globals.worker } },
  { files: ["tests/browser/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
