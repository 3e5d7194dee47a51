// Checks the page's CSS and JavaScript against the oldest browsers of package.json. They have all
// of Baseline 2022. Each exception is something else that they all have, or can do without.

import css from "@eslint/css";
import baseline from "eslint-plugin-baseline-js";

const available = 2022;
const flexOrGrid = 'Declaration[property="display"]:has(Identifier[name=/flex|grid/])';

export default [
  // What editors and systems leave beside the sources.
  { ignores: ["**/.*"] },
  {
    files: ["js/*.js"],
    plugins: { baseline },
    rules: {
      "baseline/use-baseline": [
        "error",
        {
          available,
          includeWebApis: { preset: "auto" },
          includeJsBuiltins: { preset: "auto" },
          ignoreFeatures: ["abortsignal-timeout", "compression-streams", "user-activation"],
        },
      ],
    },
  },
  {
    files: ["style.css", "py/ui/**/*.css"],
    // Its parser cannot read the named conditions, which the build spells out.
    ignores: ["py/ui/styles.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/use-baseline": [
        "error",
        {
          available,
          // The build adds the prefixes that some of these need.
          allowProperties: [
            ...["forced-color-adjust", "mask-image", "mask-size", "outline", "overscroll-behavior", "user-select"],
            ...["container", "container-name", "container-type"],
            ...["accent-color", "resize", "scrollbar-color", "scrollbar-width", "text-wrap"],
          ],
          // Without it, what would be centred starts at the top.
          allowPropertyValues: { "align-content": ["safe"] },
          allowAtRules: ["container"],
          allowFunctions: ["color-mix"],
          allowUnits: ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
        },
      ],
      // Two new uses of old properties, which Baseline's data does not tell apart.
      "no-restricted-syntax": [
        "error",
        {
          selector: `Block:has(> Declaration[property="display"]):not(:has(${flexOrGrid})) > Declaration[property="align-content"]`,
          message: "align-content on a block needs Chrome 123, Firefox 125 and Safari 17.4.",
        },
        {
          selector: 'Declaration[property="content"] Operator[value="/"]',
          message: "Alternative text in content needs Firefox 128 and Safari 17.4.",
        },
      ],
    },
  },
];
