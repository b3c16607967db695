import stylelint from "stylelint";
import compat from "stylelint-browser-compat";

import { FLOOR } from "./floor.js";

const HARMLESS = [
  // A browser that lacks one of these ignores it, and loses nothing.
  "properties.text-size-adjust",
  "properties.-webkit-tap-highlight-color",
  "properties.resize",
  "properties.accent-color",
  // Listed as partial: the ring has square corners.
  "properties.outline",
  // Used on grids only, where they work.
  "properties.align-content.flex_context.start_end",
  // Each engine has its own name for the bar.
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  "selectors.-moz-progress-bar",
];

// What stands inside @supports is for newer browsers, with a fallback outside it.
function outsideSupports(...options) {
  return (root, result) => {
    const copy = root.clone();
    copy.walkAtRules("supports", (block) => void block.remove());
    // The plugin does not look inside at-rules, so their contents are laid out beside them.
    const nested = [];
    copy.walkAtRules((block) => void nested.push(...(block.nodes ?? [])));
    copy.append(nested);
    return compat.rule(...options)(copy, result);
  };
}

export default {
  plugins: [stylelint.createPlugin(compat.ruleName, outsideSupports)],
  rules: { [compat.ruleName]: [true, { browserslist: FLOOR, allow: { features: HARMLESS } }] },
};
